// The learners and their work. Reads come from memory; writes go on to the database.

import { tr } from "../shell/words.js";
import { Database } from "./database.js";
import { newWriter } from "./descent.js";
import { thisDevice } from "./device.js";
import { lastOrder } from "./history.js";
import { Journal } from "./journal.js";
import { keyOf, merged, revised } from "./record.js";
import { recoverVersion1 } from "./recovery.js";
import { admitting, learnerIn, newLearner, seating, upgrading } from "./roster.js";

/**
 * @typedef {import("./record.js").Work} Work
 * @typedef {import("./record.js").Kept} Kept
 * @typedef {import("./roster.js").Learner} Learner
 * @typedef {import("./roster.js").Roster} Roster
 * @typedef {import("./roster.js").Move} Move
 */
/**
 * A record that the database lacks. It has the versions up to the order `since`.
 * @typedef {{learner: Learner, key: string, since: number, settle?: () => void}} Unsaved
 */

const UNAVAILABLE = tr("This browser is not letting the course save your work.");
/** @type {Record<string, string>} */
const TROUBLES = {
  QuotaExceededError: tr(
    "This browser's storage is full, so your latest work is not saved.",
  ),
  VersionError: tr("This page is older than your saved work, so it cannot add to it."),
};

/**
 * Fires "change" after any change, and before it "outside" when editors may be out of
 * date, "switch" when the learner is another, and "erased" when somebody has been.
 */
export class Store extends EventTarget {
  /** Why work is not being saved, if it is not. */
  trouble = "";
  /** @type {Roster} */
  #roster = { learners: [], current: "", erased: [] };
  /** Each learner's records, as far as this page has seen them, and its pen for them. */
  /** @type {Map<string, {records: Map<string, Kept>, mark: () => string}>} */
  #desks = new Map();
  /** @type {Map<string, Unsaved>} */
  #unsaved = new Map();
  /** @type {Move[]} */
  #moves = [];
  /** What other tabs have changed. @type {import("./database.js").Key[] | "all"} */
  #stale = "all";
  #syncing = Promise.resolve();
  #isQueued = false;
  /** Who is current if nobody else is here. */
  #newcomer = newLearner();

  /** @param {import("./device.js").Device} device */
  constructor(device) {
    super();
    this.device = device;
    this.database = device.database ?? new Database(device.name);
    if (device.owner) this.#newcomer = device.owner;
    this.journal = new Journal(device);
  }

  static async open(device = thisDevice()) {
    const store = new Store(device);
    const left = store.journal.unsettled();
    for (const { entry } of left) {
      store.#remember(entry.learner.id, entry.record);
      store.#queue(entry.learner, keyOf(entry.record), 0);
    }
    device.channel.onmessage = ({ data }) => store.reload(data);
    await store.#sync();
    if (!store.trouble) for (const { settle } of left) settle();
    await recoverVersion1(store);
    return store;
  }

