// The marking page: takes files, or watches a folder, and keeps the class up to date.
import { announce } from "../../../displays/web/js/shell/announce.js";
import { make, one, showTrouble } from "../../../displays/web/js/shell/dom.js";
import { ask, paragraph } from "../../../displays/web/js/work/question.js";
import { Kept } from "./kept.js";
import { Marker, SEALED } from "./marker.js";
import { counted } from "./parts.js";
import { asBase64, chosenIn, droppedIn, isTable } from "./picking.js";
import { isWanted, save } from "./saving.js";
import { View } from "./view.js";
import { Watch } from "./watch.js";

/** @typedef {import("./picking.js").Picked} Picked */

// Python has the real limits. This one keeps a film out of the memory.
const LARGEST_READ = 30_000_000;

const root = one(document, ".marking");
const status = one(root, ".marking-status");
const working = one(root, ".marking-progress");
/** @type {import("./messages.js").Lesson[]} */
const lessons = JSON.parse(root.dataset.lessons ?? "[]");
const kept = new Kept();
// Work on files is done a piece at a time, in the order that it came.
let queue = Promise.resolve();
// A school may wipe this browser at log-out, and these cannot be worked out again.
let hasUnsavedPoints = false;

const marker = new Marker((doing, part) => {
  one(working, ".marking-doing").textContent = doing;
  const bar = one(working, "progress");
  if (part === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(part));
});
const watch = new Watch(one(root, ".marking-watch"), marker, kept, inTurn, refresh);
const view = new View(root, lessons, kept, {
  decide(answers) {
    for (const [subject, pupil] of answers) kept.set("matches", subject, pupil);
    refresh().catch(complain);
  },
  give(key, points) {
    hasUnsavedPoints = true;
    kept.set("given", key, points);
    refresh().catch(complain);
  },
  choose(folders) {
    kept.set("settings", "chosen", folders);
    refresh().catch(complain);
  },
  dropRoster() {
    kept.delete("settings", "roster");
    refresh().catch(complain);
  },
  async save(kind) {
    if (kind !== "csv" && !(await isWanted(view.book))) return;
    try {
      await save(kind, marker, kept.files, kept.choices(lessons));
      hasUnsavedPoints &&= kind === "csv";
    } catch (error) {
      complain(error);
    }
  },
});

/** @param {unknown} error */
function complain(error) {
  showTrouble(status, error);
  status.scrollIntoView({ block: "nearest" });
}

/** @param {() => Promise<void>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

async function refresh() {
  const hasClass = Boolean(kept.files.length || kept.roster);
  const line = one(root, ".marking-kept");
  line.hidden = kept.isEmpty;
  if (hasClass || watch.isOn) {
    const rows = kept.files.map(({ row }) => row);
    const choices = kept.choices(lessons);
    view.draw(await marker.ask("sum_up", { rows, choices, quiet: watch.quiet() }));
  }
  one(root, ".marking-results").hidden = !hasClass;
  one(line, "p").textContent = kept.isSafe
    ? "This browser keeps your marks and matches until you clear them."
    : "This browser cannot keep the marks. Save them before you leave.";
}

/** Show progress during some work, and then what it came to. @param {() => Promise<void>} work */
function showing(work) {
  return inTurn(async () => {
    root.dataset.state = "marking";
    working.hidden = false;
    status.replaceChildren();
    /** @type {unknown} */
    let trouble;
    /** @param {unknown} error */
    const note = (error) => {
      trouble ??= error;
    };
    await work().catch(note);
    const wasStopped = marker.isStopped && Boolean(trouble);
    marker.isStopped = false;
    if (!watch.isOn) marker.end();
    await refresh().catch(note);
    if (trouble && !wasStopped) showTrouble(status, trouble);
    const count = counted(kept.files.length, "file");
    if (wasStopped) tell(`Stopped before the end, with ${count} marked.`);
    else if (kept.files.length) tell(`Marked ${count}.`);
    else if (!status.childElementCount) tell("There were no files to mark.");
    if (working.contains(document.activeElement))
      one(root, "[data-choose=files]").focus();
    working.hidden = true;
    root.dataset.state = "done";
  });
}

/** @param {string} words */
const tell = (words) => status.append(make("p", {}, words));

