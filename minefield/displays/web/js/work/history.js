// A record's earlier versions, newest first, and the bound on them.

/** @typedef {import("../python/messages.js").Version} Version */

/** Of passes, of failed checks and of replaced drafts, so none crowds out another. */
export const MOST_OF_A_SORT = 30;
const MOST_CHARACTERS = 1_000_000;

/** @param {Version} version */
const sortOf = ({ why }) => (why === "passed" || why === "checked" ? why : "replaced");

/** @param {Version[]} history */
export const lastOrder = (history) => history[0]?.order ?? 0;

/** @param {Version[]} history @param {string} code @param {string} why @param {number} time */
export const withVersion = (history, code, why, time) =>
  united([{ code, why, order: lastOrder(history) + 1, time }], history);

/**
 * Return the versions of both, within the bound. Every device gets the same answer.
 * @param {Version[]} ours
 * @param {Version[]} theirs
 */
export function united(ours, theirs, most = MOST_OF_A_SORT) {
  const codes = { passed: new Set(), checked: new Set(), replaced: new Set() };
  let characters = 0;
  return [...ours, ...theirs].sort(newestFirst).filter((version, place) => {
    const kept = codes[sortOf(version)];
    if (kept.has(version.code) || kept.size >= most) return false;
    kept.add(version.code);
    characters += version.code.length;
    return place === 0 || characters <= MOST_CHARACTERS;
  });
}

/** @param {Version} a @param {Version} b */
function newestFirst(a, b) {
  const byText = Number(a.code < b.code) - Number(a.code > b.code);
  return b.order - a.order || b.time - a.time || byText;
}
