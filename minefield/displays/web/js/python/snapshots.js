// The snapshots that this device keeps: one for each module and language.
// None is ever needed, so any trouble with storage only means an ordinary start.
import { ROOT, TOP } from "../shell/address.js";

const DATABASE = `minefield-snapshots-1:${TOP.pathname}`;
const TABLE = "snapshots";
// Milliseconds. Storage sometimes never answers, and Python can start without it.
const PATIENCE = 5000;
// A snapshot must never take the last of the room from a learner's work.
const SPARE_ROOM = 100e6;

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest<Result>} act
 * @returns {Promise<Result | undefined>}
 */
function withTable(mode, act) {
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE);
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(TABLE, mode);
        const request = act(transaction.objectStore(TABLE));
        request.onsuccess = () => resolve(request.result);
        transaction.onabort = reject;
        // Python may be busy from now until it is stopped.
        if (mode === "readwrite") transaction.commit?.();
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close();
      }
    };
  }).catch(() => undefined);
}

/** @param {string} module */
const keyOf = (module) => `${ROOT.pathname}:${module}`;

/**
 * @param {string} module
 * @returns {Promise<import("./snapshot.js").Snapshot | undefined>}
 */
export const findSnapshot = (module) =>
  withTable("readonly", (table) => table.get(keyOf(module)));

/** @param {string} module @param {import("./snapshot.js").Snapshot} snapshot */
export async function keepSnapshot(module, snapshot) {
  const room = await navigator.storage?.estimate?.().catch(() => undefined);
  const free = (room?.quota ?? Number.POSITIVE_INFINITY) - (room?.usage ?? 0);
  if (free < SPARE_ROOM) {
    await withTable("readwrite", (table) => table.clear());
  } else {
    await withTable("readwrite", (table) => table.put(snapshot, keyOf(module)));
  }
}
