// A "Try this" whose goal can be checked, by playing the learner's whole program.
import { button, make, showTrouble } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { findCause } from "./advice.js";

/** @param {HTMLElement} box @param {import("../shell/context.js").Sitting} context */
export function setUpGoal(box, context) {
  const { python, store, unit } = context;
  const task = box.dataset.goal ?? "";
  const status = make("div", { role: "status", class: "task-status" });
  const check = async () => {
    delete box.dataset.state;
    status.replaceChildren(make("p", { class: "quiet" }, tr("Checking…")));
    try {
      const { records } = store;
      const result = await python.call("check_goal", { unit, task, records });
      status.innerHTML = result.html;
      box.dataset.state = result.passed ? "passed" : "failed";
      if (result.canSearch) await findCause(box, status, task, context, () => true);
    } catch (error) {
      showTrouble(status, error);
    }
  };
  const tools = make("div", { class: "tools" }, button(tr("Check my program"), check));
  const solution = box.querySelector("details");
  if (solution) solution.before(tools, status);
  else box.append(tools, status);
}
