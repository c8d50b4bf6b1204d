// The buttons that editors have in common.
import { announce } from "../shell/announce.js";
import { button } from "../shell/dom.js";
import { tr } from "../shell/words.js";

/**
 * A Reset that turns into its own undo, until the next edit.
 * @param {import("./editor.js").Editor} editor
 * @param {() => string | Promise<string>} original
 * @param {() => string | undefined} lost what the last reset replaced, if it can be undone
 * @param {() => void} [afterwards]
 */
export function resetButton(editor, original, lost, afterwards) {
  const refresh = () => {
    // Translators: "Reset" puts the starting code back in an editor.
    const label = lost() === undefined ? tr("Reset") : tr("Undo reset");
    if (element.textContent !== label) element.textContent = label;
  };
  const element = button(tr("Reset"), async () => {
    const before = lost();
    const undoing = before !== undefined;
    editor.replace(before ?? (await original()), undoing ? "restore" : "reset");
    refresh();
    announce(undoing ? tr("Your code is back.") : tr("The starting code is back."));
    if (!undoing) afterwards?.();
  });
  refresh();
  return { element, refresh };
}

/**
 * Mark the line of a problem, and offer its mend if it has one.
 * @param {import("./editor.js").Editor} editor
 * @param {Element} report
 * @param {Partial<import("../python/messages.js").Started>} result
 * @param {() => void} retry
 */
export function pointAtProblem(editor, report, { line, mended }, retry) {
  editor.mark("error", line ? [line] : []);
  if (line) editor.reveal(line);
  if (!mended) return;
  const checked = editor.code;
  const mend = button(tr("Fix it for me"), () => {
    // The mend is of the code as it was, so it must not replace later typing.
    if (editor.code === checked) editor.replace(mended);
    editor.view.focus();
    retry();
  });
  report.querySelector(".problem")?.append(mend);
}
