// The file that a learner's work saves itself to, where the browser allows that.

import { tr } from "../shell/words.js";
import { randomId } from "./descent.js";
import { holding, isOwner, readFile, takeIn } from "./files.js";
import { fileOf } from "./portable.js";
import { amending } from "./roster.js";

/**
 * Only Chromium has the permissions, so TypeScript does not know them.
 * @typedef {FileSystemFileHandle & Partial<Record<"queryPermission" | "requestPermission",
 *   (options: {mode: string}) => Promise<PermissionState>>>} Handle
 */
/**
 * "locked" needs the learner's leave, which a browser forgets when its last tab closes.
 * @typedef {{state: "none" | "saved" | "locked" | "failed", name?: string,
 *   words?: string}} Status
 */

const PAUSE = 1500;
const WRITING = { mode: "readwrite" };

/** Fires "change" when its status does. */
export class LinkedFile extends EventTarget {
  /** @type {Status} */
  status = { state: "none" };
  /** By the name that a learner knows each by. @type {Map<string, Handle>} */
  #handles = new Map();
  #saving = Promise.resolve();
  #timer = 0;

  /**
   * @param {import("./store.js").Store} store
   * @param {import("./files.js").Reader} read a notebook leaves such files to the pages
   */
  constructor(
    store,
    read = () => Promise.reject(new Error(tr("It has been changed."))),
  ) {
    super();
    this.store = store;
    this.read = read;
  }

  /** Save now, and soon after every change. */
  follow() {
    let { id } = this.store.learner;
    this.store.addEventListener("switch", () => {
      if (this.#timer) this.save(id);
      ({ id } = this.store.learner);
      this.#report({ state: "none" });
      this.save();
    });
    this.store.addEventListener("change", () => {
      if (!this.store.learner.file && this.status.state === "none") return;
      // Steady typing must not put it off for ever.
      this.#timer ||= setTimeout(() => this.save(), PAUSE);
    });
    this.save();
  }

  /** @param {string} id @param {Handle | undefined} handle nothing, to stop */
  async link(id, handle) {
    const file = handle && randomId();
    if (file) this.#handles.set(file, handle);
    // Without a database, the link lasts as long as the page.
    await this.store.database.keepFile(id, handle).catch(() => {});
    await this.store.move(amending(id, () => ({ file })));
    await this.save();
  }

  /** Ask for leave to write. The browser asks only straight after a press. */
  async unlock() {
    const handle = await this.#handleOf(this.store.learner);
    await handle?.requestPermission?.(WRITING).catch(() => {});
    await this.save();
  }

  /** Take in whatever another device has put in the file, and then write it. */
  save(id = this.store.learner.id) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const save = async () => {
      const status = await this.#save(id);
      if (id === this.store.learner.id) this.#report(status);
    };
    const locks = globalThis.navigator?.locks;
    const name = `${this.store.device.name} file`;
    // Tabs take turns, where the browser lets them.
    const inTurn = () => locks?.request(name, save).catch(save) ?? save();
    this.#saving = this.#saving.then(inTurn);
    return this.#saving;
  }

  /** @param {string} id @returns {Promise<Status>} */
  async #save(id) {
    const { store } = this;
    const find = () => store.learners.find((learner) => learner.id === id);
    const handle = await this.#handleOf(find());
    if (!handle) return { state: "none" };
    const { name } = handle;
    try {
      const leave = (await handle.queryPermission?.(WRITING)) ?? "granted";
      if (leave !== "granted") return { state: "locked", name };
      const file = await handle.getFile();
      const before = file.size ? await this.#takeIn(file, find()) : "";
      const learner = find();
      if (!learner) return { state: "none" };
      const { text, records, isWhole } = fileOf(learner, store.kept(id));
      if (text !== before) {
        // The browser writes a copy, and swaps it in when it is whole.
        const stream = await handle.createWritable();
        await stream.write(text);
        await stream.close();
        await store.move(holding(records, store, id));
      }
      const words = isWhole ? "" : tr("It is full, so it lacks some of your work.");
      return { state: "saved", name, words };
    } catch (error) {
      const isOurs = error instanceof Error && !(error instanceof DOMException);
      const words = isOurs
        ? error.message
        : tr("Check that its drive is there, and not full.");
      return { state: "failed", name, words };
    }
  }

  /**
   * A file that cannot be read whole, or is now another's, is never written over.
   * @param {File} file
   * @param {import("./roster.js").Learner | undefined} learner
   */
  async #takeIn(file, learner) {
    const contents = await readFile(file, this.read);
    if (contents.skipped) throw new Error(contents.skipped);
    if (!learner || !isOwner(learner, contents)) {
      throw new Error(tr("It now holds somebody else's work."));
    }
    await takeIn(contents, this.store, learner.id, false);
    return file.text();
  }

  /** @param {import("./roster.js").Learner | undefined} learner */
  async #handleOf(learner) {
    if (!learner?.file) return undefined;
    const handle =
      this.#handles.get(learner.file) ??
      (await this.store.database.fileOf(learner.id).catch(() => undefined));
    if (handle) this.#handles.set(learner.file, handle);
    return /** @type {Handle | undefined} */ (handle);
  }

  /** @param {Status} status */
  #report(status) {
    this.status = status;
    this.dispatchEvent(new Event("change"));
  }
}
