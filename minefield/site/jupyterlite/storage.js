// JupyterLite's databases. It keeps one for all who use a browser, and we give it one for
// each learner. Nothing else of ours reads or writes their tables.
import { deleteDB, openDB } from "idb";
import { TOP } from "../../displays/web/js/shell/address.js";
import { homeOf } from "../../displays/web/js/work/device.js";

/**
 * A notebook, another file or a folder, as JupyterLite stores it under its path.
 * @typedef {object} StoredFile
 * @property {string} name
 * @property {string} path
 * @property {string} last_modified
 * @property {Notebook | string | null} content
 *
 * @typedef {object} Notebook
 * @property {{source?: string | string[]}[]} [cells]
 * @property {{minefield?: {unit?: string, edition?: string}}} [metadata]
 */

/** Where version 1 kept everybody's notebooks. JupyterLite's settings are still there. */
const SHARED = `JupyterLite Storage - ${TOP.pathname}lite/`;
const TABLES = ["files", "checkpoints"];

/** @param {string} learner */
const nameFor = (learner) => `minefield-notebooks-2:${homeOf(learner)}:${learner}`;

/** JupyterLite's settings for a learner's files and open tabs. @param {string} learner */
export const storageSettings = (learner) => ({
  contentsStorageName: nameFor(learner),
  workspacesStorageName: nameFor(learner),
});

/** @param {string} learner */
export const eraseNotebooks = (learner) => deleteDB(nameFor(learner));

/** @param {string} path @returns {string} the same, with "old" and the time in it */
export function asOld(path) {
  const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-");
  return path.replace(/(\.[^./]*)?$/, `-old-${time}$1`);
}

/** @param {StoredFile | undefined} file @returns {Notebook} */
export const notebookIn = (file) => Object(file?.content);

/** @param {string} learner @param {string} path @returns {Promise<StoredFile | undefined>} */
export const readFile = (learner, path) =>
  inDatabase(nameFor(learner), (database) => database.get("files", path));

/** @returns {Promise<StoredFile[]>} */
export const sharedFiles = async () =>
  (await inDatabase(SHARED, (database) => database.getAll("files"))) ?? [];

/** Rename a file, so that the site's own shows through. @param {string} learner @param {string} path */
export function setAside(learner, path) {
  return inDatabase(nameFor(learner), async (database) => {
    const { store, done } = database.transaction("files", "readwrite");
    const file = await store.get(path);
    const moved = file && at(file, asOld(path));
    const moving = moved ? [store.add(moved, moved.path), store.delete(path)] : [];
    await Promise.all([...moving, done]);
  });
}

/**
 * Move files from the shared database to a learner's. Each is copied before it is
 * deleted, and none replaces another, so this may be cut short or run twice at once.
 * @param {StoredFile[]} files
 * @param {string} learner
 */
export async function handOver(files, learner) {
  if (!files.length) return;
  const theirs = await openWithTables(nameFor(learner));
  const moving = inDatabase(SHARED, async (shared) => {
    const hasCheckpoints = shared.objectStoreNames.contains("checkpoints");
    for (const file of files) {
      const checkpoints =
        hasCheckpoints && (await shared.get("checkpoints", file.path));
      await addTo(theirs, file, checkpoints);
      if (checkpoints) await shared.delete("checkpoints", file.path);
      await shared.delete("files", file.path);
    }
  });
  await moving.finally(() => theirs.close());
}

/** @param {import("idb").IDBPDatabase} database @param {StoredFile} file @param {unknown} checkpoints */
async function addTo(database, file, checkpoints) {
  const transaction = database.transaction(TABLES, "readwrite");
  const [files, earlier] = TABLES.map((table) => transaction.objectStore(table));
  const adding = files.get(file.path).then((there) => {
    if (there && JSON.stringify(there.content) === JSON.stringify(file.content)) return;
    const moved = there ? at(file, asOld(file.path)) : file;
    const both = [files.add(moved, moved.path)];
    if (checkpoints) both.push(earlier.put(checkpoints, moved.path));
    return Promise.all(both);
  });
  await Promise.all([adding, transaction.done]);
}

/** @param {StoredFile} file @param {string} path @returns {StoredFile} */
const at = (file, path) => ({ ...file, path, name: path.replace(/.*\//, "") });

/**
 * Use a database if JupyterLite has made it, and never make one by looking.
 * @template T
 * @param {string} name
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} action
 */
async function inDatabase(name, action) {
  const database = await openDB(name, undefined, {
    upgrade(_database, _old, _new, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  }).catch(() => undefined);
  try {
    if (database?.objectStoreNames.contains("files")) return await action(database);
    return undefined;
  } finally {
    database?.close();
  }
}

/** JupyterLite adds each table as it needs it, at any version. @param {string} name */
async function openWithTables(name) {
  /** @param {import("idb").IDBPDatabase} database */
  const missing = (database) =>
    TABLES.filter((table) => !database.objectStoreNames.contains(table));
  /** @param {import("idb").IDBPDatabase} database */
  const upgrade = (database) => {
    for (const table of missing(database)) database.createObjectStore(table);
  };
  const database = await openDB(name, undefined, { upgrade });
  if (!missing(database).length) return database;
  database.close();
  return openDB(name, database.version + 1, { upgrade });
}
