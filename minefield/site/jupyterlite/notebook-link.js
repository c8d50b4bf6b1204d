// JupyterLite opens its stored copy of a notebook, however old. Offer the new one.
import { openDB } from "idb";
import { ROOT } from "../../displays/web/js/shell/address.js";
import { openDialog } from "../../displays/web/js/shell/dialog.js";
import { button, make } from "../../displays/web/js/shell/dom.js";

// JupyterLite's own database.
const NOTEBOOKS = `JupyterLite Storage - ${ROOT.pathname}lite/`;
const FILES = "files";

async function openNotebooks() {
  const known = await indexedDB.databases();
  if (!known.some(({ name }) => name === NOTEBOOKS)) return undefined;
  const database = await openDB(NOTEBOOKS);
  if (database.objectStoreNames.contains(FILES)) return database;
  database.close();
  return undefined;
}

/** @param {import("../../displays/web/js/shell/address.js").Unit} unit */
async function isStale(unit) {
  const database = await openNotebooks();
  const stored = await database?.get(FILES, `${unit.name}.ipynb`);
  database?.close();
  return stored && stored.content?.metadata?.minefield?.edition !== unit.edition;
}

/** Move the stored copy aside, so that the site's shows through. @param {string} unit */
async function setAside(unit) {
  const database = await openNotebooks();
  const stored = await database?.get(FILES, `${unit}.ipynb`);
  if (database && stored) {
    const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-");
    const path = `${unit}-old-${time}.ipynb`;
    await database.put(FILES, { ...stored, name: path, path }, path);
    await database.delete(FILES, `${unit}.ipynb`);
  }
  database?.close();
}

/** @param {HTMLAnchorElement} link @param {import("../../displays/web/js/shell/address.js").Unit} unit */
export async function watchNotebookLink(link, unit) {
  if (!(await isStale(unit).catch(() => false))) return;
  const ask = () => {
    const take = async () => {
      await setAside(unit.name);
      location.assign(link.href);
    };
    openDialog(
      "This lesson has changed",
      make(
        "p",
        {},
        "Your browser has a notebook of an older version. In the new one, run an " +
          "exercise's cell and your saved answer comes back. The old notebook is kept " +
          "too, under File, then Open.",
      ),
      make(
        "div",
        { class: "tools" },
        button("Take the new notebook", take, "main"),
        button("Open my old one", () => location.assign(link.href)),
      ),
    );
  };
  link.addEventListener("click", (event) => {
    event.preventDefault();
    ask();
  });
  if (location.hash === "#new-notebook") ask();
}
