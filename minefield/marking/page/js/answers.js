// One pupil's code, and what the checker said about it.
import { openDialog } from "../../../displays/web/js/shell/dialog.js";
import { button, make } from "../../../displays/web/js/shell/dom.js";

/** @typedef {import("./messages.js").File} File */
/** @typedef {import("./messages.js").Attempt} Attempt */

/** @type {Record<string, string>} */
const VERDICTS = { pass: ": passes", fail: ": fails" };

/**
 * @param {string} name
 * @param {(File & {attempts: Attempt[]})[]} files
 * @param {{task: string, title: string, mark: string}[]} tasks a lone one is open
 * @param {(file: File) => unknown} move asks whose a file is
 */
export function showAnswers(name, files, tasks, move) {
  const folds = tasks.map(({ task, title, mark }) => {
    const verdict = make("b", { "data-mark": mark }, mark);
    const details = make("details", {}, make("summary", {}, title, " ", verdict));
    for (const { path, attempts } of files) {
      const from = files.length > 1 ? ` (${path})` : "";
      details.append(
        ...attempts.filter((a) => a.task === task).map((a) => report(a, from)),
      );
    }
    details.open = tasks.length === 1 || mark === "fail";
    return details;
  });
  const about = files.map((file) => {
    const change = button("Not theirs", () => {
      dialog.close();
      move(file);
    });
    const words = make("p", { class: "quiet" }, `${file.path} ${file.note}`);
    return make("div", { class: "tools marking-file" }, words, change);
  });
  const dialog = openDialog(name, ...about, ...folds);
  dialog.classList.add("marking-answers");
}

/** @param {Attempt} attempt @param {string} from */
function report({ label, code, mark, text, printed }, from) {
  const passed = mark === "pass";
  const parts = [
    make("p", { class: "panel-label" }, `${label}${VERDICTS[mark] ?? ""}${from}`),
    mark === "unmarked"
      ? make("p", { class: "marking-words" }, code)
      : make("pre", { class: "printed marking-code", tabindex: "0" }, numbered(code)),
  ];
  if (mark === "fail") parts.push(make("pre", { class: "marking-message" }, text));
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
