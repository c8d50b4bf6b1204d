// The page's side of each kernel's worker, whose own side is notebook-python.js.
import { address } from "../../displays/web/js/shell/address.js";
import { button } from "../../displays/web/js/shell/dom.js";
import { tr } from "../../displays/web/js/shell/words.js";
import { unitAskedBy } from "./app.js";
import { showNotice } from "./notice.js";

/**
 * What the worker says to us, among all that it says to JupyterLite.
 * @typedef {import("../../displays/web/js/python/python.js").Reply & {client?: string}} Report
 * What it is told, when it names the client that sent it a cell.
 * @typedef {{about: {learner: string, unit: string}}} About
 */

const KERNELS_SCRIPT = /\/(comlink|coincident)\.worker\.\w+\.js/;
// This long with no byte of any file, a download has stalled.
const STALL = 30_000;
// How long a second try waits for a fresh copy of the file that failed.
const RENEWAL = 5000;

/**
 * JupyterLite starts its kernel only once the notebook is drawn, and each takes seconds.
 * So with a head start, the worker starts now, and is handed over when it is asked for.
 * @param {Promise<string>} learner
 * @param {boolean} withHeadStart
 */
export function watchKernels(learner, withHeadStart) {
  /** @type {Worker | undefined} */
  let early;
  // On an isolated page, JupyterLite uses a worker of another kind.
  if (withHeadStart && !crossOriginIsolated) {
    const script = ourScript("comlink");
    early = watch(new Worker(script, { type: "module" }), learner, script);
    early.addEventListener("error", () => {
      early = undefined;
    });
  }
  window.Worker = new Proxy(Worker, {
    construct(RealWorker, [asked, options]) {
      const kind = KERNELS_SCRIPT.exec(asked)?.[1];
      if (!kind) return new RealWorker(asked, options);
      const script = ourScript(kind);
      const worker = early ?? watch(new RealWorker(script, options), learner, script);
      early = undefined;
      return worker;
    },
  });
}

/** The build writes these, which import JupyterLite's; see patches.py. @param {string} kind */
const ourScript = (kind) =>
  address(`lite/${kind}-kernel.js${new URL(import.meta.url).search}`);

/** @param {Worker} worker @param {Promise<string>} learner @param {string} script */
function watch(worker, learner, script) {
  let watchdog = 0;
  /** @type {HTMLElement | undefined} */
  let stalled;
  /** @param {string} file "" for none */
  const awaitFile = (file) => {
    clearTimeout(watchdog);
    stalled?.remove();
    const giveUp = () => {
      stalled = showMissing(file);
    };
    if (file) watchdog = setTimeout(giveUp, STALL);
  };
  awaitFile(String(script));
  worker.addEventListener("error", ({ message }) => message || showMissing(script));
  worker.addEventListener(
    "message",
    async (/** @type {MessageEvent<Report>} */ event) => {
      const { awaiting, blocked, crash, client } = event.data ?? {};
      if (awaiting !== undefined) awaitFile(awaiting);
      if (blocked) showMissing(blocked);
      if (crash) showCrash(crash);
      if (client === undefined) return;
      /** @type {About} */
      const answer = { about: { learner: await learner, unit: unitAskedBy(client) } };
      worker.postMessage(answer);
    },
  );
  // A kernel that is restarted while it loads is not one that has stalled.
  const terminate = worker.terminate.bind(worker);
  worker.terminate = () => {
    awaitFile("");
    terminate();
  };
  return worker;
}

/** @param {string} [file] the browser may have kept a bad copy of this */
function tryAgain(file) {
  const reload = () => location.reload();
  const renew = async () => file && (await fetch(file, { cache: "reload" })).blob();
  const patience = () => new Promise((done) => setTimeout(done, RENEWAL));
  return button(
    tr("Try again"),
    () => Promise.race([renew(), patience()]).then(reload, reload),
    "main",
  );
}

/** @param {string} file */
export function showMissing(file) {
  return showNotice(
    tr("The notebook could not start"),
    tr("This file did not arrive: {file}", { file: String(file).split("?")[0] }),
    tr(
      "Check your connection. At school, a web filter may be blocking it: show this message to your teacher. Your work is safe, and the lesson page may still work.",
    ),
    tryAgain(file),
  );
}

/** @param {string} cause */
function showCrash(cause) {
  console.warn(cause);
  showNotice(
    tr("The notebook could not start"),
    tr(
      "Its Python stopped while it was starting. Your work is safe. Try again, or use the lesson page.",
    ),
    tryAgain(),
  );
}
