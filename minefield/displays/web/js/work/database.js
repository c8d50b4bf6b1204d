// The IndexedDB database that a course's pages and notebooks share.
import { openDB } from "idb";
import { merged, upgraded } from "./record.js";

/**
 * @typedef {import("./record.js").Kept} Kept
 * @typedef {import("./roster.js").Roster} Roster
 * @typedef {{learner: string, record: Kept}} Row
 * @typedef {[learner: string, kind: string, name: string]} Key
 * @typedef {(roster: Roster) => Key[] | string} Wanted some records, or a learner's
 * @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction
 */

// Version 2 has version 1's tables. Its number shuts out the pages of version 1, which
// would replace a draft without keeping it.
const VERSION = 2;
const TABLES = ["settings", "learners", "records"];
// Some browsers neither open a blocked database nor say so.
const PATIENCE = 5000;

export class Database {
  /** @type {Promise<import("idb").IDBPDatabase> | undefined} */
  #opening;
  #hasOpened = false;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /**
   * Change the roster and merge in records, all or nothing, and read what is then there.
   * @param {import("./roster.js").Move} move
   * @param {Row[]} rows
   * @param {Wanted} wanted
   */
  exchange(move, rows, wanted) {
    return this.#transact(async (transaction) => {
      const before = await readRoster(transaction);
      const roster = move(before);
      await writeRoster(transaction, roster, before);
      const records = transaction.objectStore("records");
      const living = rows.filter(({ learner }) => !roster.erased.includes(learner));
      const written = await Promise.all(
        living.map(async ({ learner, record: ours }) => {
          const stored = await records.get([learner, ours.kind, ours.name]);
          const record = isReadable(stored) ? merged(ours, rowOf(stored).record) : ours;
          await records.put({ ...record, learner });
          return { learner, record };
        }),
      );
      const keys = wanted(roster);
      const found = await (typeof keys === "string"
        ? records.index("learner").getAll(keys)
        : Promise.all(keys.map((key) => records.get(key))));
      return { roster, rows: [...written, ...found.filter(isReadable).map(rowOf)] };
    });
  }

  /** Read without waiting for a database that never opened. @param {Wanted} wanted */
  async read(wanted) {
    if (!this.#hasOpened) throw new Error("There is no database.");
    return this.exchange((roster) => roster, [], wanted);
  }

  /** @param {string} learner @returns {Promise<FileSystemFileHandle | undefined>} */
  fileOf(learner) {
    return this.#transact((t) => t.objectStore("settings").get(`file|${learner}`));
  }

  /** @param {string} learner @param {FileSystemFileHandle | undefined} handle */
  keepFile(learner, handle) {
    return this.#transact((t) =>
      t.objectStore("settings").put(handle, `file|${learner}`),
    );
  }

  /**
   * iOS drops a background tab's connection, so a failure gets a second try on a new one.
   * @template T
   * @param {(transaction: Transaction) => Promise<T>} action
   */
  async #transact(action) {
    const database = await this.#connect();
    this.#hasOpened = true;
    try {
      return await inTransaction(database, action);
    } catch {
      database.close();
      this.#opening = undefined;
      return inTransaction(await this.#connect(), action);
    }
  }

  async #connect() {
    this.#opening ??= open(this.name);
    let timer = 0;
    /** @type {Promise<never>} */
    const late = new Promise((_, reject) => {
      timer = setTimeout(reject, PATIENCE);
    });
    const opening = this.#opening.catch((error) => {
      this.#opening = undefined;
      throw error;
    });
    return Promise.race([opening, late]).finally(() => clearTimeout(timer));
  }
}

/** @param {string} name @returns {Promise<import("idb").IDBPDatabase>} */
async function open(name) {
  const database = await openDB(name, VERSION, {
    upgrade(database, oldVersion) {
      if (oldVersion > 0) return;
      database.createObjectStore("settings");
      database.createObjectStore("learners", { keyPath: "id" });
      database
        .createObjectStore("records", { keyPath: ["learner", "kind", "name"] })
        .createIndex("learner", "learner");
    },
    blocking: () => database.close(),
  });
  return database;
}

/**
 * @template T
 * @param {import("idb").IDBPDatabase} database
 * @param {(transaction: Transaction) => Promise<T>} action
 */
async function inTransaction(database, action) {
  const transaction = database.transaction(TABLES, "readwrite");
  const acting = action(transaction).catch((error) => {
    // If a request failed, the transaction has ended itself, and knows the cause.
    if (transaction.error) throw transaction.error;
    try {
      transaction.abort();
    } catch {
      // The connection has gone.
    }
    throw error;
  });
  const [result] = await Promise.all([acting, transaction.done]);
  return result;
}

/** @param {Transaction} transaction @returns {Promise<Roster>} */
async function readRoster(transaction) {
  const settings = transaction.objectStore("settings");
  const [learners, current = "first", erased = []] = await Promise.all([
    transaction.objectStore("learners").getAll(),
    settings.get("learner"),
    settings.get("erased"),
  ]);
  // Version 1 listed its first learner only once somebody had a name.
  if (!learners.length && (await transaction.objectStore("records").count())) {
    learners.push({ id: "first", name: "" });
  }
  return { learners, current, erased };
}

/** @param {Transaction} transaction @param {Roster} roster @param {Roster} before */
async function writeRoster(transaction, { learners, current, erased }, before) {
  const [settings, table, records] = TABLES.map((t) => transaction.objectStore(t));
  for (const learner of learners) {
    if (!before.learners.includes(learner)) await table.put(learner);
  }
  if (current !== before.current) await settings.put(current, "learner");
  if (erased === before.erased) return;
  await settings.put(erased, "erased");
  for (const id of erased.slice(before.erased.length)) {
    await records.delete(IDBKeyRange.bound([id], [id, []]));
    await table.delete(id);
    await settings.delete(`file|${id}`);
  }
}

/** A record that is not as any version wrote it is passed over. */
function isReadable(/** @type {Partial<Kept> | undefined} */ row) {
  if (!row) return false;
  const { draft, passed, descent = [], history = [] } = row;
  return (
    [draft ?? "", passed ?? ""].every((code) => typeof code === "string") &&
    [descent, history].every(Array.isArray)
  );
}

/** @param {import("./record.js").Work & {learner: string}} row @returns {Row} */
const rowOf = ({ learner, ...record }) => ({ learner, record: upgraded(record) });
