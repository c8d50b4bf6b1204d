// What every page has: the learner's work, and their progress.
import { fetchUnits } from "./address.js";
import { makeContext } from "./context.js";
import { all } from "./dom.js";
import { unfoldForPrint } from "./hints.js";
import { offerMyWork } from "./learners.js";
import { watchNotebookLink } from "./notebook-link.js";
import { showProgress } from "./progress.js";
import { Store } from "./store.js";

/** @param {(context: import("./context.js").Context) => void} [enliven] */
export async function startPage(enliven) {
  const meta = document.querySelector("meta[name=minefield-unit]");
  const unit = meta?.getAttribute("content") ?? "";
  const fetching = fetchUnits();
  const context = makeContext(unit, await Store.open());
  enliven?.(context);
  offerMyWork(context);
  unfoldForPrint();
  document.body.dataset.live = "yes";

  const units = await fetching;
  showProgress(units, context.store);
  const link = document.querySelector("a.notebook-link");
  const here = units.find(({ name }) => name === unit);
  if (link instanceof HTMLAnchorElement && here) watchNotebookLink(link, here);
  // Code that scrolls must be in reach of a keyboard.
  for (const code of all(document, ".highlight pre")) {
    if (code.scrollWidth > code.clientWidth || code.closest(".listing"))
      code.tabIndex = 0;
  }
}
