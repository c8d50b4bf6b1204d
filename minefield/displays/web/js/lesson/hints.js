// Hints, one at a time; then the puzzle.
import { all, make } from "../shell/dom.js";
import { tr } from "../shell/words.js";

/**
 * @param {HTMLElement} box
 * @param {HTMLElement} [puzzleButton]
 * @param {(count: number) => void} [onOpen] is told how many hints that makes
 */
export function offerHints(box, puzzleButton, onOpen) {
  const hints = all(box, "details.hint");
  const help = puzzleButton ?? tr("Still stuck? Watch it run, or ask your teacher.");
  const stuck = make("p", { class: "stuck" }, help);
  if (!box.dataset.sealed) hints.at(-1)?.after(stuck);
  const steps = [...hints, stuck];
  hints.forEach((hint, place) => {
    steps[place + 1].classList.add("print-only");
    hint.addEventListener("toggle", () => {
      if (!document.body.dataset.printing) {
        steps[place + 1].classList.remove("print-only");
        if (hint.hasAttribute("open")) onOpen?.(place + 1);
      }
    });
  });
}

/** On paper nothing can be unfolded, so unfold it all while printing. */
export function unfoldForPrint() {
  /** @type {HTMLElement[]} */
  let folded = [];
  addEventListener("beforeprint", () => {
    document.body.dataset.printing = "yes";
    folded = all(document, "article details:not([open])");
    for (const details of folded) details.setAttribute("open", "");
  });
  addEventListener("afterprint", () => {
    for (const details of folded) details.removeAttribute("open");
    setTimeout(() => delete document.body.dataset.printing, 100);
  });
}
