// Choosing the file that work saves itself to.

import { tr } from "../shell/words.js";
import { askForName } from "./learners.js";
import { filenameOf } from "./portable.js";
import { importWork } from "./transfer.js";

/**
 * @typedef {import("../shell/context.js").Context} Context
 * @typedef {import("./linked-file.js").Handle} Handle
 */

/** @type {{showSaveFilePicker(options: object): Promise<Handle>,
 *   showOpenFilePicker(options: object): Promise<Handle[]>}} */
const browser = /** @type {any} */ (window);
const PICKING = {
  id: "minefield",
  types: [
    { description: tr("Minefield work"), accept: { "application/json": [".json"] } },
  ],
};

/** Whether this page is inside one from another origin. */
export function isFramed() {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

export const canLinkFile = () => "showSaveFilePicker" in window && !isFramed();

/** @param {Context} context @param {string} typed a name that they have not saved yet */
export async function saveToNewFile({ store, file }, typed) {
  const id = await askForName(store, typed);
  if (id !== store.learner.id) return;
  // The browser empties a file that is chosen here, so suggest a name that none has.
  const suggestedName = filenameOf(
    store.learner,
    Math.random().toString(32).slice(2, 6),
  );
  const handle = await browser
    .showSaveFilePicker({ ...PICKING, suggestedName })
    .catch(unlessCancelled);
  if (handle) await file.link(id, handle);
}

/** @param {Context} context @returns {Promise<HTMLElement[]>} what to say */
export async function openTheirFile(context) {
  const [handle] =
    (await browser.showOpenFilePicker(PICKING).catch(unlessCancelled)) ?? [];
  if (!handle) return [];
  const { id, said } = await importWork(await handle.getFile(), context);
  if (id) await context.file.link(id, handle);
  if (id && context.file.status.state === "locked") await context.file.unlock();
  return said;
}

/** @param {Error} error */
function unlessCancelled(error) {
  if (error.name === "AbortError") return undefined;
  throw new Error(
    tr("This browser is not letting the course use a file. Use Export instead."),
  );
}

/** @param {import("./linked-file.js").Status} status */
export function inWords({ state, name: file = "", words = "" }) {
  return {
    none: "",
    saved: [tr("Your work saves itself to {file}.", { file }), words].join(" "),
    locked: tr("Your browser needs your permission to go on saving to {file}.", {
      file,
    }),
    failed: [tr("Your work is not being saved to {file}.", { file }), words].join(" "),
  }[state].trim();
}

/** The label of the button that mends each state. */
export const REMEDIES = {
  none: "",
  saved: "",
  locked: tr("Keep saving"),
  failed: tr("Try again"),
};

/**
 * Save as the learner leaves, look for another device's work as they come back, and ask
 * the browser not to clear out what it stores.
 * @param {Context} context
 */
export function keepSafe({ store, file }) {
  file.follow();
  document.addEventListener("visibilitychange", async () => {
    // A tab that was asleep may have missed news from the others.
    if (!document.hidden) await store.reload();
    file.save();
  });
  const asked = new AbortController();
  const persist = () => {
    if (!store.kept().length) return;
    asked.abort();
    navigator.storage?.persist?.().catch(() => {});
  };
  store.addEventListener("change", persist, { signal: asked.signal });
}
