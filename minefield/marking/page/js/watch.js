// Keeps the class up to date from the folder that pupils' work saves itself to.
import { one } from "../../../displays/web/js/shell/dom.js";
import { Folder } from "./folder.js";

const POLL = 2000;
// The room is drawn this often, though nothing has changed, as the minutes pass.
const REDRAW = 30_000;
// And this often while a long run of changes is still being marked.
const MEANWHILE = 1500;

export class Watch {
  /** @type {Folder | undefined} */
  #folder;
  /** The path on the drive of each file that is being watched, by its id. @type {Map<string, string>} */
  #sources = new Map();
  #drawnAt = 0;

  /**
   * @param {HTMLElement} element
   * @param {import("./marker.js").Marker} marker
   * @param {import("./kept.js").Kept} kept
   * @param {(work: () => Promise<void>) => Promise<void>} inTurn
   * @param {() => Promise<void>} refresh
   */
  constructor(element, marker, kept, inTurn, refresh) {
    this.element = element;
    this.marker = marker;
    this.kept = kept;
    this.inTurn = inTurn;
    this.refresh = refresh;
  }

  get isOn() {
    return Boolean(this.#folder);
  }

  /** @returns {Promise<FileSystemDirectoryHandle | undefined>} */
  pick() {
    // Only Chromium has it, so TypeScript does not know it.
    const picking = Object(window).showDirectoryPicker({ id: "class", mode: "read" });
    return picking.catch(() => undefined);
  }

  /** Mark all that is there, and then go on looking. @param {FileSystemDirectoryHandle} handle */
  async start(handle) {
    const folder = new Folder(handle);
    this.#folder = folder;
    this.#sources.clear();
    try {
      await this.marker.begin();
      this.element.hidden = false;
      this.#say(`Watching ${handle.name}.`);
      // What an earlier visit kept may have been checked by older tests.
      await this.#look(folder, false);
    } catch (error) {
      this.stop();
      throw error;
    }
    this.#follow(folder);
  }

  stop() {
    this.#folder = undefined;
    this.element.hidden = true;
    this.inTurn(async () => {
      if (!this.isOn) this.marker.end();
    });
  }

  /** The minutes since each file changed, by its id. */
  quiet() {
    const folder = this.#folder;
    if (!folder) return null;
    const times = [...this.#sources].map(([id, path]) => [
      id,
      folder.minutesSince(path),
    ]);
    return Object.fromEntries(times.filter(([, minutes]) => minutes !== undefined));
  }

  /** @param {Folder} folder */
  async #follow(folder) {
    const { name } = folder.handle;
    for (let began = performance.now(); this.#folder === folder; ) {
      await new Promise((wake) => setTimeout(wake, began + POLL - performance.now()));
      began = performance.now();
      try {
        await this.inTurn(() => this.#look(folder, true));
        const stale = [...folder.unread].join(", ");
        const note = ` These cannot be read now, and keep their last marks: ${stale}`;
        if (this.#folder === folder) this.#say(`Watching ${name}.${stale && note}`);
      } catch (error) {
        const words = error instanceof DOMException ? "" : Object(error).message;
        this.#say(`${words || `${name} cannot be read.`} The page will try again.`);
      }
    }
  }

  /** @param {Folder} folder @param {boolean} trustsEarlier */
  async #look(folder, trustsEarlier) {
    if (this.#folder !== folder) return;
    const { kept } = this;
    const changed = await folder.changes();
    /** @param {string} path */
    const at = (path) => kept.files.filter(({ row }) => row.file === path);
    /** @param {string} path */
    const earlier = (path) => (trustsEarlier ? at(path)[0] : undefined);
    if (changed.length) this.#drawnAt = performance.now();
    const marking = changed.length ? this.marker.mark(changed, earlier) : [];
    for await (const [source, entry] of marking) {
      const { file, facts } = entry.row;
      const sound = at(file).find(({ row }) => row.facts.is_readable);
      // A file that is half written will soon be whole.
      const now = facts.is_readable ? entry : (sound ?? entry);
      if (now === entry) {
        for (const { row } of at(file)) {
          kept.delete("files", row.facts.id);
          this.#sources.delete(row.facts.id);
        }
        kept.set("files", facts.id, entry);
      }
      this.#sources.set(now.row.facts.id, source);
      folder.done(source, now === entry);
      if (this.#folder !== folder) break;
      await this.#drawAfter(MEANWHILE);
    }
    folder.settle();
    await this.#drawAfter(changed.length ? 0 : REDRAW);
  }

  /** @param {number} pause since it was last drawn */
  async #drawAfter(pause) {
    if (performance.now() - this.#drawnAt < pause) return;
    await this.refresh();
    this.#drawnAt = performance.now();
  }

  /** @param {string} words */
  #say(words) {
    const place = one(this.element, ".marking-watching");
    if (place.textContent !== words) place.textContent = words;
  }
}
