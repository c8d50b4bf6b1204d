// The learners and their work. Reads come from memory; writes go on to the database.
import { NAME, openDatabase } from "./database.js";
import * as journal from "./journal.js";

/**
 * One exercise's, listing's or saved number's record; see minefield/course/work.py.
 * @typedef {import("../python/messages.js").Record} Work
 * @typedef {{id: string, name: string}} Learner
 */

const FIRST = { id: "first", name: "" };
const UNAVAILABLE = "This browser is not letting the course save your work.";
const FULL = "This browser's storage is full, so your latest work is not saved.";

/** @param {{kind: string, name: string}} record */
const keyOf = ({ kind, name }) => `${kind}|${name}`;

/** Fires "change" after any change, and "outside" when editors may be out of date. */
export class Store extends EventTarget {
  /** @type {import("idb").IDBPDatabase | undefined} */
  database;
  /** @type {Learner[]} */
  learners = [FIRST];
  learner = FIRST;
  /** Each learner's records, as far as this page has seen them. */
  /** @type {Map<string, Map<string, Work>>} */
  seen = new Map();
  /** Why work is not being saved, if it is not. */
  trouble = "";
  /** @type {Set<string>} */
  unsaved = new Set();
  channel = new BroadcastChannel(NAME);
  clock = 0;

  static async open() {
    const store = new Store();
    try {
      store.database = await openDatabase();
    } catch {
      store.trouble = UNAVAILABLE;
    }
    for (const { learner, ...change } of journal.unsettled()) {
      store.remember(learner, change);
      await store.write({ learner, ...change });
    }
    await store.reload();
    store.channel.onmessage = () => store.reload();
    return store;
  }

  get records() {
    return [...this.recordsOf(this.learner.id).values()];
  }

  /** @param {string} kind @param {string} name */
  find(kind, name) {
    return this.recordsOf(this.learner.id).get(keyOf({ kind, name }));
  }

  /**
   * Change some parts of one record, and leave the rest as any other tab has them.
   * @param {string} kind
   * @param {string} name
   * @param {Partial<Work>} parts
   * @param {string} learner whose it is, if they may have been switched away since
   */
  update(kind, name, parts, learner = this.learner.id) {
    const last = this.recordsOf(learner).get(keyOf({ kind, name }))?.updated ?? 0;
    // Work imported from a computer whose clock is ahead must still be editable.
    this.clock = Math.max(Date.now(), this.clock + 1);
    const change = { kind, name, ...parts, updated: Math.max(this.clock, last + 1) };
    this.remember(learner, change);
    journal.note({ learner, ...change });
    this.dispatchEvent(new Event("change"));
    return this.write({ learner, ...change });
  }

  /** Store imported records with the times that they have. @param {Work[]} records */
  async adopt(records) {
    const learner = this.learner.id;
    for (const record of records) {
      this.remember(learner, record);
      await this.write({ ...record, learner });
    }
    this.announce();
  }

  /** Add or rename a learner, and switch to them. @param {Learner} learner */
  async become(learner) {
    this.learner = learner;
    this.learners = [...this.learners.filter(({ id }) => id !== learner.id), learner];
    await this.attempt("learners", async (database) => {
      if (!(await database.count("learners"))) await database.put("learners", FIRST);
      await database.put("learners", learner);
      await database.put("settings", learner.id, "learner");
    });
    await this.reload();
  }

  /** @param {string} name */
  addLearner(name) {
    return this.become({ id: `${Date.now()}-${Math.random()}`, name });
  }

  /** Erase the current learner, with all their work. */
  async removeLearner() {
    const { id } = this.learner;
    this.seen.delete(id);
    this.learners = this.learners.filter((learner) => learner.id !== id);
    await this.attempt("learners", async (database) => {
      await database.delete("records", IDBKeyRange.bound([id], [id, []]));
      await database.delete("learners", id);
    });
    await this.become(this.learners[0] ?? FIRST);
  }

  /** @param {string} learner */
  recordsOf(learner) {
    const records = this.seen.get(learner) ?? new Map();
    this.seen.set(learner, records);
    return /** @type {Map<string, Work>} */ (records);
  }

  /** @param {string} learner @param {Work} change */
  remember(learner, change) {
    const records = this.recordsOf(learner);
    const before = records.get(keyOf(change));
    if (!before || before.updated <= change.updated) {
      records.set(keyOf(change), { ...before, ...change });
    }
  }

  /** @param {Work & {learner: string}} change */
  async write(change) {
    const key = [change.learner, change.kind, change.name];
    await this.attempt(key.join("|"), async (database) => {
      const { store, done } = database.transaction("records", "readwrite");
      // After a failed write, the whole record goes, so that no part of it is missed.
      const isBehind = this.unsaved.has(key.join("|"));
      const ours = isBehind ? this.recordsOf(change.learner).get(keyOf(change)) : {};
      const putting = store.get(key).then((stored) => {
        const [older, newer] =
          stored?.updated > change.updated ? [change, stored] : [stored, change];
        return store.put({ ...older, ...ours, ...newer });
      });
      await Promise.all([putting, done]);
      journal.settle(change);
    });
  }

  /**
   * @param {string} what
   * @param {(database: import("idb").IDBPDatabase) => Promise<unknown>} action
   */
  async attempt(what, action) {
    if (!this.database) return;
    const before = this.trouble;
    try {
      await action(this.database);
      this.unsaved.delete(what);
      if (this.unsaved.size === 0) this.trouble = "";
      this.channel.postMessage("changed");
    } catch (error) {
      this.unsaved.add(what);
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      this.trouble = isFull ? FULL : UNAVAILABLE;
    }
    if (this.trouble !== before) this.dispatchEvent(new Event("change"));
  }

  async reload() {
    try {
      if (this.database && !this.unsaved.has("learners")) {
        const id = await this.database.get("settings", "learner");
        /** @type {Learner[]} */
        const found = await this.database.getAll("learners");
        const learners = found.length ? found : [FIRST];
        const learner = learners.find((other) => other.id === id) ?? learners[0];
        const rows = await this.database.getAllFromIndex(
          "records",
          "learner",
          learner.id,
        );
        for (const gone of this.learners) {
          if (!learners.some((other) => other.id === gone.id))
            this.seen.delete(gone.id);
        }
        for (const { learner: owner, ...record } of rows) this.remember(owner, record);
        Object.assign(this, { learners, learner });
      }
    } catch {
      this.trouble = UNAVAILABLE;
    }
    this.announce();
  }

  announce() {
    this.dispatchEvent(new Event("outside"));
    this.dispatchEvent(new Event("change"));
  }
}
