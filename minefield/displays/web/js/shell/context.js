// What every live part of a page shares.
import { showActivity } from "../python/activity.js";
import { Python } from "../python/python.js";

/**
 * @typedef {object} Context
 * @property {string} unit whose names the page's code can use
 * @property {Python<import("../python/messages.js").PageCalls>} python
 * @property {import("../work/store.js").Store} store
 * @property {() => void} warmUp starts Python ahead of need
 */

/** @param {string} unit @param {Context["store"]} store @returns {Context} */
export function makeContext(unit, store) {
  /** @type {Context["python"]} */
  const python = new Python("course", "minefield.displays.web.page");
  showActivity(python);
  // If this fails, the call that needs Python tries again and says why.
  const warmUp = () => void python.start().catch(() => {});
  return { unit, python, store, warmUp };
}
