// The grid of marks, the notes on files, and the class's common mistakes.
import { button, make } from "../../../displays/web/js/shell/dom.js";
import { showAnswers } from "./answers.js";

/** @typedef {import("./messages.js").Marked} Marked */
/** @typedef {import("./messages.js").Column} Column */

/** @type {Record<string, string>} */
const SIGNS = { pass: "✓", fail: "✗" };

/** @param {Marked[]} marked @param {import("./messages.js").Summary} summary */
export function sheetOf(marked, { order, columns, mistakes }) {
  const rows = order.map((place) => marked[place]);
  const notes = rows
    .filter(({ row }) => row.note)
    .map(({ row }) => make("li", {}, make("b", {}, row.file), " ", row.note));
  return [
    make("h2", {}, "Marks"),
    make("p", { class: "quiet" }, "Choose a name or a mark to read the code."),
    grid(rows, columns),
    ...section("The most common mistakes", "marking-mistakes", mistakes.map(mistake)),
    ...section("Files to look at", "marking-notes", notes),
  ];
}

/** @param {string} title @param {string} kind @param {HTMLElement[]} items */
function section(title, kind, items) {
  if (!items.length) return [];
  return [make("h2", {}, title), make("ul", { class: kind }, ...items)];
}

/** @param {Marked[]} rows @param {Column[]} columns */
function grid(rows, columns) {
  const units = [...new Set(columns.map(({ unit }) => unit))].map((unit) => {
    const colspan = String(columns.filter((column) => column.unit === unit).length);
    const label = Number(colspan) > 1 && /^p?\d/.test(unit) ? `Unit ${unit}` : unit;
    return make("th", { colspan, class: "marking-unit" }, label);
  });
  const tasks = columns.map(({ task }) =>
    make("th", { scope: "col", class: "marking-task" }, make("span", {}, task)),
  );
  const learner = make("th", { rowspan: "2", class: "marking-name" }, "Learner");
  const passed = make("th", { rowspan: "2" }, "Passed");
  const head = [make("tr", {}, learner, passed, ...units), make("tr", {}, ...tasks)];
  const table = make(
    "table",
    {},
    make("thead", {}, ...head),
    make("tbody", {}, ...rows.map((marked) => line(marked, columns))),
  );
  const scrolls = { tabindex: "0", role: "region", "aria-label": "The class's marks" };
  return make("div", { class: "marking-grid", ...scrolls }, table);
}

/** @param {Marked} marked @param {Column[]} columns */
function line(marked, columns) {
  const { file, learner, marks, note } = marked.row;
  const name = make(
    "th",
    { scope: "row", class: "marking-name" },
    button(learner, () => showAnswers(marked)),
    make("small", { title: file }, make("bdi", {}, file)),
  );
  const total = make("td", {}, String(marked.passes));
  if (note && marked.attempts.length) total.append(make("b", { title: note }, " !"));
  const span = { colspan: String(columns.length || 1), class: "marking-why" };
  const cells = marked.attempts.length
    ? columns.map(({ task }) => cell(marked, task, marks[task]))
    : [make("td", span, note)];
  return make("tr", { "data-file": file }, name, total, ...cells);
}

/** The name's button reaches the same answers, so a mark is no stop for the Tab key.
 * @param {Marked} marked @param {string} task @param {string | undefined} mark */
function cell(marked, task, mark) {
  if (!mark) return make("td");
  const sign = make("span", { role: "img", "aria-label": mark }, SIGNS[mark]);
  const element = make("td", { "data-task": task, "data-mark": mark }, sign);
  element.title = `${marked.row.learner}: ${task}`;
  element.addEventListener("click", () => showAnswers(marked, task));
  return element;
}

/** @param {import("./messages.js").Mistake} mistake */
function mistake({ task, advice, learners }) {
  const words = advice.split("`").map((w, n) => (n % 2 ? make("code", {}, w) : w));
  return make(
    "li",
    {},
    make("b", { class: "marking-count" }, String(learners.length)),
    make("p", {}, make("b", {}, make("code", {}, task), ": "), ...words),
    make("p", { class: "quiet" }, learners.join(", ")),
  );
}
