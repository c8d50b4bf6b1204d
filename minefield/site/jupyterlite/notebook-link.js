// JupyterLite opens its stored copy of a notebook, however old. Offer the new one.
import { address } from "../../displays/web/js/shell/address.js";
import { openDialog } from "../../displays/web/js/shell/dialog.js";
import { button, make } from "../../displays/web/js/shell/dom.js";
import { tr } from "../../displays/web/js/shell/words.js";
import { storedAs } from "./languages.js";
import { notebookIn, readFile, setAside } from "./storage.js";

/**
 * @param {HTMLAnchorElement} link
 * @param {import("../../displays/web/js/shell/address.js").Unit} unit
 * @param {import("../../displays/web/js/work/store.js").Store} store
 */
export async function watchNotebookLink(link, unit, store) {
  const path = storedAs(unit.name);
  let isStale = false;
  const look = async () => {
    isStale = false;
    const { id } = store.learner;
    const file = await readFile(id, path).catch(() => undefined);
    const edition = notebookIn(file).metadata?.minefield?.edition;
    if (id === store.learner.id) isStale = Boolean(file) && edition !== unit.edition;
  };
  const take = async () => {
    await setAside(store.learner.id, path);
    // The browser may have kept the site's old notebook too.
    await fetch(address(`lite/files/${unit.name}.ipynb`), { cache: "reload" })
      .then((response) => response.blob())
      .catch(() => {});
    location.assign(link.href);
  };
  const ask = () => {
    const dialog = openDialog(
      tr("This lesson has changed"),
      make(
        "p",
        {},
        tr(
          "Your browser has a notebook of an older version. In the new one, run an exercise's cell and your saved answer comes back. The old notebook is kept too, under File, then Open.",
        ),
      ),
      make(
        "div",
        { class: "tools" },
        button(tr("Take the new notebook"), take, "main"),
        button(tr("Open my old one"), () => location.assign(link.href)),
      ),
    );
    store.addEventListener("switch", () => dialog.close(), { once: true });
  };
  link.addEventListener("click", (event) => {
    if (!isStale) return;
    event.preventDefault();
    ask();
  });
  store.addEventListener("switch", look);
  await look();
  if (isStale && location.hash === "#new-notebook") ask();
}
