// The files that a teacher takes away: sheets of points, and feedback.
import { make, offerFile } from "../../../displays/web/js/shell/dom.js";
import { ask, paragraph } from "../../../displays/web/js/work/question.js";
import { counted, keyedButton, section } from "./parts.js";

/** Each kind's button, what it is, and its file. @type {Record<string, string[]>} */
const FILES = {
  sheet: [
    "Save the points",
    "A row for each pupil, for any spreadsheet.",
    "points.csv",
  ],
  moodle: ["Save for Moodle", "In Moodle, open Grades, then Import.", "moodle.csv"],
  canvas: ["Save for Canvas", "In Canvas, open Grades, then Import.", "canvas.csv"],
  feedback: [
    "Save the feedback",
    "A zip, with a text file for each pupil.",
    "feedback.zip",
  ],
  csv: [
    "Save as CSV",
    "A row for each file, with pass or fail for every task.",
    "marks.csv",
  ],
};

/** @param {string[]} gradebooks @param {(kind: string) => unknown} save */
export function savingOf(gradebooks, save) {
  const items = ["sheet", ...gradebooks, "feedback", "csv"].map((kind, place) => {
    const [label, words] = FILES[kind];
    const button = keyedButton(label, kind, () => save(kind), place ? "plain" : "main");
    return make("li", {}, button, make("p", { class: "quiet" }, words));
  });
  return section("Save", "marking-actions marking-saving", items);
}

/** Whether to go on, if some points are still missing. @param {import("./messages.js").Book} book */
export async function isWanted({ questions, lines }) {
  const partial = lines.filter(({ total }) => total.is_partial).length;
  const warnings = [];
  if (questions.length) {
    const count = counted(questions.length, "question");
    warnings.push(`You have not answered ${count} under "Whose are these?".`);
  }
  if (partial) {
    warnings.push(
      `The total will be left out for ${counted(partial, "pupil")}. ` +
        "An answer still waits for you, or for a key.",
    );
  }
  if (!warnings.length) return true;
  const content = warnings.map((words) => paragraph(words));
  return ask("Some points are missing", content, { "Save anyway": async () => true });
}

/**
 * @param {string} kind
 * @param {import("./marker.js").Marker} marker
 * @param {import("./kept.js").Entry[]} files
 * @param {import("./messages.js").Choices} choices
 */
export async function save(kind, marker, files, choices) {
  const filename = `minefield-${FILES[kind][2]}`;
  if (kind === "feedback") {
    const marked = files.map(({ row, attempts }) => ({ row, attempts }));
    const zip = atob(await marker.ask("feedback_zip", { marked, choices }));
    offerFile(
      filename,
      Uint8Array.from(zip, (byte) => byte.charCodeAt(0)),
    );
  } else {
    const rows = files.map(({ row }) => row);
    offerFile(filename, await marker.ask("sheet_text", { kind, rows, choices }));
  }
}
