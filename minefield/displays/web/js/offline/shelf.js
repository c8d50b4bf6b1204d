// The copies of the site that this device keeps, in one cache. Pages write to it, and the
// service worker reads. A file is stored under its path and its hash, so two copies share
// whatever did not change, and a copy only counts once `current` names it.

/**
 * @typedef {object} Copy
 * @property {string} edition which build of the site
 * @property {Record<string, string>} [languages] the edition of each one that it has
 * @property {boolean} notebooks whether it has JupyterLite too
 * @property {Record<string, string>} files each path's hash
 */

/**
 * Which copy a page or a worker began with. No name means the network.
 * @typedef {{client: string, name: string, time: number}} Pin
 */

/** A request with this header is for the server itself, never for a copy. */
export const FRESH = "Minefield-Fresh";

/** A file's path, as part of an address. @param {string} path */
export const escaped = (path) => path.split("/").map(encodeURIComponent).join("/");

/** What comes before a language's paths. @param {string} language */
export const folderOf = (language) => (language === "en" ? "" : `${language}/`);

/** A copy that does not name its languages is English. @param {Copy} [copy] */
export const editionsIn = (copy) =>
  copy ? (copy.languages ?? { en: copy.edition }) : {};

export class Shelf {
  /** @param {URL} root the top of the site. One shelf holds every language. */
  constructor(root) {
    this.root = root;
    this.cacheName = `minefield-offline-1:${root.pathname}`;
  }

  /** @param {string} path @param {string} hash */
  key(path, hash) {
    return `${this.root}${escaped(path)}?${hash}`;
  }

  /** Reading never makes the cache. @param {string} path @param {string} hash */
  file(path, hash) {
    return caches.match(this.key(path, hash), { cacheName: this.cacheName });
  }

  open() {
    return caches.open(this.cacheName);
  }

  /**
   * Notes are small values beside the files: "current", "wish", "copy" and "pin".
   * @param {string} kind
   * @returns {Promise<any>}
   */
  async read(kind, name = "") {
    return (await this.file(`.${kind}`, name))?.json();
  }

  /** @param {string} kind @param {unknown} value */
  async write(kind, value, name = "") {
    const note = new Response(JSON.stringify(value));
    await (await this.open()).put(this.key(`.${kind}`, name), note);
  }

  /** @param {string} kind */
  async forget(kind, name = "") {
    await (await this.open()).delete(this.key(`.${kind}`, name));
  }

  /** @returns {Promise<Copy | undefined>} */
  async current() {
    const name = await this.read("current");
    return name && this.read("copy", name);
  }

  /** @returns {Promise<Pin[]>} */
  async pins() {
    const cache = await this.open();
    const notes = await cache.matchAll(this.key(".pin", ""), { ignoreSearch: true });
    return Promise.all(notes.map((note) => note.json()));
  }

  /** Pages opened from now on get this copy. Its files must all be here. @param {Copy} copy */
  async switchTo(copy) {
    const name = `${copy.edition}-${copy.notebooks ? "all" : "pages"}`;
    // A page that opens at this very moment has read the old name, but has no pin yet.
    const old = await this.read("current");
    await this.write("copy", copy, name);
    await this.write("current", name);
    await this.tidy([name, old]);
  }

  /** Drop whatever no copy in use needs. @param {string[]} spared names of copies */
  async tidy(spared) {
    const pins = await this.pins();
    const needed = new Set([this.key(".current", ""), this.key(".wish", "")]);
    for (const name of new Set([...spared, ...pins.map((pin) => pin.name)])) {
      /** @type {Copy | undefined} */
      const copy = name ? await this.read("copy", name) : undefined;
      needed.add(this.key(".copy", name));
      for (const [path, hash] of Object.entries(copy?.files ?? {})) {
        needed.add(this.key(path, hash));
      }
    }
    const cache = await this.open();
    for (const { url } of await cache.keys()) {
      const isPin = url.startsWith(this.key(".pin", ""));
      if (!isPin && !needed.has(url)) await cache.delete(url);
    }
  }

  clear() {
    return caches.delete(this.cacheName);
  }
}
