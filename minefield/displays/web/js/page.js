// Brings a page to life. Without this script, it is still a complete lesson.
import { fetchUnits } from "./address.js";
import { makeContext } from "./context.js";
import { all } from "./dom.js";
import { enlivenExample } from "./example.js";
import { Exercise } from "./exercise.js";
import { enlivenGame } from "./game.js";
import { unfoldForPrint } from "./hints.js";
import { offerMyWork } from "./learners.js";
import { Listing } from "./listing.js";
import { watchNotebookLink } from "./notebook-link.js";
import { enlivenPrediction } from "./prediction.js";
import { showProgress } from "./progress.js";
import { Store } from "./store.js";

const unit = document
  .querySelector("meta[name=minefield-unit]")
  ?.getAttribute("content");
const fetching = fetchUnits();
const store = await Store.open();
const context = makeContext(unit ?? "", store);

for (const box of all(document, "[data-exercise]")) new Exercise(box, context);
for (const box of all(document, ".prediction")) enlivenPrediction(box, context);
// A task has one editor, the learner's, so an example inside one stays a picture.
for (const cell of all(document, ".cell:not(.predicted, .task .cell)"))
  enlivenExample(cell, context);
for (const box of all(document, ".game")) enlivenGame(box, context);
for (const box of all(document, ".listing")) new Listing(box, context);
// Code that scrolls must be in reach of a keyboard.
for (const code of all(document, ".highlight pre")) {
  if (code.scrollWidth > code.clientWidth || code.closest(".listing"))
    code.tabIndex = 0;
}
offerMyWork(context);
unfoldForPrint();
document.body.dataset.live = "yes";

const units = await fetching;
showProgress(units, store);
const link = document.querySelector("a.notebook-link");
const here = units.find(({ name }) => name === unit);
if (link instanceof HTMLAnchorElement && here) watchNotebookLink(link, here);
