// An example that can be edited and run in place.

import { button, make, one } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { pointAtProblem, resetButton } from "./buttons.js";
import { Editor } from "./editor.js";
import { Stage } from "./stage.js";

/** @param {HTMLElement} cell @param {import("../shell/context.js").Sitting} context */
export function setUpExample(cell, context) {
  const input = one(cell, ".cell_input");
  const code = one(input, "pre").textContent?.trimEnd() ?? "";
  const output =
    cell.querySelector(".cell_output") ?? make("div", { class: "cell_output" });
  const files = JSON.parse(cell.dataset.files ?? "{}");
  const stage = new Stage(context, /** @type {HTMLElement} */ (output));
  const run = async () => {
    const result = await stage.start("run", { code: editor.code, alone: false, files });
    pointAtProblem(editor, stage.output, result, run);
  };
  let shown = code;
  /** @type {string | undefined} */
  let lost;
  const editor = new Editor({
    code,
    label: tr("An example to edit and run"),
    onReach: context.warmUp,
    onSubmit: run,
    onEdit(text, because) {
      lost = because === "reset" && shown !== code ? shown : undefined;
      shown = text;
      reset.element.hidden = false;
      reset.refresh();
    },
  });
  const reset = resetButton(
    editor,
    () => code,
    () => lost,
  );
  reset.element.hidden = true;
  const tools = make("div", { class: "tools" }, button(tr("Run"), run), reset.element);
  input.classList.add("print-only");
  input.after(editor.element, tools, output);
}
