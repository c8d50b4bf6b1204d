// A question that wants an answer before its code can be run.
import { all, button, make, one } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { setUpExample } from "./example.js";

/** @param {HTMLElement} box @param {import("../shell/context.js").Sitting} context */
export function setUpPrediction(box, context) {
  const { store, learner, signal } = context;
  const name = box.dataset.name ?? "";
  const answer = /** @type {HTMLDetailsElement} */ (one(box, ".answer"));
  const choices = /** @type {HTMLInputElement[]} */ (all(box, "input"));
  const verdict = make("p", { class: "prediction-verdict", "aria-live": "polite" });
  // An answer is stored in English, so that every language knows it.
  const texts = choices.map(
    ({ dataset, parentElement }) => dataset.english ?? parentElement?.textContent ?? "",
  );
  const right = Number(one(box, "fieldset").dataset.right);

  /** A choice that the lesson no longer offers is asked again. */
  const reveal = () => {
    const record = store.find("prediction", name, learner);
    const chosen = record ? texts.indexOf(record.draft ?? "") : -1;
    if (chosen < 0 || !commit.isConnected) return;
    choices[chosen].checked = true;
    verdict.textContent =
      chosen === right
        ? tr("You were right.")
        : tr("Not this time. Here is what happens.");
    choices[right].parentElement?.classList.add("right");
    for (const choice of choices) choice.disabled = true;
    answer.classList.remove("print-only");
    answer.open = true;
    commit.remove();
    setUpExample(one(box, ".cell"), context);
  };
  const lockIn = () => {
    const chosen = choices.findIndex((choice) => choice.checked);
    if (chosen < 0) {
      verdict.textContent = tr("Choose one first. A guess is fine.");
      return;
    }
    const draft = texts[chosen];
    const passed = chosen === right ? draft : null;
    store.update("prediction", name, { draft, passed }, learner);
    reveal();
    one(answer, "summary").focus({ preventScroll: true });
  };
  const commit = button(tr("Lock in my answer"), lockIn, "main");
  answer.classList.add("print-only");
  answer.before(make("div", { class: "tools" }, commit, verdict));
  // Firefox refills a form after a reload, whoever filled it in.
  for (const choice of choices) choice.checked = choice.disabled = false;
  store.addEventListener("outside", reveal, { signal });
  reveal();
}
