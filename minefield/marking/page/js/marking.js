// The marking page: takes files, shows progress, and keeps the class's marks.
import { announce } from "../../../displays/web/js/shell/announce.js";
import {
  make,
  offerFile,
  one,
  showTrouble,
} from "../../../displays/web/js/shell/dom.js";
import { Marker, Stopped } from "./marker.js";
import { chosenIn, droppedIn } from "./picking.js";
import { sheetOf } from "./sheet.js";

const root = one(document, ".marking");
const status = one(root, ".marking-status");
const results = one(root, ".marking-results");
const working = one(root, ".marking-progress");

/** The class, by content, so that a file given twice has one row.
 * @type {Map<string, import("./messages.js").Marked>} */
const marked = new Map();
let csv = "";
// Files that come during marking wait their turn.
let queue = Promise.resolve();

const marker = new Marker((doing, part) => {
  one(working, ".marking-doing").textContent = doing;
  const bar = one(working, "progress");
  if (part === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(part));
});

/** @param {import("./picking.js").Picked[]} picked */
function add(picked) {
  queue = queue.then(() => mark(picked));
}

/** @param {import("./picking.js").Picked[]} picked */
async function mark(picked) {
  root.dataset.state = "marking";
  working.hidden = false;
  status.replaceChildren();
  announce("Marking has started.");
  /** @type {unknown} */
  let trouble;
  try {
    for await (const file of marker.mark(picked)) {
      const attempts = file.attempts.map(({ task, code }) => [task, code]);
      marked.set(JSON.stringify([file.row.file, file.row.learner, attempts]), file);
    }
  } catch (error) {
    trouble = error;
  }
  await showSheet().catch((error) => {
    trouble ??= error;
  });
  tell(trouble);
  if (working.contains(document.activeElement))
    one(root, "[data-choose=files]").focus();
  working.hidden = true;
  root.dataset.state = "done";
}

async function showSheet() {
  const files = [...marked.values()];
  if (files.length) {
    const summary = await marker.sumUp(files);
    csv = summary.csv;
    one(results, ".marking-sheet").replaceChildren(...sheetOf(files, summary));
  }
  results.hidden = !files.length;
}

/** @param {unknown} trouble */
function tell(trouble) {
  const count = `${marked.size} ${marked.size === 1 ? "file" : "files"}`;
  let words = marked.size ? `Marked ${count}.` : "There were no files to mark.";
  if (trouble) words = `Stopped before the end, with ${count} marked.`;
  if (trouble && !(trouble instanceof Stopped)) showTrouble(status, trouble);
  status.append(make("p", {}, words));
}

/** @param {string} selector @param {() => unknown} action */
function onClick(selector, action) {
  one(root, selector).addEventListener("click", action);
}

for (const input of root.querySelectorAll("input")) {
  onClick(`[data-choose=${input.name}]`, () => input.click());
  input.addEventListener("change", () => add(chosenIn(input)));
}
onClick("[data-do=stop]", () => marker.stop());
onClick("[data-do=save]", () => offerFile("minefield-marks.csv", csv));
onClick("[data-do=clear]", () => {
  marked.clear();
  results.hidden = true;
  status.replaceChildren();
  one(root, "[data-choose=files]").focus();
});

// The whole page takes a drop: one that missed would open the file and lose the marks.
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  root.classList.add("marking-over");
});
document.addEventListener("dragleave", () => root.classList.remove("marking-over"));
document.addEventListener("drop", async (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  root.classList.remove("marking-over");
  add(await droppedIn(event.dataTransfer));
});
root.dataset.state = "ready";
