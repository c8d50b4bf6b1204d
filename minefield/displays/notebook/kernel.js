// The store, for a notebook's kernel; see displays/notebook/store.py.
import { fetchUnits } from "../web/js/shell/address.js";
import { Store } from "../web/js/work/store.js";

/** @type {Promise<Store> | undefined} */
let opening;

export async function connect() {
  opening ??= Store.open();
  const [store, units] = await Promise.all([opening, fetchUnits()]);
  const editions = Object.fromEntries(units.map((unit) => [unit.name, unit.edition]));
  return {
    editions: JSON.stringify(editions),
    learner: () => store.learner.name,
    trouble: () => store.trouble,
    records: () => JSON.stringify(store.records),
    /** @param {string} kind @param {string} name @param {string} parts as JSON */
    update(kind, name, parts) {
      store.update(kind, name, JSON.parse(parts));
    },
  };
}
