// The IndexedDB database that a course's pages and notebooks share.
import { openDB } from "idb";
import { ROOT } from "../shell/address.js";

/** Two courses on one host have different addresses, so they never mix. */
export const NAME = `minefield:${ROOT.pathname}`;
const VERSION = 1;
// Some browsers neither open a blocked database nor say so.
const PATIENCE = 5000;

/** @returns {Promise<import("idb").IDBPDatabase>} */
export function openDatabase() {
  const opening = openDB(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore("settings");
      database.createObjectStore("learners", { keyPath: "id" });
      database
        .createObjectStore("records", { keyPath: ["learner", "kind", "name"] })
        .createIndex("learner", "learner");
    },
    blocking: async () => (await opening).close(),
  });
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE));
  return /** @type {typeof opening} */ (Promise.race([opening, late]));
}
