// A multiple-choice question. The build has checked each choice, so this needs no Python.
import { button, make, one } from "../shell/dom.js";
import { tr } from "../shell/words.js";

/** @param {HTMLElement} box @param {import("../shell/context.js").Sitting} context */
export function setUpChoice(box, { store, learner, signal }) {
  const name = box.dataset.question ?? "";
  const choices = [...box.querySelectorAll("input")];
  const solution = box.querySelector("details.solution");
  const status = make("div", { role: "status", class: "task-status" });

  /** @param {HTMLInputElement} [choice] */
  const showVerdict = (choice) => {
    const isRight = Boolean(choice?.dataset.passed);
    status.innerHTML = choice?.dataset.report ?? "";
    delete box.dataset.state;
    if (choice) box.dataset.state = isRight ? "passed" : "failed";
    solution?.classList.toggle("print-only", !isRight);
  };
  const check = () => {
    const choice = choices.find(({ checked }) => checked);
    showVerdict(choice);
    if (!choice) return status.append(make("p", {}, tr("Choose one first.")));
    const passed = choice.dataset.passed ? { passed: choice.value } : {};
    const draft = choice.value;
    store.update("task", name, { draft, checked: draft, ...passed }, learner);
    solution?.setAttribute("open", "");
  };
  const showSaved = () => {
    const saved = store.find("task", name)?.draft?.trim();
    for (const choice of choices) choice.checked = choice.value === saved;
    if (!box.dataset.sealed) showVerdict(choices.find(({ checked }) => checked));
  };

  store.addEventListener("outside", showSaved, { signal });
  showSaved();
  if (box.dataset.sealed) {
    // In a test there is no verdict: to choose is to answer.
    box.addEventListener("change", () => {
      const draft = choices.find(({ checked }) => checked)?.value;
      store.update("task", name, { draft }, learner);
    });
    return;
  }
  const weight = box.closest(".recalls") ? "" : "main";
  const tools = make("div", { class: "tools" }, button(tr("Check"), check, weight));
  one(box, "fieldset").after(tools, status);
  box.addEventListener("change", () => showVerdict());
}
