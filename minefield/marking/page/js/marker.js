// Carries files and answers between two Pythons: one marks, the other, isolated, runs the code.
import { IsolatedPython } from "../../../displays/web/js/python/isolation.js";
import { Python } from "../../../displays/web/js/python/python.js";
import { asBase64 } from "./picking.js";

const UNREADABLE = "This file cannot be read.";
const TOO_HARD = "This file was too much for the browser to read.";

/** @typedef {import("./messages.js").Encoded} Upload */
/** @typedef {import("./messages.js").Marked} Marked */

export class Stopped extends Error {}

/**
 * A Python that knows whether it was lost to a crash or to the watchdog.
 * @template {import("../../../displays/web/js/python/python.js").Calls} Module
 * @extends {IsolatedPython<Module>}
 */
class Watched extends IsolatedPython {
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
    /** @type {Watched<import("./messages.js").CheckingCalls>} */
    this.runner = new Watched("marking", "minefield.marking.page.checking");
    this.isStopped = false;
  }

  /** Leave the file that is being marked. Those before it keep their marks. */
  stop() {
    this.isStopped = true;
    this.runner.stop();
    if (this.marker.state === "loading") this.marker.stop();
  }

  /** @param {import("./picking.js").Picked[]} picked @returns {AsyncGenerator<Marked>} */
  async *mark(picked) {
    this.isStopped = false;
    this.report("Starting Python");
    try {
      await Promise.all([this.marker.start(), this.runner.start()]);
      const uploads = await this.open(picked);
      for (const [done, upload] of uploads.entries()) {
        this.report(`File ${done + 1} of ${uploads.length}`, done / uploads.length);
        yield await this.markOne(upload);
      }
    } catch (error) {
      throw this.isStopped ? new Stopped() : error;
    } finally {
      // Nothing of one class's code is left running, or in memory.
      this.runner.stop();
    }
  }

  /** @param {Marked[]} marked @returns {Promise<import("./messages.js").Summary>} */
  sumUp(marked) {
    return this.marker.call("sum_up", { rows: marked.map(({ row }) => row) });
  }

  /** @param {import("./picking.js").Picked[]} picked @returns {Promise<Upload[]>} */
  async open(picked) {
    this.report("Opening the files");
    const { chosen, refusal } = await this.marker.call("choose", {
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
      uploads.push(...(await this.about("unpack", upload)));
    }
    return uploads;
  }

  /** @param {Upload} upload @returns {Promise<Marked>} */
  async markOne(upload) {
    const submission = await this.about("read", upload);
    const results = [];
    for (const answer of submission.answers) results.push(await this.run(answer));
    if (this.isStopped) throw new Stopped();
    return this.marker.call("mark", { submission, results });
  }

  /**
   * Ask about a file. If that ends Python, a fresh one says so in the file's row.
   * @template {"unpack" | "read"} Name
   * @param {Name} name
   * @param {Upload} upload
   */
  async about(name, upload) {
    await this.start(this.marker);
    return this.marker
      .call(name, upload)
      .catch(() => this.marker.call(name, { ...upload, data: "", trouble: TOO_HARD }));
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

  /** @param {{start: () => Promise<unknown>}} python */
  async start(python) {
    if (this.isStopped) throw new Stopped();
    await python.start();
  }
}
