// Keeps a learning platform up to date with a pupil's work and score.
import { mergeIn, unheld } from "../work/files.js";
import { keyOf } from "../work/record.js";
import { isPrecious, packed, tagOf, unpacked } from "./suspended.js";

/**
 * @typedef {import("../work/record.js").Kept} Kept
 * @typedef {import("../work/store.js").Store} Store
 * @typedef {Record<string, number>} Points by the name of each task that is scored
 */

// SCORM 2004 promises 64,000 characters and 1.2 only 4,096, but many platforms take more
// than they promise. The first leaves space for the rest of a closing page's last request,
// which a browser limits to 64 KB.
const ROOMS = [60_000, 32_000, 16_000, 8000, 4096, 4000];
// A commit may hold up the keyboard, and a whole class is sending them.
const LONGEST_WAIT = 10_000;
const AFTER_A_PAUSE = 2500;
const AFTER_A_PASS = 200;

/** Fires "change" when it has news for the pupil. */
export class Saver extends EventTarget {
  /** @type {"saved" | "waiting" | "failed"} */
  state = "waiting";
  /** Why the platform's copy cannot be read. It is then never written over. */
  unreadable = "";
  /** Whether the platform lost the end of what it was last given. */
  wasCut = false;
  /** @type {Set<string>} */
  #leftOut = new Set();
  /** @type {Set<string>} */
  #passes = new Set();
  #cutAt = 0;
  #rooms = ROOMS;
  /** The work as it was at the last try. */
  #tried = "";
  #hasFailed = false;
  #tries = 0;
  #timer = 0;
  #pause = 0;

  /**
   * @param {import("./scorm.js").Platform} platform
   * @param {Store} store
   * @param {Points} points
   * @param {() => Promise<boolean>} isReachable Moodle says "true" with no network
   */
  constructor(platform, store, points, isReachable) {
    super();
    this.platform = platform;
    this.store = store;
    this.points = points;
    this.isReachable = isReachable;
  }

  /** Merge the platform's work with the device's, and save soon after every change. */
  async start() {
    const { store } = this;
    let records = /** @type {Kept[]} */ ([]);
    try {
      const found = unpacked(this.platform.work);
      ({ records, isCut: this.wasCut, cutAt: this.#cutAt } = found);
      this.#passes = new Set(found.passes);
    } catch (error) {
      this.unreadable = /** @type {Error} */ (error).message;
    }
    const cutAt = this.#cutAt;
    if (cutAt) this.#rooms = [cutAt, ...ROOMS.filter((room) => room < cutAt)];
    await mergeIn(records, store, store.learner.id, false);
    store.addEventListener("change", () => this.#notice());
    this.#notice();
  }

  /** Out of 100. */
  get score() {
    const sum = (/** @type {string[]} */ names) =>
      names.reduce((total, name) => total + this.points[name], 0);
    const names = Object.keys(this.points);
    const passed = names.filter((name) => this.#passes.has(tagOf(name)));
    const score = (100 * sum(passed)) / (sum(names) || 1);
    // Without the list of tasks, or of earlier passes, only the platform knows.
    const isSure = names.length && !this.unreadable;
    return isSure ? score : Math.max(score, this.platform.score);
  }

  /** The work that is neither in the platform nor in a file. */
  get atRisk() {
    return unheld(this.store).filter((record) => this.#leftOut.has(keyOf(record)));
  }

  /** Whether they have passed a task whose answer did not come with them. */
  get lacksAnswers() {
    return Object.keys(this.points).some(
      (name) => this.#passes.has(tagOf(name)) && !this.store.find("task", name)?.passed,
    );
  }

  /** Hand over anything new at once. Only the confirming is left for later. */
  async save() {
    clearTimeout(this.#timer);
    clearTimeout(this.#pause);
    this.#timer = 0;
    if (this.state === "saved") return;
    const [work, attempt] = [this.#work(), ++this.#tries];
    this.#tried = work;
    const isSent = this.#send() && (await this.isReachable());
    if (!isSent) this.#hasFailed = true;
    if (attempt !== this.#tries) return;
    this.#hasFailed = !isSent;
    if (!isSent) this.#timer ||= setTimeout(() => this.save(), LONGEST_WAIT);
    const isLatest = work === this.#work();
    this.#become(!isSent ? "failed" : isLatest ? "saved" : "waiting");
  }

  #work() {
    return this.store
      .kept()
      .map((record) => [keyOf(record), record.descent, record.clash])
      .join("\n");
  }

  #notice() {
    const before = this.#passes.size;
    for (const name of Object.keys(this.points)) {
      if (this.store.find("task", name)?.passed) this.#passes.add(tagOf(name));
    }
    const isNews = !this.#tries || this.#work() !== this.#tried;
    if (this.#passes.size > before || !this.#tries) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.save(), AFTER_A_PASS);
    } else if (isNews) {
      this.#timer ||= setTimeout(() => this.save(), LONGEST_WAIT);
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.save(), AFTER_A_PAUSE);
    }
    this.#become(isNews && this.state === "saved" ? "waiting" : this.state);
  }

  #send() {
    const { platform, score } = this;
    if (score && this.#hasFailed) {
      // Moodle sends a value only when it changes, even if the last request failed.
      platform.offerScore(score - 0.01);
      platform.commit();
    }
    const hasWork = Boolean(this.unreadable) || this.#offerWork();
    // A pupil who has passed nothing yet has no mark, which is not the same as 0.
    const hasScore = !score || platform.offerScore(score);
    return platform.commit() && hasWork && hasScore;
  }

  /** Offer less and less, until the platform holds it all. */
  #offerWork() {
    const heading = { passes: [...this.#passes], cutAt: this.#cutAt };
    const before = this.platform.work;
    for (const room of this.#rooms) {
      const { text, leftOut } = packed(this.store.kept(), heading, room);
      if (!this.platform.offerWork(text)) continue;
      this.#rooms = this.#rooms.filter((other) => other <= room);
      this.#leftOut = new Set(leftOut.filter(isPrecious).map(keyOf));
      return true;
    }
    if (this.platform.work !== before) this.platform.offerWork(before);
    return false;
  }

  /** @param {Saver["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
