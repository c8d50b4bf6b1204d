// A question that wants an answer before its code can be run.
import { all, button, make, one } from "../shell/dom.js";
import { setUpExample } from "./example.js";

/** @param {HTMLElement} box @param {import("../shell/context.js").Context} context */
export function setUpPrediction(box, context) {
  const answer = /** @type {HTMLDetailsElement} */ (one(box, ".answer"));
  const choices = /** @type {HTMLInputElement[]} */ (all(box, "input"));
  const verdict = make("p", { class: "prediction-verdict", "aria-live": "polite" });
  const commit = button(
    "Lock in my answer",
    () => {
      const chosen = choices.findIndex((choice) => choice.checked);
      if (chosen < 0) {
        verdict.textContent = "Choose one first. A guess is fine.";
        return;
      }
      const right = Number(one(box, "fieldset").dataset.right);
      verdict.textContent =
        chosen === right ? "You called it." : "Not this time. Here is what happens.";
      choices[right].parentElement?.classList.add("right");
      for (const choice of choices) choice.disabled = true;
      answer.classList.remove("print-only");
      answer.open = true;
      one(answer, "summary").focus({ preventScroll: true });
      commit.remove();
      setUpExample(one(box, ".cell"), context);
    },
    "main",
  );
  answer.classList.add("print-only");
  answer.before(make("div", { class: "tools" }, commit, verdict));
}
