// The store, for a notebook's kernel; see displays/notebook/store.py.
import { fetchUnits } from "../web/js/shell/address.js";
import { LinkedFile } from "../web/js/work/linked-file.js";
import { Store } from "../web/js/work/store.js";

/** @type {Promise<Store> | undefined} */
let opening;

export async function connect() {
  opening ??= Store.open().then((store) => {
    new LinkedFile(store).follow();
    return store;
  });
  const [store, units] = await Promise.all([opening, fetchUnits()]);
  const editions = Object.fromEntries(units.map((unit) => [unit.name, unit.edition]));
  /** @type {import("./messages.js").Bridge} */
  const bridge = {
    editions: () => editions,
    learner: () => store.learner.name,
    trouble: () => store.trouble,
    records: () => store.records,
    update: (kind, name, parts) => void store.update(kind, name, parts),
  };
  /** @param {keyof typeof bridge} name @param {string} given */
  return (name, given) =>
    JSON.stringify(Reflect.apply(bridge[name], bridge, JSON.parse(given)) ?? null);
}
