// The scripts' own words, in the page's language. Each language has its own bundles,
// and the build puts its catalogue in them.

/**
 * @typedef {{messages: Record<string, string[]>, form: (n: number) => number}} Words
 * @typedef {Record<string, string | number>} Values
 */
/** @type {Words | undefined} */
const words = Object(globalThis).MINEFIELD_WORDS;

/** @param {string} text @param {Values} values */
const filled = (text, values) =>
  text.replace(/\{(\w+)\}/g, (place, name) => String(values[name] ?? place));

/**
 * Translate a whole sentence: `tr("Saved as {name}.", { name })`.
 * @param {string} text @param {Values} [values]
 */
export const tr = (text, values = {}) =>
  filled(words?.messages[text]?.[0] ?? text, values);

/**
 * Translate a sentence with a count: `trn("{n} task", "{n} tasks", n)`.
 * @param {string} one @param {string} many @param {number} n @param {Values} [values]
 */
export const trn = (one, many, n, values = {}) =>
  filled(words?.messages[one]?.[words.form(n)] ?? (n === 1 ? one : many), {
    n,
    ...values,
  });
