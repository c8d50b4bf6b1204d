// A JupyterLite page belongs to the learner that it opened for.
import { address, TOP } from "../../displays/web/js/shell/address.js";
import { button, make } from "../../displays/web/js/shell/dom.js";
import { tr } from "../../displays/web/js/shell/words.js";
import { saveAll, unitInFront } from "./app.js";
import { showNotice } from "./notice.js";
import { handOver } from "./storage.js";

/** @import { Store } from "../../displays/web/js/work/store.js" */
/** @import { StoredFile } from "./storage.js" */

// The address of a page that asks again; see docs/learning.md.
const ASK_AGAIN = "#older-notebooks";
const LOCALE = globalThis.MINEFIELD_LANGUAGE ?? "en-GB";

/** When the learner changes, put this one's work away and open the next one's. @param {Store} store */
export function followLearner(store) {
  const { id } = store.learner;
  const leave = () => {
    const unit = unitInFront();
    const page = unit ? `notebooks/index.html?path=${unit}.ipynb` : "tree/index.html";
    // JupyterLite would ask about changes that have been saved, or erased.
    addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
    const next = new URL(address(`lite/${page}`));
    if (location.href.split("#")[0] === next.href) location.reload();
    else location.replace(next);
  };
  store.addEventListener("switch", () => {
    const isAway = store.learner.id !== id;
    document.body.toggleAttribute("data-away", isAway);
    const notice = showNotice(tr("Changing learner…"));
    if (!isAway) return notice.remove();
    if (store.erased.includes(id)) return leave();
    saveAll().then(leave, () =>
      showNotice(
        tr("The last learner's notebook could not be saved"),
        tr(
          "It is hidden, and it is not lost yet. Keep this tab open, and switch back to them under My work. Then use File, then Download.",
        ),
      ),
    );
  });
  // A page that the Back button brings back has heard nothing in the meantime.
  addEventListener("pageshow", ({ persisted }) => persisted && store.reload());
}

/**
 * Ask each learner, once, which of the files that have no owner are theirs.
 * @param {StoredFile[]} files
 * @param {Store} store
 */
export async function offerUnclaimed(files, store) {
  const { id, name } = store.learner;
  const key = `minefield-notebooks-asked:${TOP.pathname}:${id}`;
  /** A folder goes whole. @param {StoredFile} file */
  const top = ({ path }) => path.split("/")[0];
  const tops = files.filter((file) => !file.path.includes("/"));
  if (!tops.length || (location.hash !== ASK_AGAIN && localStorage.getItem(key)))
    return;
  const boxes = tops.map(() => make("input", { type: "checkbox" }));
  const rows = tops.map(({ path, last_modified }, n) => {
    const day = new Date(last_modified).toLocaleDateString(LOCALE, {
      dateStyle: "long",
    });
    const words = tr("{file}, last saved on {day}", { file: path, day });
    return make("label", {}, boxes[n], ` ${words}`);
  });
  await new Promise((answered) => {
    const notice = showNotice(
      name
        ? tr("{name}, are any of these yours?", { name })
        : tr("Are any of these yours?"),
      tr(
        "These were saved in this browser before each learner had notebooks of their own. Tick yours. The rest stay here, for their owners.",
      ),
      ...rows,
      button(tr("Carry on"), () => answered(notice.remove()), "main"),
    );
    boxes[0].focus();
  });
  const ticked = tops.filter((_, n) => boxes[n].checked).map(top);
  const theirs = files.filter((file) => ticked.includes(top(file)));
  await handOver(theirs, id);
  localStorage.setItem(key, "yes");
}