/** @param {Picked[]} picked @param {Picked[]} tables */
function add(picked, tables = picked.filter(isTable)) {
  showing(async () => {
    announce("Marking has started.");
    const work = picked.filter((file) => !tables.includes(file));
    if (work.length) {
      await marker.begin();
      for await (const [, entry] of marker.mark(work))
        kept.set("files", entry.row.facts.id, entry);
    }
    if (tables.length > 1)
      throw new Error("There is more than one spreadsheet. Add the class list alone.");
    if (tables.length) await addRoster(tables[0]);
  });
}

/** @param {Picked} picked */
async function opened({ path: filename, file }) {
  marker.report(`Reading ${filename}`);
  if (file && file.size > LARGEST_READ) throw new Error(`${filename} is too large.`);
  const data = file && (await asBase64(file));
  if (data === null) throw new Error(`${filename} cannot be read.`);
  return { filename, data };
}

/** @param {Picked} picked */
async function addKey(picked) {
  const folder = await marker.addKey(await opened(picked));
  const lesson = lessons.find((known) => known.folder === folder);
  if (!lesson) throw new Error(`That key is for ${folder}, which is not on this site.`);
  tell(`The key for ${lesson.title} has been added.`);
  const waiting = kept.files.filter(({ row }) =>
    Object.values(row.marks).includes(SEALED),
  );
  for (const [done, entry] of waiting.entries()) {
    marker.report(`File ${done + 1} of ${waiting.length}`, done / waiting.length);
    kept.set(
      "files",
      entry.row.facts.id,
      await marker.markOne(entry.submission, entry),
    );
  }
}

/** @param {Picked} picked */
async function addRoster(picked) {
  const { filename, data } = await opened(picked);
  const { pupils, refusal } = await marker.ask("class_list", { filename, data });
  if (refusal) throw new Error(refusal);
  kept.set("settings", "roster", { filename, pupils });
  tell(`The class list has ${counted(pupils.length, "pupil")}.`);
}

async function startWatching() {
  const folder = await watch.pick();
  if (folder) showing(() => watch.start(folder));
}

function askToClear() {
  /** @param {boolean} everything */
  const clear = (everything) => async () => {
    watch.stop();
    marker.stop();
    await inTurn(async () => {
      marker.isStopped = hasUnsavedPoints = false;
      kept.clear(everything);
      status.replaceChildren();
      await refresh();
    });
  };
  const words = paragraph(
    "Clearing this class removes its files and its list. Your matches, and the points " +
      "that you gave, are kept for next time. On a shared computer, clear everything.",
  );
  ask("Clear the marks?", [words], {
    "Clear this class": clear(false),
    "Clear everything": clear(true),
  }).then(() => one(root, "[data-choose=files]").focus());
}

/** @param {string} selector @param {() => unknown} action */
function onClick(selector, action) {
  one(root, selector).addEventListener("click", action);
}

for (const input of root.querySelectorAll("input")) {
  if (input.type !== "file") continue;
  onClick(`[data-choose=${input.name}]`, () => input.click());
  input.addEventListener("change", () => {
    const picked = chosenIn(input);
    if (!picked.length && input.name !== "folder") return;
    if (input.name === "key") showing(() => addKey(picked[0]));
    else add(picked, input.name === "roster" ? picked : undefined);
  });
}
onClick("[data-do=stop]", () => marker.stop());
onClick("[data-do=clear]", askToClear);
onClick("[data-do=watch]", startWatching);
onClick("[data-do=unwatch]", () => {
  watch.stop();
  one(root, "[data-do=watch]").focus();
});
one(root, "[data-do=watch]").hidden = !("showDirectoryPicker" in window);

addEventListener("beforeunload", (event) => {
  const isBusy = watch.isOn || root.dataset.state === "marking";
  if (isBusy || hasUnsavedPoints || !(kept.isSafe || kept.isEmpty))
    event.preventDefault();
});

// The whole page takes a drop: one that missed would open the file in its place.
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

inTurn(async () => {
  await kept.open().catch(() => {});
  root.dataset.state = "ready";
  if (kept.files.length || kept.roster)
    showing(async () => marker.report("Opening the marks that this browser kept"));
  else await refresh();
});
