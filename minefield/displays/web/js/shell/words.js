// The scripts' own words, in the page's language. Each language has its own bundles,
// and the build puts its catalogue in them. too-old.js uses this file, so it has only
// what esbuild can turn into ES5.
/// <reference path="./language.d.ts" />

/** @typedef {Record<string, string | number>} Values */

/** @param {string} text @param {Values} [values] */
function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (place, name) => String(values?.[name] ?? place));
}

/**
 * Translate a whole sentence: `tr("Saved as {name}.", { name })`.
 * @param {string} text @param {Values} [values]
 */
export function tr(text, values) {
  return filled(globalThis.MINEFIELD_WORDS?.messages[text]?.[0] ?? text, values);
}

/**
 * Translate a sentence with a count: `trn("{n} task", "{n} tasks", n)`.
 * @param {string} one @param {string} many @param {number} n @param {Values} [values]
 */
export function trn(one, many, n, values) {
  return filled(
    globalThis.MINEFIELD_WORDS?.messages[one]?.[globalThis.MINEFIELD_WORDS.form(n)] ??
      (n === 1 ? one : many),
    { n: n, ...values },
  );
}
