// One learner's code, and what the checker said about it.
import { openDialog } from "../../../displays/web/js/shell/dialog.js";
import { make } from "../../../displays/web/js/shell/dom.js";

/** @param {import("./messages.js").Marked} marked @param {string} [only] a task */
export function showAnswers({ row, attempts }, only) {
  const tasks = (only ? [only] : Object.keys(row.marks)).map((task) => {
    const mark = row.marks[task];
    const verdict = make("b", { "data-mark": mark }, mark);
    const details = make(
      "details",
      {},
      make("summary", {}, make("code", {}, task), " ", verdict),
      ...attempts.filter((attempt) => attempt.task === task).map(report),
    );
    details.open = Boolean(only) || mark === "fail";
    return details;
  });
  const about = make("p", { class: "quiet" }, row.file);
  const note = row.note && !only ? [make("p", {}, row.note)] : [];
  openDialog(row.learner, about, ...note, ...tasks).classList.add("marking-answers");
}

/** @param {import("./messages.js").Attempt} attempt */
function report({ label, code, passed, text, printed }) {
  const parts = [
    make("p", { class: "panel-label" }, `${label}: ${passed ? "passes" : "fails"}`),
    make("pre", { class: "printed marking-code", tabindex: "0" }, numbered(code)),
  ];
  if (!passed) parts.push(make("pre", { class: "marking-message" }, text));
  if (printed) {
    parts.push(
      make("p", { class: "panel-label" }, "It printed"),
      make("pre", { class: "printed", tabindex: "0" }, printed),
    );
  }
  return make("div", { class: `report ${passed ? "report-passed" : ""}` }, ...parts);
}

/** @param {string} code */
function numbered(code) {
  return code
    .split("\n")
    .flatMap((line, n) => (line.trim() ? `${String(n + 1).padStart(3)}  ${line}` : []))
    .join("\n");
}
