// What every live part of a page shares.
import { showActivity } from "../python/activity.js";
import { startAhead } from "../python/ahead.js";
import { Python } from "../python/python.js";
import { LinkedFile } from "../work/linked-file.js";
import { readingWith } from "../work/transfer.js";

/**
 * @typedef {object} Context
 * @property {string} unit whose names the page's code can use
 * @property {Python<import("../python/messages.js").PageCalls>} python
 * @property {import("../work/store.js").Store} store
 * @property {LinkedFile} file
 * @property {() => void} warmUp starts Python ahead of need
 */
/**
 * A lesson's boxes are made for one learner. The signal aborts when another takes over.
 * @typedef {Context & {learner: string, signal: AbortSignal}} Sitting
 */

/** @param {string} unit @param {Promise<Context["store"]>} opening @returns {Promise<Context>} */
export async function makeContext(unit, opening) {
  /** @type {Context["python"]} */
  const python = new Python("course", "minefield.displays.web.page");
  showActivity(python);
  startAhead(python);
  const store = await opening;
  // If this fails, the call that needs Python tries again and says why.
  const warmUp = () => void python.start().catch(() => {});
  const file = new LinkedFile(store, readingWith(python));
  return { unit, python, store, file, warmUp };
}