  get learner() {
    return /** @type {Learner} */ (learnerIn(this.#roster, this.#roster.current));
  }

  get learners() {
    return this.#roster.learners;
  }

  /** The id of everyone who has ever been erased from this device. */
  get erased() {
    return this.#roster.erased;
  }

  /** The learner's records, without their past. @returns {Work[]} */
  get records() {
    return this.kept().map(({ history, descent, ...record }) => record);
  }

  /** A learner's records, whole. */
  kept(learner = this.learner.id) {
    return [...this.#desk(learner).records.values()];
  }

  /** @param {string} kind @param {string} name */
  find(kind, name, learner = this.learner.id) {
    return this.#desk(learner).records.get(keyOf({ kind, name }));
  }

  /**
   * Change some parts of one record.
   * @param {string} kind
   * @param {string} name
   * @param {import("./record.js").Change} change
   * @param {string} id whose it is, if they may have been switched away since
   */
  async update(kind, name, change, id = this.learner.id) {
    const learner = learnerIn(this.#roster, id);
    if (!learner) return;
    const { records, mark } = this.#desk(id);
    const key = keyOf({ kind, name });
    const before = records.get(key) ?? {
      kind,
      name,
      updated: 0,
      descent: [],
      history: [],
    };
    const record = revised(before, change, mark(), this.device.now());
    records.set(key, record);
    const since = this.#unsaved.get(`${id}|${key}`)?.since ?? lastOrder(before.history);
    const history = record.history.filter(({ order }) => order > since);
    const settle = this.journal.note({ learner, record: { ...record, history } });
    this.#queue(learner, key, since, settle);
    this.dispatchEvent(new Event("change"));
    await this.#sync();
  }

  /** Store records that descend from those that are here. @param {Kept[]} records @param {string} id */
  async adopt(records, id) {
    const learner = learnerIn(this.#roster, id);
    if (!learner || !records.length) return;
    for (const record of records) {
      this.#desk(id).records.set(keyOf(record), record);
      this.#queue(learner, keyOf(record), 0);
    }
    // An editor must never lag behind the record that its next key will revise.
    this.announce();
    await this.#sync();
  }

  /** Change the roster, all at once. @param {Move[]} moves */
  move(...moves) {
    this.#moves.push(...moves);
    return this.#sync();
  }

  /** Catch up with the database. @param {unknown} [keys] the only records to read */
  reload(keys) {
    const isKnown = Array.isArray(keys) && this.#stale !== "all";
    this.#stale = isKnown ? [...this.#stale, ...keys] : "all";
    return this.#sync();
  }

  announce() {
    this.dispatchEvent(new Event("outside"));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} learner */
  #desk(learner) {
    const desk = this.#desks.get(learner) ?? { records: new Map(), mark: newWriter() };
    this.#desks.set(learner, desk);
    return /** @type {{records: Map<string, Kept>, mark: () => string}} */ (desk);
  }

  /** @param {string} learner @param {Kept} record @returns whether it is news */
  #remember(learner, record) {
    const { records } = this.#desk(learner);
    const ours = records.get(keyOf(record));
    const both = ours ? merged(ours, record) : record;
    records.set(keyOf(record), both);
    return `${ours?.descent}` !== `${both.descent}` || ours?.clash !== both.clash;
  }

  /** @param {Learner} learner @param {string} key @param {number} since @param {() => void} [settle] */
  #queue(learner, key, since, settle) {
    const place = `${learner.id}|${key}`;
    settle ??= this.#unsaved.get(place)?.settle;
    this.#unsaved.set(place, { learner, key, since, settle });
  }

  /** Changes that come while one exchange is under way all go in the next. */
  #sync() {
    if (!this.#isQueued) {
      this.#isQueued = true;
      this.#syncing = this.#syncing.then(() => {
        this.#isQueued = false;
        return this.#exchange();
      });
    }
    return this.#syncing;
  }

  /** @returns {Promise<void>} */
  async #exchange() {
    const [unsaved, asked, stale] = [
      new Map(this.#unsaved),
      [...this.#moves],
      this.#stale,
    ];
    this.#stale = [];
    const rows = [...unsaved.values()].flatMap(({ learner: { id }, key }) => {
      const record = this.#desk(id).records.get(key);
      return record ? [{ learner: id, record }] : [];
    });
    const writers = [...new Set([...unsaved.values()].map(({ learner }) => learner))];
    // If the database was deleted under this page, their next change puts all theirs back.
    /** @type {Learner[]} */
    let missing = [];
    /** @type {Move} */
    const move = (roster) => {
      missing = writers.filter(({ id }) => !learnerIn(roster, id));
      const moves = [
        upgrading,
        ...writers.map(admitting),
        ...asked,
        seating(this.#newcomer),
      ];
      return moves.reduce((roster, next) => next(roster), roster);
    };
    /** @param {Roster} roster */
    const wanted = ({ current }) =>
      stale === "all" || current !== this.#roster.current ? current : stale;

    let found;
    try {
      found = await this.database.exchange(move, rows, wanted);
    } catch (error) {
      // A full database can still be read. Without any, the page goes on from memory.
      const { roster, rows } = await this.database
        .read((roster) => wanted(move(roster)))
        .catch(() => ({ roster: this.#roster, rows: [] }));
      const cause = error instanceof Error ? error.name : "";
      return this.#take(move(roster), rows, TROUBLES[cause] ?? UNAVAILABLE);
    }
    if (learnerIn(found.roster, this.#newcomer.id)) {
      this.#newcomer = this.device.owner ?? newLearner();
    }
    this.#moves.splice(0, asked.length);
    for (const [place, change] of unsaved) {
      if (this.#unsaved.get(place) === change) this.#unsaved.delete(place);
      change.settle?.();
    }
    if (rows.length || asked.length) {
      const keys = rows.map(({ learner, record }) => [
        learner,
        record.kind,
        record.name,
      ]);
      this.device.channel.postMessage(keys);
    }
    this.#take(found.roster, found.rows, "");
    const restored = missing.filter(({ id }) => learnerIn(this.#roster, id));
    for (const learner of restored) {
      for (const record of this.kept(learner.id))
        this.#queue(learner, keyOf(record), 0);
    }
    if (restored.length) await this.#exchange();
  }

  /** @param {Roster} roster @param {import("./database.js").Row[]} rows @param {string} trouble */
  #take(roster, rows, trouble) {
    const before = this.#roster;
    const news = rows.filter(({ learner, record }) => this.#remember(learner, record));
    const erased = roster.erased.filter((id) => !before.erased.includes(id));
    for (const id of erased) this.journal.forget(id);
    for (const id of roster.erased) this.#desks.delete(id);
    const isSame =
      JSON.stringify([before, this.trouble]) === JSON.stringify([roster, trouble]);
    this.#roster = roster;
    this.trouble = trouble;
    const isSwitch = roster.current !== before.current;
    if (erased.length) this.dispatchEvent(new Event("erased"));
    if (isSwitch) this.dispatchEvent(new Event("switch"));
    if (isSwitch || news.length) this.announce();
    else if (!isSame) this.dispatchEvent(new Event("change"));
  }
}
