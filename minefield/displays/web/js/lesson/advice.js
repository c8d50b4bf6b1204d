// After a verdict of "Not yet", look for the cause, without holding anything up.
import { make } from "../shell/dom.js";
import { tr } from "../shell/words.js";

/** @import { Advice } from "../python/messages.js" */

/**
 * The report comes with advice that a proof may replace, so that waits out of sight.
 * @param {HTMLElement} box the task's card
 * @param {HTMLElement} status holds the report
 * @param {string} task
 * @param {import("../shell/context.js").Context} context
 * @param {() => boolean} isCurrent whether the code is still what was checked
 * @returns {Promise<Advice | undefined>} nothing, if it was dropped
 */
export async function findCause(box, status, task, { python, unit }, isCurrent) {
  const help = status.querySelector(".report-help");
  if (!help) return undefined;
  const first = help.innerHTML;
  const words = tr("Looking for the cause…");
  help.replaceChildren(make("p", { class: "quiet", "aria-hidden": "true" }, words));
  // A screen reader then hears what is added, and not the whole report again.
  status.ariaAtomic = "false";
  const solutions = Boolean(box.querySelector("details.solution"));
  const isWanted = () => help.isConnected && isCurrent();
  try {
    // Each call is short, so anything else that the learner asks for goes between two.
    while (isWanted()) {
      const advice = await python.call("advise", { unit, task, solutions });
      if (advice && isWanted()) {
        help.innerHTML = advice.html;
        return advice;
      }
    }
    help.replaceChildren();
  } catch {
    help.innerHTML = first;
  } finally {
    help.setAttribute("data-searched", "");
  }
  return undefined;
}
