// A learner's work as the text of a file. Writing it needs no Python, so it works when
// nothing else does, and nor does reading a file that is still as it was written. Any
// other file is read by minefield/course/work.py.
import { digest } from "./digest.js";
import { MOST_OF_A_SORT, united } from "./history.js";

/**
 * @typedef {import("./record.js").Kept} Kept
 * @typedef {import("../python/messages.js").Work} Contents
 */

const FORMAT = "minefield-work";
const VERSION = 2;
// A test holds these to the reader's limits.
export const LARGEST_FILE = 10_000_000;
export const MOST_RECORDS = 5000;

const PARTS = /** @type {const} */ ([
  ...["kind", "name", "updated", "draft", "basis", "blank", "passed", "use", "value"],
  ...[
    "checks",
    "failures",
    "hints",
    "solutions",
    "clash",
    "written",
    "descent",
    "history",
  ],
  ...["title", "deleted"],
]);

/**
 * Return the file, and its records. To keep within what can be imported, it gives up
 * the oldest versions first, and then whole records, the largest first.
 * @param {import("./roster.js").Learner} learner
 * @param {Kept[]} kept
 * @returns {{text: string, records: Kept[], isWhole: boolean}}
 */
export function fileOf(learner, kept, largest = LARGEST_FILE) {
  // A game can save any number of numbers.
  const numbersLast = (/** @type {Kept} */ { kind }) => Number(kind === "number");
  let records = [...kept]
    .sort((a, b) => numbersLast(a) - numbersLast(b) || (a.name < b.name ? -1 : 1))
    .slice(0, MOST_RECORDS)
    .map(portable);
  let most = MOST_OF_A_SORT;
  for (;;) {
    const text = textOf(learner, records);
    if (new Blob([text]).size <= largest || !records.length) {
      const isWhole = most === MOST_OF_A_SORT && records.length === kept.length;
      return { text, records, isWhole };
    }
    const sizes = records.map((r) => JSON.stringify({ ...r, history: [] }).length);
    const size = Math.max(...sizes);
    if (most > 0 && size < largest) {
      most = Math.floor(most * 0.7);
      records = records.map((r) => ({ ...r, history: united(r.history, [], most) }));
    } else {
      records.splice(sizes.indexOf(size), 1);
    }
  }
}

/** @param {string} text @returns {Contents | undefined} unless anything has changed it */
export function readUntouched(text) {
  try {
    const { seal, ...contents } = JSON.parse(text);
    const isOurs = contents.format === FORMAT && contents.version === VERSION;
    return isOurs && seal === digest(contents)
      ? { ...contents, skipped: "" }
      : undefined;
  } catch {
    return undefined;
  }
}

/** @param {import("./roster.js").Learner} learner @param {string} [tag] */
export function filenameOf({ name }, tag = "") {
  const words = `${name} ${tag}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["work"];
  return `minefield-${words.join("-")}.json`;
}

/** @param {import("./roster.js").Learner} learner @param {Kept[]} records */
function textOf({ name, owners }, records) {
  const contents = { format: FORMAT, version: VERSION, learner: name, owners, records };
  return JSON.stringify({ ...contents, seal: digest(contents) }, null, 1);
}

/** @param {Kept} record */
export function portable(record) {
  const parts = PARTS.map((part) => [part, record[/** @type {keyof Kept} */ (part)]]);
  return /** @type {Kept} */ (Object.fromEntries(parts));
}
