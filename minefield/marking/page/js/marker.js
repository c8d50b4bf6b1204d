// Carries files and answers between two Pythons: one marks, the other, isolated, runs the code.
import { IsolatedPython } from "../../../displays/web/js/python/isolation.js";
import { Python } from "../../../displays/web/js/python/python.js";
import { asBase64 } from "./picking.js";

export const SEALED = "needs the key";
const UNREADABLE = "This file cannot be read.";
const TOO_HARD = "This file was too much for the browser to read.";

/** @typedef {import("./messages.js").Encoded} Upload */
/** @typedef {import("./kept.js").Entry} Entry */

class Stopped extends Error {}

/**
 * A Python that knows whether it was lost to a crash or to the watchdog.
 * @template {import("../../../displays/web/js/python/python.js").Calls} Module
 * @extends {IsolatedPython<Module>}
 */
class Guarded extends IsolatedPython {
  hasCrashed = false;

  /** @param {import("../../../displays/web/js/python/python.js").Reply} data */
  onMessage(data) {
    this.hasCrashed = Boolean(data.crash);
    super.onMessage(data);
  }
}

export class Marker {
  /** @param {(doing: string, part?: number) => void} report */
  constructor(report) {
    this.report = report;
    /** @type {Python<import("./messages.js").MarkerCalls>} */
    this.marker = new Python("marking", "minefield.marking.page.marker");
    /** @type {Guarded<import("./messages.js").CheckingCalls>} */
    this.runner = new Guarded("marking", "minefield.marking.page.checking");
    this.isStopped = false;
    /** Sealed tests' keys, which are never stored. @type {{filename: string, data: string}[]} */
    this.keys = [];
    /** For each start of a Python, its taking in the keys. @type {WeakMap<object, Promise<unknown>>} */
    this.unlocking = new WeakMap();
  }

  /**
   * Return the folder of the key's lesson.
   * @param {{filename: string, data: string}} key
   */
  async addKey(key) {
    const { folder, refusal } = await this.ask("add_key", key);
    if (refusal) throw new Error(refusal);
    this.keys.push(key);
    // Whatever it has run may have changed it, so a fresh one gets the key.
    this.runner.stop();
    return folder;
  }

  /** Leave the file that is being marked. Those before it keep their marks. */
  stop() {
    this.isStopped = true;
    this.runner.stop();
    if (this.marker.state === "loading") this.marker.stop();
  }

  /** Start both Pythons, after any Stop. */
  async begin() {
    this.isStopped = false;
    this.report("Starting Python");
    await Promise.all([this.start(this.marker), this.start(this.runner)]);
  }

  /** Nothing of a class's code is left running, or in memory. */
  end() {
    this.runner.stop();
  }

  /**
   * @param {import("./picking.js").Picked[]} picked
   * @param {(path: string) => Entry | undefined} [earlier] only for a watched folder
   * @returns {AsyncGenerator<[source: string, entry: Entry]>}
   */
  async *mark(picked, earlier) {
    const uploads = await this.open(picked);
    for (const [done, upload] of uploads.entries()) {
      this.report(`File ${done + 1} of ${uploads.length}`, done / uploads.length);
      const wanted = { ...upload, is_live: Boolean(earlier) };
      const submission = await this.about("read", wanted);
      yield [upload.path, await this.markOne(submission, earlier?.(submission.file))];
    }
  }

  /**
   * Call the Python that keeps away from learners' code.
   * @template {keyof import("./messages.js").MarkerCalls} Name
   * @param {Name} name
   * @param {import("./messages.js").MarkerCalls[Name]["keywords"]} keywords
   */
  async ask(name, keywords) {
    await this.unlocked(this.marker);
    return this.marker.call(name, keywords);
  }

  /** @param {import("./picking.js").Picked[]} picked @returns {Promise<Upload[]>} */
  async open(picked) {
    this.report("Opening the files");
    const { chosen, refusal } = await this.ask("choose", {
      paths: picked.map(({ path }) => path),
      sizes: picked.map(({ file }) => file?.size ?? 0),
    });
    if (refusal) throw new Error(refusal);
    const uploads = [];
    for (const { place, trouble } of chosen) {
      const { path, file } = picked[place];
      const data = trouble ? "" : file && (await asBase64(file));
      const upload = { path, data: data ?? "", trouble };
      if (data === null) upload.trouble = UNREADABLE;
      const isZip = /\.zip$/i.test(path);
      uploads.push(...(isZip ? await this.about("unpack", upload) : [upload]));
    }
    return uploads;
  }

  /**
   * @param {import("./messages.js").Submission} submission
   * @param {Entry} [before] an answer that it also has is not run again
   * @returns {Promise<Entry>}
   */
  async markOne(submission, before) {
    /** @param {import("./messages.js").Answer} answer */
    const keyOf = ({ task, code }) => `${task} ${code}`;
    const known = new Map();
    for (const [place, answer] of before?.submission.answers.entries() ?? []) {
      if (before?.attempts[place].mark !== SEALED)
        known.set(keyOf(answer), before?.results[place]);
    }
    const results = [];
    for (const answer of submission.answers) {
      if (!known.has(keyOf(answer))) known.set(keyOf(answer), await this.run(answer));
      results.push(known.get(keyOf(answer)));
    }
    if (this.isStopped) throw new Stopped();
    return {
      submission,
      results,
      ...(await this.ask("mark", { submission, results })),
    };
  }

  /**
   * Ask about a file. If that ends Python, a fresh one says so in the file's row.
   * @template {"unpack" | "read"} Name
   * @param {Name} name
   * @param {Upload} upload
   */
  async about(name, upload) {
    await this.start(this.marker);
    return this.ask(name, upload).catch(() =>
      this.ask(name, { ...upload, data: "", trouble: TOO_HARD }),
    );
  }

  /** @param {import("./messages.js").Answer} answer @returns {Promise<unknown>} */
  async run(answer) {
    // Outside the try: a Python that cannot start is no fault of this answer.
    await this.start(this.runner);
    try {
      const result = await this.runner.call("run", { answer });
      if (result?.spent !== false) this.runner.stop();
      return result;
    } catch {
      return this.runner.hasCrashed ? "ended" : "stuck";
    }
  }

  /** @param {Marker["marker" | "runner"]} python */
  async start(python) {
    if (this.isStopped) throw new Stopped();
    await this.unlocked(python);
  }

  /** @param {Pick<Python<any>, "start" | "call">} python */
  unlocked(python) {
    const started = python.start();
    const unlocking =
      this.unlocking.get(started) ??
      started.then(() => Promise.all(this.keys.map((k) => python.call("add_key", k))));
    this.unlocking.set(started, unlocking);
    return unlocking;
  }
}
