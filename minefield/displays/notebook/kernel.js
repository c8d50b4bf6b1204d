// The store, for a notebook's kernel; see displays/notebook/store.py.
import { fetchUnits } from "../web/js/shell/address.js";
import { tr } from "../web/js/shell/words.js";
import { deviceOf } from "../web/js/work/device.js";
import { LinkedFile } from "../web/js/work/linked-file.js";
import { Store } from "../web/js/work/store.js";

const STRANGER = tr("This notebook cannot reach your saved work.");

/** @type {Promise<Store> | undefined} */
let opening;

/**
 * A kernel reads and writes for one learner all its life, whoever is current by then.
 * @param {string} owner the id of the learner that its page opened for
 */
export async function connect(owner) {
  opening ??= Store.open(deviceOf({ id: owner, name: "", owners: [] })).then(
    (store) => {
      new LinkedFile(store).follow();
      return store;
    },
  );
  const [store, units] = await Promise.all([opening, fetchUnits()]);
  const editions = Object.fromEntries(units.map((unit) => [unit.name, unit.edition]));
  const learner = () => store.learners.find(({ id }) => id === owner);
  // Where storage is blocked, the page and the kernel each make up a learner.
  if (store.trouble && !learner() && !store.erased.includes(owner)) {
    owner = store.learner.id;
  }
  /** @type {import("./messages.js").Bridge} */
  const bridge = {
    editions: () => editions,
    learner: () => learner()?.name ?? "",
    trouble: () => store.trouble || (learner() ? "" : STRANGER),
    records: () => store.kept(owner).map(({ history, descent, ...record }) => record),
    update: (kind, name, parts) => void store.update(kind, name, parts, owner),
  };
  /** @param {string} name @param {string} given */
  return (name, given) =>
    JSON.stringify(
      Reflect.apply(Reflect.get(bridge, name), bridge, JSON.parse(given)) ?? null,
    );
}
