// A learner has one set of files for all languages, and a lesson's notebook has the same
// address in each. So a translation is stored as NAME.pt-BR.ipynb, and its own JupyterLite
// is shown that file as NAME.ipynb, and the English one as NAME.en.ipynb.

/**
 * One of JupyterLite's tables, which are localForage's.
 * @typedef {object} Table
 * @property {(path: string) => Promise<unknown>} getItem
 * @property {(path: string, value: unknown) => Promise<unknown>} setItem
 * @property {(path: string) => Promise<void>} removeItem
 * @property {(visit: (value: unknown, path: string) => unknown) => Promise<unknown>} iterate
 * @property {() => Promise<void>} clear
 *
 * @typedef {Record<"storage" | "checkpoints", Promise<Table>>} Drive
 */

const TAG = globalThis.MINEFIELD_LANGUAGE;

/** Where a lesson's notebook in this language is stored. @param {string} unit */
export const storedAs = (unit) => (TAG ? `${unit}.${TAG}.ipynb` : `${unit}.ipynb`);

/** @param {Drive} drive @param {string[]} units */
export function keepLanguagesApart(drive, units) {
  // The three names go round in a ring, so that no two files ever meet.
  const ring = units.flatMap((unit) => {
    const names = [`${unit}.ipynb`, storedAs(unit), `${unit}.en.ipynb`];
    return names.map((name, n) => /** @type {const} */ ([name, names[(n + 1) % 3]]));
  });
  const storedNames = new Map(ring);
  const shownNames = new Map(ring.map(([shown, stored]) => [stored, shown]));
  /** @param {string} path */
  const stored = (path) => storedNames.get(path) ?? path;
  /** @param {string} path */
  const shown = (path) => shownNames.get(path) ?? path;
  /** @param {Table} table @returns {Table} */
  const renaming = (table) => ({
    getItem: async (path) => named(await table.getItem(stored(path)), path),
    setItem: (path, value) => table.setItem(stored(path), named(value, stored(path))),
    removeItem: (path) => table.removeItem(stored(path)),
    iterate: (visit) =>
      table.iterate((value, path) => visit(named(value, shown(path)), shown(path))),
    clear: () => table.clear(),
  });
  for (const name of /** @type {const} */ (["storage", "checkpoints"])) {
    Object.defineProperty(drive, name, { value: drive[name].then(renaming) });
  }
}

/** A file holds its own path. A list of checkpoints does not. @param {unknown} value @param {string} path */
const named = (value, path) =>
  Object(value).path
    ? { ...Object(value), path, name: path.replace(/.*\//, "") }
    : value;
