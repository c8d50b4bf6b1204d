// A folder that is looked at again and again, for the files that have changed.

/** @typedef {{path: string, file: File}} Picked */

const MOST_ENTRIES = 5000;

export class Folder {
  /** By path: how to tell a change, and when the last one was. @type {Map<string, {stamp: string, time: number}>} */
  #seen = new Map();
  #hasLooked = false;
  /** Changed, but not yet dealt with, as when Python failed. @type {Set<string>} */
  #waiting = new Set();
  /** Half written, so to be read again, even if they look the same. @type {Set<string>} */
  unread = new Set();

  /** @param {FileSystemDirectoryHandle} handle */
  constructor(handle) {
    this.handle = handle;
  }

  /** @returns {Promise<Picked[]>} a file that has gone is not among them */
  async changes() {
    const room = { entries: MOST_ENTRIES };
    const found = await walk(this.handle, this.handle.name, room);
    if (room.entries < 0)
      throw new RangeError("That folder holds too much. Choose one class's folder.");
    const changed = found.filter(({ path, file }) => {
      const stamp = `${file.lastModified} ${file.size}`;
      if (this.#seen.get(path)?.stamp === stamp)
        return this.unread.has(path) || this.#waiting.has(path);
      this.#waiting.add(path);
      // A drive's clock may be wrong, so it is believed only for what came before.
      const time = Math.min(Date.now(), this.#hasLooked ? Infinity : file.lastModified);
      this.#seen.set(path, { stamp, time });
      return true;
    });
    this.#hasLooked = true;
    return changed;
  }

  /** @param {string} path @param {boolean} wasWhole */
  done(path, wasWhole) {
    if (wasWhole) this.unread.delete(path);
    else this.unread.add(path);
  }

  /** All the changes have been dealt with. */
  settle() {
    this.#waiting.clear();
  }

  /** @param {string} path @returns {number | undefined} */
  minutesSince(path) {
    const seen = this.#seen.get(path);
    return seen && Math.floor((Date.now() - seen.time) / 60_000);
  }
}

/**
 * @param {any} folder TypeScript does not know that a folder can be listed
 * @param {string} path
 * @param {{entries: number}} room
 * @returns {Promise<Picked[]>}
 */
async function walk(folder, path, room) {
  const found = [];
  for await (const [name, entry] of folder.entries()) {
    if (--room.entries < 0) break;
    const inside = `${path}/${name}`;
    const reading =
      entry.kind === "file"
        ? entry.getFile().then((/** @type {File} */ file) => [{ path: inside, file }])
        : walk(entry, inside, room);
    // One that is being replaced just now will be there next time.
    found.push(reading.catch(() => []));
  }
  return (await Promise.all(found)).flat();
}
