// A learner's own programs and their files, as records in the store.
//
// A program's name is an id, so that its title can change. Nothing is ever removed: a
// deleted record is marked, so that it can come back, and an import cannot revive it.

import { tr } from "../shell/words.js";
import { randomId } from "../work/descent.js";
import { digest } from "../work/digest.js";

/** @typedef {import("../work/record.js").Kept} Kept */

// A test holds these to running/folder.py.
export const MOST_FILES = 10;
export const LONGEST_FILE = 20_000;
export const LONGEST_NAME = 60;
const FORBIDDEN = [...'/\\:*?"<>|'];

/** @param {string} text */
export const tidied = (text) =>
  [...text.normalize().replace(/\s+/g, " ").trim()].slice(0, LONGEST_NAME).join("");

/** @param {string} a @param {string} b */
export const isSame = (a, b) => a.toLowerCase() === b.toLowerCase();

/** @param {Kept} file */
export const nameOf = ({ name }) => name.slice(name.indexOf("/") + 1);

export class Programs {
  /** @param {import("../work/store.js").Store} store @param {string} learner */
  constructor(store, learner) {
    this.store = store;
    this.learner = learner;
  }

  /** Each with a label that no other has, though two devices chose one title. */
  list(deleted = false) {
    const records = this.store
      .kept(this.learner)
      .filter((r) => r.kind === "program" && Boolean(r.deleted) === deleted)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    /** @type {string[]} */
    const labels = [];
    for (const { title } of records)
      labels.push(unused(title || tr("No name"), labels));
    return records
      .map((record, n) => ({ id: record.name, label: labels[n], record }))
      .sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }));
  }

  /** The id of the one that was changed last. */
  get latest() {
    return this.list().sort((a, b) => b.record.updated - a.record.updated)[0]?.id;
  }

  /** @param {string} id */
  find(id) {
    return this.store.find("program", id, this.learner);
  }

  /** @param {string} title */
  titled(title) {
    return this.list().find(({ label }) => isSame(label, title))?.id;
  }

  /** @param {string} id @param {import("../work/record.js").Change} change */
  update(id, change) {
    this.store.update("program", id, change, this.learner);
  }

  /** @param {string} title */
  create(title, id = randomId()) {
    // With this said outright, a later edit on one device outranks a deletion on another.
    this.update(id, { title, deleted: false });
    return id;
  }

  /**
   * Return the program that a link names, which is made if need be. Its id comes from
   * the name, so it is one program on every device, and still that one if renamed.
   * @param {string} title
   */
  linked(title) {
    const id = `named-${digest(title.toLowerCase())}`;
    const known = this.titled(title);
    if (known) return known;
    if (!this.find(id)) return this.create(title, id);
    return this.find(id)?.deleted ? this.create(title) : id;
  }

  /** @param {string} id */
  filesOf(id, deleted = false) {
    return this.store
      .kept(this.learner)
      .filter(({ kind, name }) => kind === "file" && name.startsWith(`${id}/`))
      .filter((file) => Boolean(file.deleted) === deleted)
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  /** @param {string} id @returns {Record<string, string>} */
  textsOf(id) {
    return Object.fromEntries(this.filesOf(id).map((f) => [nameOf(f), f.draft ?? ""]));
  }

  /** @param {string} id @param {string} name @param {import("../work/record.js").Change} change */
  updateFile(id, name, change) {
    this.store.update("file", `${id}/${name}`, change, this.learner);
  }

  /**
   * Return what stores the files of one run, each time that it reports them. Only its
   * own changes are stored, so an edit that the learner makes meanwhile stays.
   * @param {string} id
   * @returns {(files: Record<string, string>) => void}
   */
  following(id) {
    let last = new Map(Object.entries(this.textsOf(id)));
    const written = new Set();
    return (files) => {
      const now = new Map(Object.entries(files));
      for (const [name, draft] of now) {
        if (last.get(name) === draft) continue;
        const stored = this.store.find("file", `${id}/${name}`, this.learner);
        // A game may write with every key, and only what it first found is a version.
        const isOwn = written.has(name) && stored?.draft === last.get(name);
        const because = isOwn ? undefined : "written";
        this.updateFile(id, name, { draft, deleted: false, because });
        written.add(name);
      }
      for (const name of last.keys()) {
        if (!now.has(name)) this.updateFile(id, name, { deleted: true });
      }
      last = now;
    };
  }
}

/** @param {string} title @param {string[]} taken */
export function unused(title, taken) {
  let label = title;
  for (let n = 2; taken.some((other) => isSame(other, label)); n++) {
    label = `${title} (${n})`;
  }
  return label;
}

/** Return why a file cannot have a name, if it cannot. @param {string} name */
export function faultIn(name) {
  if (/\.py$/i.test(name)) {
    return tr(
      "A program is one file of Python. Its other files hold text, so their names cannot end in .py.",
    );
  }
  if (/^\.|\p{Cc}/u.test(name) || FORBIDDEN.some((sign) => name.includes(sign))) {
    return tr(
      "A file's name cannot start with a dot, or have any of these in it: {signs}",
      { signs: FORBIDDEN.join(" ") },
    );
  }
  return "";
}
