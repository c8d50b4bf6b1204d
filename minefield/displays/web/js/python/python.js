// The page's handle on Python: starts it, calls it, and can always end it.

import { address } from "../shell/address.js";
import { canRunPython } from "../shell/browser-support.js";
import { tr } from "../shell/words.js";

const WORKER = address("_static/minefield/worker.js");
// Running code sends a pulse every second. This long without one, it is stuck.
const SILENCE = 7000;
// This long with no byte of any file, a download has stalled.
const STALL = 30_000;
// The same, for a download that can tell nothing until it has all come.
const UNSEEN_STALL = 180_000;
/** @param {string} why */
const kept = (why) => [why, tr("Your code is still here.")].join(" ");
// Each engine's words for it. Calls that pass through C can fill its stack first.
const STACK_IS_FULL = /maximum call stack|too much recursion/i;

/**
 * A Python module's functions, as tools/message_types.py describes them.
 * @typedef {Record<string, {keywords: object, result: unknown}>} Calls
 *
 * What the worker is asked: to start, and then for calls. Or it only fetches a kit.
 * @typedef {{start: {bundle: string, module: string}, compiled?: WebAssembly.Module}
 *   | {name: string, json: string} | {kitFor: string}} Request
 *
 * What it says. Each reply has one of these.
 * @typedef {object} Reply
 * @property {string} [result] as JSON
 * @property {number} [progress] of the download, from 0 to 1
 * @property {string} [awaiting] with the progress: a file still to come, or ""
 * @property {true} [unseen] with that file: no progress can be told until it has come
 * @property {true} [pulse] code is running, and is not stuck
 * @property {string} [blocked] the address of a file that did not arrive
 * @property {string} [crash]
 * @property {WebAssembly.Module} [compiled] for the next worker
 * @property {import("./parts.js").Kit} [kit] for isolation.js
 */

/**
 * Fires "starting", then "change" whenever state or progress does, and "ended" when
 * Python is gone. The next call then starts a fresh one.
 * @template {Calls} [Module=Calls]
 */
export class Python extends EventTarget {
  /**
   * @param {string} bundle a name in minefield/site/packaging/bundles.py
   * @param {string} module the Python module whose functions are called
   */
  constructor(bundle, module) {
    super();
    this.wanted = { bundle, module };
    /** @type {"off" | "loading" | "idle" | "busy"} */
    this.state = "off";
    /** How much of the download has come, from 0 to 1. */
    this.progress = 0;
    /** @type {{postMessage(request: Request): void, terminate(): void} | undefined} */
    this.worker = undefined;
    /** @type {Promise<unknown> | undefined} */
    this.started = undefined;
    /** @type {{resolve: (value: unknown) => void, reject: (error: Error) => void}[]} */
    this.waiting = [];
    this.watchdog = 0;
    /** The address of a file that Python is waiting for, if there is one. */
    this.awaiting = "";
    this.stall = STALL;
    /** Whether it was started before anybody asked for it. */
    this.isAhead = false;
    /** It outlives a worker, so that the next is quick. @type {Reply["compiled"]} */
    this.compiled = undefined;
  }

  /** Start Python, unless it has started. */
  start() {
    const wasAhead = this.isAhead;
    this.isAhead = false;
    if (this.started && wasAhead) this.tellOfStart();
    if (this.started) return this.started;
    if (!canRunPython) {
      return Promise.reject(
        new Error(tr("That needs Python, which this browser cannot run.")),
      );
    }
    this.progress = 0;
    this.started = this.launch();
    this.become("loading");
    this.tellOfStart();
    return this.started;
  }

