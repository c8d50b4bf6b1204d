// What every page has: the learner's work, and their progress.
import "./polyfills.js";
import { watchNotebookLink } from "../../../../site/jupyterlite/notebook-link.js";
import { settleNotebooks } from "../../../../site/jupyterlite/owners.js";
import { unfoldForPrint } from "../lesson/hints.js";
import { offerOffline } from "../offline/panel.js";
import { offerMyWork } from "../work/my-work.js";
import { showProgress } from "../work/progress.js";
import { keepSafe } from "../work/saving.js";
import { Store } from "../work/store.js";
import { watchForTrouble } from "../work/warning.js";
import { fetchUnits } from "./address.js";
import { canRunPython, canRunScripts } from "./browser-support.js";
import { makeContext } from "./context.js";
import { mendTheme } from "./theme.js";

/** @param {(context: import("./context.js").Context) => void} [setUpLesson] */
export async function startPage(setUpLesson) {
  if (!canRunScripts) return;
  mendTheme();
  const meta = document.querySelector("meta[name=minefield-unit]");
  const unit = meta?.getAttribute("content") ?? "";
  const fetching = fetchUnits();
  const context = makeContext(unit, await Store.open());
  if (canRunPython) setUpLesson?.(context);
  offerMyWork(context);
  keepSafe(context);
  watchForTrouble(context);
  unfoldForPrint();
  if (canRunPython) document.body.dataset.live = "yes";

  const units = await fetching;
  showProgress(units, context.store);
  offerOffline();
  await settleNotebooks(context.store);
  const link = document.querySelector("a.notebook-link");
  const here = units.find(({ name }) => name === unit);
  if (link instanceof HTMLAnchorElement && here)
    watchNotebookLink(link, here, context.store);
}
