// The class on the page, and its copy in this browser, which outlasts a reload.
import { openDB } from "idb";
import { TOP } from "../../../displays/web/js/shell/address.js";

/**
 * A file that has been marked. Its answers and their results spare the next check.
 * @typedef {import("./messages.js").Marked & {results: unknown[],
 *   submission: import("./messages.js").Submission}} Entry
 * @typedef {{filename: string, pupils: import("./messages.js").Pupil[]}} Roster
 * @typedef {{files: Entry, matches: string, given: number,
 *   settings: Roster | string[]}} Tables
 */

const NAME = `minefield-marking:${TOP.pathname}`;
const VERSION = 1;
const TABLES = /** @type {const} */ (["files", "matches", "given", "settings"]);
// Some browsers neither open a blocked database nor say so.
const PATIENCE = 3000;

export class Kept {
  /** @type {{[Name in keyof Tables]: Map<string, Tables[Name]>}} */
  tables = {
    files: new Map(),
    matches: new Map(),
    given: new Map(),
    settings: new Map(),
  };
  /** False once anything has failed to reach the database. */
  isSafe = true;
  /** @type {import("idb").IDBPDatabase | undefined} */
  #database;

  async open() {
    const opening = openDB(NAME, VERSION, {
      upgrade(database) {
        for (const table of TABLES) database.createObjectStore(table);
      },
    });
    /** @type {Promise<never>} */
    const late = new Promise((_, reject) => setTimeout(reject, PATIENCE));
    const database = await Promise.race([opening, late]);
    for (const table of TABLES) {
      const { store } = database.transaction(table);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      /** @type {Map<string, unknown>} */
      const copy = this.tables[table];
      for (const [place, key] of keys.entries()) copy.set(String(key), values[place]);
    }
    this.#database = database;
  }

  get files() {
    return [...this.tables.files.values()];
  }

  get roster() {
    return /** @type {Roster | undefined} */ (this.tables.settings.get("roster"));
  }

  get isEmpty() {
    return TABLES.every((table) => !this.tables[table].size);
  }

  /** @param {import("./messages.js").Lesson[]} lessons @returns {import("./messages.js").Choices} */
  choices(lessons) {
    const { settings, matches, given } = this.tables;
    return {
      lessons,
      roster: this.roster?.pupils ?? [],
      chosen: /** @type {string[] | undefined} */ (settings.get("chosen")) ?? null,
      matches: Object.fromEntries(matches),
      given: Object.fromEntries(given),
    };
  }

  /**
   * @template {keyof Tables} Name
   * @param {Name} table
   * @param {string} key
   * @param {Tables[Name]} value
   */
  set(table, key, value) {
    this.tables[table].set(key, value);
    this.#write((database) => database.put(table, value, key));
  }

  /** @param {keyof Tables} table @param {string} key */
  delete(table, key) {
    this.tables[table].delete(key);
    this.#write((database) => database.delete(table, key));
  }

  /** @param {boolean} everything the teacher's own answers too */
  clear(everything) {
    for (const table of TABLES) {
      if (!everything && (table === "matches" || table === "given")) continue;
      this.tables[table].clear();
      this.#write((database) => database.clear(table));
    }
  }

  /** @param {(database: import("idb").IDBPDatabase) => Promise<unknown>} change */
  async #write(change) {
    try {
      if (!this.#database) throw new Error("There is no database.");
      await change(this.#database);
    } catch {
      this.isSafe = false;
    }
  }
}
