// What every page has: the learner's work, and their progress.
import "./polyfills.js";
import { watchNotebookLink } from "../../../../site/jupyterlite/notebook-link.js";
import { settleNotebooks } from "../../../../site/jupyterlite/owners.js";
import { unfoldForPrint } from "../lesson/hints.js";
import { offerOffline } from "../offline/panel.js";
import { isAdrift, packagedAs } from "../platform/seat.js";
import { offerMyWork } from "../work/my-work.js";
import { showProgress } from "../work/progress.js";
import { keepSafe } from "../work/saving.js";
import { Store } from "../work/store.js";
import { showTally } from "../work/tally.js";
import { watchForTrouble } from "../work/warning.js";
import { address, fetchUnits, isPresenting } from "./address.js";
import { canRunPython, canRunScripts } from "./browser-support.js";
import { makeContext } from "./context.js";
import { make } from "./dom.js";
import { keepPlaceAcrossLanguages } from "./languages.js";
import { mendTheme } from "./theme.js";

/** If it does not arrive, missing-scripts.js says so. @param {string} name */
function loadScript(name) {
  const src = address(`_static/minefield/${name}.js`);
  document.head.append(make("script", { type: "module", src }));
}

/** @param {(context: import("./context.js").Context) => void} [setUpLesson] */
export async function startPage(setUpLesson) {
  if (!canRunScripts) return;
  mendTheme();
  keepPlaceAcrossLanguages();
  const meta = document.querySelector("meta[name=minefield-unit]");
  const unit = meta?.getAttribute("content") ?? "";
  const fetching = fetchUnits();
  const context = await makeContext(unit, Store.open());
  if (canRunPython) setUpLesson?.(context);
  if (!isPresenting && !isAdrift) {
    offerMyWork(context);
    keepSafe(context);
  }
  if (isPresenting) loadScript("present");
  else watchForTrouble(context);
  unfoldForPrint();
  if (canRunPython) document.body.dataset.live = "yes";
  if (isPresenting || isAdrift) return;

  const units = await fetching;
  const here = units.find(({ name }) => name === unit);
  showProgress(units, context.store);
  if (here) showTally(here, context.store);
  if (!packagedAs) offerOffline();
  await settleNotebooks(context.store);
  const link = document.querySelector("a.notebook-link");
  if (link instanceof HTMLAnchorElement && here)
    watchNotebookLink(link, here, context.store);
}
