// A write to IndexedDB is dropped if the page closes first. A write to localStorage is
// not, so each change waits here until the database has it.
import { NAME } from "./database.js";

/** @typedef {{learner: string, kind: string, name: string, updated: number}} Change */

/** @param {Change} change */
const keyOf = ({ learner, kind, name }) => `${NAME}|${learner}|${kind}|${name}`;

/** A worker has no localStorage, and a page's may be blocked or full. */
function quietly(/** @type {() => void} */ action) {
  try {
    action();
  } catch {
    // The database is then the only copy, and it reports its own failures.
  }
}

/** @param {Change} change */
export function note(change) {
  quietly(() => {
    const earlier = JSON.parse(localStorage.getItem(keyOf(change)) ?? "{}");
    localStorage.setItem(keyOf(change), JSON.stringify({ ...earlier, ...change }));
  });
}

/** Forget a change, unless a later one is waiting behind it. @param {Change} change */
export function settle(change) {
  quietly(() => {
    const waiting = JSON.parse(localStorage.getItem(keyOf(change)) ?? "{}");
    if (waiting.updated <= change.updated) localStorage.removeItem(keyOf(change));
  });
}

/** @returns {Change[]} */
export function unsettled() {
  /** @type {Change[]} */
  const changes = [];
  quietly(() => {
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.startsWith(`${NAME}|`)) quietly(() => changes.push(JSON.parse(value)));
    }
  });
  return changes;
}
