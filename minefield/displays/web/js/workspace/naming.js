// The question that asks for the name of a program or a file.
import { make } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { ask, row } from "../work/question.js";
import { LONGEST_NAME, tidied } from "./programs.js";

/**
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.action the label of its button
 * @param {string} question.value what the box holds at first
 * @param {(name: string) => string} question.refuse gives the reason, if there is one
 * @param {AbortSignal} question.signal closes it
 * @returns {Promise<string | undefined>}
 */
export async function askName({ title, action, value, refuse, signal }) {
  const box = make("input", {
    type: "text",
    value,
    maxlength: `${LONGEST_NAME}`,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const answer = async () => {
    const name = tidied(box.value);
    const reason = name ? refuse(name) : tr("Type a name first.");
    if (reason) throw new Error(reason);
    return name;
  };
  const asking = ask(title, [row(make("label", {}, tr("Name"), " ", box))], {
    [action]: answer,
  });
  const dialog = box.closest("dialog");
  box.select();
  signal.addEventListener("abort", () => dialog?.close());
  const name = await asking;
  // Until it closes, nothing behind it can take the focus.
  dialog?.close();
  return signal.aborted ? undefined : name;
}
