// Run, for a task whose answer is worth trying before it is checked.
import { button, make } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { pointAtProblem } from "./buttons.js";
import { Stage } from "./stage.js";

/**
 * @param {import("./editor.js").Editor} editor
 * @param {import("../shell/context.js").Sitting} context
 * @param {boolean} isWhole whether it is a program, and not a function of its lesson
 * @param {() => void} before
 */
export function offerRun(editor, context, isWhole, before) {
  const stage = new Stage(context, make("div", { class: "cell_output" }));
  const run = async () => {
    before();
    const { code } = editor;
    // What one run saves, the next can load, even if it never ended.
    const { files } = stage;
    const result = await (isWhole
      ? stage.start("run_program", { code, files })
      : stage.start("run", { code, alone: false }));
    pointAtProblem(editor, stage.output, result, run);
  };
  return { stage, run, button: button(tr("Run"), run) };
}
