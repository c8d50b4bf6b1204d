// Work that comes from a file: whose it is, taking it in, and what no file holds yet.

import { tr } from "../shell/words.js";
import { digest } from "./digest.js";
import { LARGEST_FILE, readUntouched } from "./portable.js";
import { fingerprint, isWork, keeping, merged, upgraded } from "./record.js";
import { amending, isSameName } from "./roster.js";

/**
 * @typedef {import("./portable.js").Contents} Contents
 * @typedef {import("./record.js").Kept} Kept
 * @typedef {import("./roster.js").Learner} Learner
 * @typedef {import("./store.js").Store} Store
 * @typedef {(file: File) => Promise<Contents>} Reader throws if it refuses the file
 */

const MOST_OWNERS = 20;

/** @param {File} file @param {Reader} readTouched @returns {Promise<Contents>} */
export async function readFile(file, readTouched) {
  if (file.size > LARGEST_FILE) {
    throw new Error(
      tr("{file} is over {size} MB, so it is not work.", {
        file: file.name,
        size: LARGEST_FILE / 1e6,
      }),
    );
  }
  const contents = readUntouched(await file.text()) ?? (await readTouched(file));
  if (contents.owners.length) return contents;
  // Version 1 names no owner. Whoever claims this very file is known by it from then on.
  return { ...contents, owners: [digest([contents, file.name, file.lastModified])] };
}

/** @param {Learner} learner @param {Contents} contents */
export const isOwner = (learner, { owners }) =>
  owners.some((owner) => learner.owners.includes(owner));

/** Whether the current learner has neither a name nor any work. @param {Store} store */
export const isUnused = (store) => !store.learner.name && !store.kept().some(isWork);

/**
 * Return who here a file most likely belongs to, and whether that needs no asking. A
 * name is no proof: a class may have two Sams.
 * @param {Contents} contents
 * @param {Store} store
 * @returns {{learner?: Learner, isSure: boolean}}
 */
export function whose(contents, store) {
  const { learner: current, learners } = store;
  /** @param {Learner} learner */
  const isNamed = ({ name }) => isSameName(name, contents.learner);
  if (isOwner(current, contents) && isNamed(current)) {
    return { learner: current, isSure: true };
  }
  const learner =
    learners.find((other) => contents.learner && isNamed(other)) ??
    learners.find((other) => isOwner(other, contents));
  if (learner) return { learner, isSure: false };
  return isUnused(store) ? { learner: current, isSure: true } : { isSure: false };
}

/**
 * Merge records from elsewhere with a learner's. Return those that changed, and the
 * incoming copies of those whose draft here is another.
 * @param {Kept[]} incoming
 * @param {Store} store
 * @param {string} id
 * @param {boolean} keepsOlder someone who imports an older file may want what it had
 */
export async function mergeIn(incoming, store, id, keepsOlder) {
  /** @type {{changed: Kept[], passedOver: Kept[]}} */
  const { changed, passedOver } = { changed: [], passedOver: [] };
  for (const theirs of incoming) {
    const ours = store.find(theirs.kind, theirs.name, id);
    let record = ours ? merged(ours, theirs) : theirs;
    if (ours && record.draft !== ours.draft) record = keeping(record, ours, "import");
    if (theirs.draft && !theirs.blank && record.draft !== theirs.draft) {
      passedOver.push(theirs);
      const isKept = record.history.some(({ code }) => code === theirs.draft);
      if (keepsOlder && !isKept) record = keeping(record, theirs, "file");
    }
    if (ours && essence(record) === essence(ours)) continue;
    // Only "Continue" goes by this time, and a clock that is a year fast would hold it.
    changed.push({ ...record, updated: Math.min(record.updated, store.device.now()) });
  }
  await store.adopt(changed, id);
  return { changed, passedOver };
}

/**
 * Merge in a file's records, and know the file as this learner's from now on.
 * @param {Contents} contents
 * @param {Store} store
 * @param {string} id
 * @param {boolean} keepsOlder
 */
export async function takeIn(contents, store, id, keepsOlder) {
  const incoming = contents.records.map(upgraded);
  // A computer that is wiped each day would otherwise add an owner each day.
  const isFresh = store.kept(id).length === 0;
  const outcome = await mergeIn(incoming, store, id, keepsOlder);
  /** @param {Learner} learner */
  const claim = ({ name, owners, file }) => {
    const all = new Set([...contents.owners, ...(isFresh && !file ? [] : owners)]);
    return { name: name || contents.learner, owners: [...all].slice(0, MOST_OWNERS) };
  };
  await store.move(amending(id, claim), holding(incoming, store, id));
  return outcome;
}

/** @param {Kept} record */
const essence = ({ draft, passed, value, descent, history }) =>
  JSON.stringify([
    draft,
    passed,
    value,
    [...descent].sort(),
    history.map((v) => v.order),
  ]);

/** Note that a file holds these records. @param {Kept[]} records @param {Store} store @param {string} id */
export function holding(records, store, id) {
  const here = store.kept(id).map(printOf);
  return amending(id, ({ held = [] }) => {
    const safe = new Set([...held, ...records.map(printOf)]);
    return { held: here.filter((print) => safe.has(print)) };
  });
}

/** The current learner's work that is in no file. @param {Store} store */
export function unheld(store) {
  const held = new Set(store.learner.held);
  return store.kept().filter((record) => isWork(record) && !held.has(printOf(record)));
}

// The page asks after every key.
/** @type {WeakMap<Kept, string>} */
const prints = new WeakMap();

/** @param {Kept} record */
function printOf(record) {
  const print = prints.get(record) ?? fingerprint(record);
  prints.set(record, print);
  return print;
}
