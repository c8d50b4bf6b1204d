// A pupil's work as SCORM's suspend data: one line of text, with little room.
//
// Version 1 is "minefield-1.SAVE.ROOM.PASSES.LENGTH.CHECKSUM.DATA". DATA is one record
// of JSON a line, deflated, in base 64. The most valuable come first, so that a platform
// which cuts it short loses the least. SAVE is random: Moodle never sends a value twice,
// even if the first try failed. ROOM is where this platform cuts, or 0. PASSES has a tag
// for every task ever passed, so the score is right even where the answers do not fit.
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { fromBase64, toBase64 } from "../shell/base64.js";
import { tr } from "../shell/words.js";
import { randomId } from "../work/descent.js";
import { digest, hash } from "../work/digest.js";
import { portable } from "../work/portable.js";
import { isWork } from "../work/record.js";

/**
 * @typedef {import("../work/record.js").Kept} Kept
 * @typedef {{passes: string[], cutAt: number}} Heading
 * @typedef {Heading & {records: Kept[], isCut: boolean}} Suspended
 */

const VERSION = 1;
const SHAPE = /^minefield-1\.\w*\.(\d+)\.([\w-]*)\.(\d+)\.(\w+)\.([\w-]*)$/;
/** Other kinds are what a pupil wrote, and come first. @type {Record<string, number>} */
const RANKS = { listing: 1, prediction: 2, number: 2, review: 2 };
const UNTOUCHED = 3;
// Code deflates less than this, so a search for what fits need look no further.
const BEST_RATIO = 40;
const MOST_PASSED_OVER = 6;

const NEWER = tr(
  "Your work on the learning platform comes from a newer version of this course.",
);
const DAMAGED = tr("Your work on the learning platform cannot be read.");

/** Four characters for a task's name. @param {string} name */
export function tagOf(name) {
  const number = hash(name);
  return toBase64(Uint8Array.of(number >> 16, number >> 8, number ^ (number >> 24)));
}

/** Whether a pupil should be told if it is left out. @param {Kept} record */
export const isPrecious = (record) => rankOf(record) <= RANKS.listing;

/** @param {Kept} record */
const rankOf = (record) =>
  record.passed || isWork({ ...record, history: [] })
    ? (RANKS[record.kind] ?? 0)
    : UNTOUCHED;

/** Earlier versions stay behind, but for one that is still to be chosen. @param {Kept} record */
function lineOf(record) {
  const other = record.clash && record.history.find(({ why }) => why === "clash");
  const updated = Math.floor(record.updated / 1000) * 1000;
  const history = other ? [other] : [];
  return `${JSON.stringify(portable({ ...record, updated, history }))}\n`;
}

/**
 * Return text of at most `room` characters, and the records that are not in it.
 * @param {Kept[]} records
 * @param {Heading} heading
 * @param {number} room
 */
export function packed(records, { passes, cutAt }, room) {
  const start = `minefield-${VERSION}.${randomId().slice(0, 4)}.${cutAt}`;
  /** @param {{line: string}[]} chosen */
  const textOf = (chosen) => {
    const lines = chosen.map(({ line }) => line).join("");
    const data = toBase64(deflateSync(strToU8(lines)));
    const tags = [...passes].sort().join("");
    return [start, tags, data.length, digest([tags, data]), data].join(".");
  };
  /** @param {{line: string}[]} chosen */
  const fits = (chosen) =>
    chosen.reduce((sum, { line }) => sum + line.length, 0) < room * BEST_RATIO &&
    textOf(chosen).length <= room;

  // The course lends what earlier units made, so the latest work is needed most.
  let waiting = [...records]
    .sort((a, b) => rankOf(a) - rankOf(b) || b.updated - a.updated)
    .map((record) => ({ record, line: lineOf(record) }));
  /** @type {typeof waiting} */
  const chosen = [];
  // One huge record must not keep out all that come after it.
  for (let round = 0; waiting.length && round <= MOST_PASSED_OVER; round++) {
    const count = most(waiting.length, (n) =>
      fits([...chosen, ...waiting.slice(0, n)]),
    );
    chosen.push(...waiting.slice(0, count));
    waiting = waiting.slice(count + 1);
    if (waiting.length && textOf(chosen).length > room * 0.9) break;
  }
  const inside = new Set(chosen.map(({ record }) => record));
  return { text: textOf(chosen), leftOut: records.filter((r) => !inside.has(r)) };
}

/** The largest count up to a limit that is allowed, or 0. @param {number} limit @param {(count: number) => boolean} allows */
function most(limit, allows) {
  if (allows(limit)) return limit;
  let [low, high] = [0, limit];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (allows(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** Throws, in words for the pupil, if it cannot be read. @param {string} text @returns {Suspended} */
export function unpacked(text) {
  const tidy = text.trim();
  if (!tidy) return { records: [], passes: [], cutAt: 0, isCut: false };
  if (Number(/^minefield-(\d+)\./.exec(tidy)?.[1]) > VERSION) throw new Error(NEWER);
  const [, room, tags, length, checksum, data] = SHAPE.exec(tidy) ?? [];
  const isCut = data?.length < Number(length);
  if (!room || (!isCut && checksum !== digest([tags, data]))) throw new Error(DAMAGED);
  try {
    const whole = isCut ? data.slice(0, data.length - (data.length % 4)) : data;
    let lines = "";
    new Inflate((bytes) => {
      lines += strFromU8(bytes);
    }).push(fromBase64(whole), !isCut);
    return {
      records: lines
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
      passes: tags.match(/.{4}/g) ?? [],
      cutAt: isCut ? tidy.length : Number(room),
      isCut,
    };
  } catch {
    throw new Error(DAMAGED);
  }
}
