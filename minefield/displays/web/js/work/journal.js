// A write to IndexedDB is dropped if the page closes first. A write to localStorage is
// not, so each change waits here until the database has it.
import { randomId } from "./descent.js";
import { keyOf } from "./record.js";

/**
 * @typedef {{learner: import("./roster.js").Learner,
 *   record: import("./record.js").Kept}} Entry
 * @typedef {import("./record.js").Work & {learner: string}} OldEntry
 */

export class Journal {
  // Two tabs may each have a change to one record waiting.
  #tab = randomId();

  /** @param {import("./device.js").Device} device */
  constructor({ name, storage }) {
    this.name = name;
    this.storage = storage;
  }

  /** @param {Entry} entry @returns {() => void} to call once the database has it */
  note({ learner: { id, name, owners }, record }) {
    const key = `${this.name}>${id}|${this.#tab}|${keyOf(record)}`;
    const text = JSON.stringify({ learner: { id, name, owners }, record });
    quietly(() => this.storage().setItem(key, text));
    return this.#settler(key, text);
  }

  /** @returns {{entry: Entry, settle: () => void}[]} */
  unsettled() {
    return this.#entries(">").filter(
      ({ entry }) => entry?.learner?.id && entry.record?.descent,
    );
  }

  /**
   * A page of version 1 that is shut out of the database still writes here.
   * @returns {{entry: OldEntry, settle: () => void}[]}
   */
  leftByVersion1() {
    return this.#entries("|").filter(({ entry }) => entry?.kind && entry.name);
  }

  /** @param {string} learner */
  forget(learner) {
    const entries = [">", "|"].flatMap((sign) => this.#entries(`${sign}${learner}|`));
    for (const { settle } of entries) settle();
  }

  /** @param {string} prefix */
  #entries(prefix) {
    /** @type {{entry: any, settle: () => void}[]} */
    const found = [];
    quietly(() => {
      for (const [key, text] of Object.entries(this.storage())) {
        if (!key.startsWith(this.name + prefix)) continue;
        const settle = this.#settler(key, text);
        quietly(() => found.push({ entry: JSON.parse(text), settle }));
      }
    });
    return found;
  }

  /** An entry stays if a later change has taken its place. @param {string} key @param {string} text */
  #settler(key, text) {
    return () =>
      quietly(() => {
        if (this.storage().getItem(key) === text) this.storage().removeItem(key);
      });
  }
}

/** A worker has no localStorage, and a page's may be blocked or full. */
function quietly(/** @type {() => void} */ action) {
  try {
    action();
  } catch {
    // The database is then the only copy, and it reports its own failures.
  }
}