  /** Take over a worker that has been asked to start. @param {Worker} worker @param {Event[]} heard */
  adopt(worker, heard) {
    this.isAhead = true;
    this.openWorker(worker);
    this.started = new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
    });
    // If this fails, the call that needs Python tries again and says why.
    this.started.catch(() => {});
    this.become("loading");
    for (const event of heard) {
      if (this.worker) Reflect.get(worker, `on${event.type}`)(event);
    }
  }

  tellOfStart() {
    for (const name of ["change", "starting"]) this.dispatchEvent(new Event(name));
  }

  launch() {
    this.openWorker();
    return this.ask({ start: this.wanted, compiled: this.compiled });
  }

  openWorker(worker = new Worker(WORKER, { type: "module" })) {
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) =>
      this.onMessage(data);
    worker.onerror = (event) => {
      if (this.awaiting !== WORKER)
        return this.onMessage({ crash: event.message || WORKER });
      // The browser may have kept a copy that was cut short.
      fetch(WORKER, { cache: "reload" }).catch(() => {});
      this.onMessage({ blocked: WORKER });
    };
    this.worker = worker;
    this.awaiting = WORKER;
    this.stall = STALL;
  }

  /**
   * Call a function of the module. Rejects, in words for the user, if Python ends.
   * @template {keyof Module & string} Name
   * @param {Name} name
   * @param {Module[Name]["keywords"]} keywords
   * @returns {Promise<Module[Name]["result"]>}
   */
  async call(name, keywords) {
    await this.start();
    const answer = this.ask({ name, json: JSON.stringify(keywords) });
    if (this.state !== "busy") this.become("busy");
    const result = await answer;
    // WebAssembly never gives memory back, but a new worker starts small.
    if (result instanceof Object && "outOfMemory" in result && result.outOfMemory)
      this.stop(kept(tr("Python ran out of memory.")));
    return result;
  }

  stop(why = kept(tr("Stopped."))) {
    this.worker?.terminate();
    this.worker = this.started = undefined;
    this.awaiting = "";
    for (const { reject } of this.waiting.splice(0)) reject(new Error(why));
    this.become("off");
    this.dispatchEvent(new CustomEvent("ended", { detail: why }));
  }

  /** @param {Request} message @returns {Promise<unknown>} */
  ask(message) {
    return new Promise((resolve, reject) => {
      if (!this.worker) return reject(new Error(kept(tr("Stopped."))));
      this.waiting.push({ resolve, reject });
      this.worker.postMessage(message);
    });
  }

  /** @param {Reply} data */
  onMessage(data) {
    if (data.blocked) {
      this.stop(
        tr(
          "Python could not start, because this file did not arrive: {file}. " +
            "Check your connection and try again. At school, a web filter may be " +
            "blocking it: show this message to your teacher.",
          { file: data.blocked },
        ),
      );
    } else if (this.state !== "loading" && STACK_IS_FULL.test(data.crash ?? "")) {
      this.stop(
        kept(
          tr(
            "Python went too many calls deep, and will start again. Look for a function " +
              "that calls itself again and again.",
          ),
        ),
      );
    } else if (data.crash) {
      console.warn(data.crash);
      // The site may have a newer Pyodide by now.
      this.compiled = undefined;
      this.stop(
        this.state === "loading"
          ? tr("Python could not start. Reload the page, or try a newer browser.")
          : kept(tr("Python stopped unexpectedly. It will start again.")),
      );
    } else if (data.compiled) {
      this.compiled = data.compiled;
    } else if (data.result) {
      this.waiting.shift()?.resolve(JSON.parse(data.result));
      this.become(this.waiting.length ? "busy" : "idle");
    } else {
      this.progress = data.progress ?? this.progress;
      this.awaiting = data.awaiting ?? this.awaiting;
      this.stall = data.unseen ? UNSEEN_STALL : STALL;
      this.become(this.state);
    }
  }

  /** @param {Python["state"]} state */
  become(state) {
    this.state = state;
    clearTimeout(this.watchdog);
    if (this.awaiting) {
      const blocked = this.awaiting;
      this.watchdog = setTimeout(() => this.onMessage({ blocked }), this.stall);
    } else if (state === "busy") {
      const why = kept(
        tr(
          "Python was stuck on one step for several seconds, so it was stopped. " +
            "Look for a huge number, an endless range or a long sleep.",
        ),
      );
      this.watchdog = setTimeout(() => this.stop(why), SILENCE);
    }
    this.dispatchEvent(new Event("change"));
  }
}
