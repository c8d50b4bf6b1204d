// The grid of marks, for a screen and for paper.
import { make } from "../../../displays/web/js/shell/dom.js";
import { keyedButton } from "./parts.js";

/**
 * @typedef {import("./messages.js").Book} Book
 * @typedef {import("./messages.js").Line} Line
 * @typedef {import("./messages.js").Score} Score
 * @typedef {(pupil: string, task?: string) => void} Show
 * One column: its lesson, its heading, and how to make a pupil's cell in it.
 * @typedef {{group: string, heading: string, isTask?: boolean,
 *   cell: (line: Line) => HTMLElement}} Field
 */

/** @type {Record<string, string>} */
const SIGNS = { pass: "✓", fail: "✗", unmarked: "?", "needs the key": "key" };
// As many as fit across a page, beside the names.
const ON_PAPER = { totals: 9, tasks: 16 };

/** @param {Book} book @param {boolean} hasTasks @param {Show} show */
export function gridOf(book, hasTasks, show) {
  const lines = book.lines.filter(({ files }) => files.length);
  if (!lines.length) return [make("p", {}, "There is no work to show yet.")];
  const fields = book.parts.flatMap((_, place) => [
    ...(book.parts.length > 1 || !hasTasks ? [scoreField(book, place)] : []),
    ...(hasTasks ? taskFields(book, place, show) : []),
  ]);
  const scrolls = { tabindex: "0", role: "region", "aria-label": "The class's marks" };
  const all = table(book, lines, [totalField(book), ...fields], show);
  const waits = lines.some(({ total }) => total.is_partial);
  const words = `Choose a name to read the answers.${
    waits ? " A + shows that an answer still waits for you, or for a key." : ""
  }`;
  return [
    make("div", { class: "marking-grid", "data-key": "grid", ...scrolls }, all),
    make("p", { class: "quiet marking-legend" }, words),
  ];
}

/** Paper cannot scroll, so it gets several tables. @param {Book} book @param {boolean} hasTasks */
export function paperOf(book, hasTasks) {
  const lines = book.lines.filter(({ files }) => files.length);
  const totals = [totalField(book), ...book.parts.map((_, n) => scoreField(book, n))];
  const tasks = book.parts.flatMap((_, place) => taskFields(book, place, () => {}));
  const pages = [
    ...inRuns(totals, ON_PAPER.totals),
    ...inRuns(hasTasks ? tasks : [], ON_PAPER.tasks),
  ];
  return pages.map((fields) =>
    make("div", { class: "marking-table" }, table(book, lines, fields)),
  );
}

/** @param {Field[]} fields @param {number} size */
const inRuns = (fields, size) =>
  fields.flatMap((_, n) => (n % size ? [] : [fields.slice(n, n + size)]));

/** @param {Book} book @returns {Field} */
const totalField = ({ most }) => ({
  group: "Total",
  heading: `of ${most}`,
  cell: ({ total }) => scoreCell(total, "marking-total"),
});

/** @param {Book} book @param {number} place @returns {Field} */
const scoreField = ({ parts }, place) => ({
  group: parts[place].lesson.short,
  heading: `of ${parts[place].most}`,
  cell: ({ scores }) => scoreCell(scores[place], "marking-score"),
});

/** @param {Score} score @param {string} kind */
const scoreCell = ({ points, is_partial }, kind) =>
  make("td", { class: kind }, `${points}${is_partial ? "+" : ""}`);

/** The name's button reaches the same answers, so a mark is no stop for the Tab key.
 * @param {Book} book @param {number} place @param {Show} show @returns {Field[]} */
function taskFields({ parts }, place, show) {
  return parts[place].columns.map(({ task, title, points }) => ({
    group: parts[place].lesson.short,
    heading: points > 1 ? `${title} (${points})` : title,
    isTask: true,
    cell(line) {
      const mark = line.marks[task];
      if (!mark) return make("td");
      const sign = SIGNS[mark]
        ? make("span", { role: "img", "aria-label": mark }, SIGNS[mark])
        : String(line.points[task]);
      const element = make("td", { "data-task": task, "data-mark": mark }, sign);
      element.title = `${line.pupil.name}: ${title}, ${mark}`;
      element.addEventListener("click", () => show(line.pupil.key, task));
      return element;
    },
  }));
}

/** @param {Book} book @param {Line[]} lines @param {Field[]} fields @param {Show} [show] */
function table(book, lines, fields, show) {
  const groups = fields.flatMap(({ group }, n) => {
    if (fields[n - 1]?.group === group) return [];
    const end = fields.findIndex((other, m) => m > n && other.group !== group);
    const colspan = String((end < 0 ? fields.length : end) - n);
    return [make("th", { colspan, class: "marking-unit" }, group)];
  });
  const headings = fields.map(({ heading, isTask }) => {
    const kind = isTask ? "marking-task" : "marking-most";
    return make("th", { scope: "col", class: kind }, make("span", {}, heading));
  });
  const corner = make("th", { rowspan: "2", class: "marking-name" }, "Pupil");
  const paths = new Map(book.files.map(({ id, path }) => [id, path]));
  const names = lines.map(({ pupil }) => pupil.name);
  const rows = lines.map((line) => {
    const { name, key, ids } = line.pupil;
    const path = paths.get(line.files[0]) ?? "";
    const head = make("th", { scope: "row", class: "marking-name" });
    head.append(show ? keyedButton(name, `pupil ${key}`, () => show(key)) : name);
    if (names.indexOf(name) !== names.lastIndexOf(name) || !line.pupil.is_listed) {
      const which = Object.values(ids)[0] ?? path;
      head.append(make("small", { title: which }, make("bdi", {}, which)));
    }
    const cells = fields.map(({ cell }) => cell(line));
    return make("tr", { "data-file": path }, head, ...cells);
  });
  const top = [make("tr", {}, corner, ...groups), make("tr", {}, ...headings)];
  return make("table", {}, make("thead", {}, ...top), make("tbody", {}, ...rows));
}
