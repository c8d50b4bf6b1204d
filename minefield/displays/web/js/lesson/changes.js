// The learner's changes to their game. displays/html/changes.py writes the controls.
import { announce } from "../shell/announce.js";
import { make, showTrouble } from "../shell/dom.js";
import { tr } from "../shell/words.js";

/** @typedef {import("../shell/context.js").Sitting} Sitting */

/**
 * Store each choice that is made inside an element.
 * @param {HTMLElement} element @param {Sitting} context @param {() => void} afterwards
 */
export function takeChoices(element, { store, learner }, afterwards) {
  element.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.dataset.of) {
      const { name, value, dataset } = target;
      const change = dataset.of === "task" ? { use: value } : { draft: value };
      store.update(dataset.of ?? "", name, change, learner);
      announce(tr("Your choice is saved."));
    } else if (target instanceof HTMLInputElement && target.closest(".changes")) {
      store.update(
        "switch",
        target.name,
        { draft: target.checked ? target.value : "off" },
        learner,
      );
    } else return;
    afterwards();
  });
}

export class Changes {
  /** @param {Sitting} context @param {() => Promise<unknown>} lookAgain calls `show` */
  constructor(context, lookAgain) {
    this.questions = make("div");
    this.switches = make("div");
    this.summary = make("summary", {}, tr("Your changes"));
    const fold = make("details", {}, this.summary, this.switches);
    this.element = make("div", { class: "versions" }, this.questions, fold);
    const look = () => lookAgain().catch((error) => showTrouble(this.switches, error));
    fold.addEventListener("toggle", () => {
      if (fold.open && !document.body.dataset.printing) look();
    });
    takeChoices(this.element, context, look);
    const { store, signal } = context;
    const refresh = () => {
      this.element.hidden = !store.records.some((r) => r.kind === "listing" && r.draft);
    };
    store.addEventListener("change", refresh, { signal });
    refresh();
  }

  /** @param {{questions: string, switches: string}} html */
  show({ questions, switches }) {
    const focused = this.element.querySelector("button:focus, input:focus");
    this.questions.innerHTML = questions;
    this.switches.innerHTML = switches;
    if (!focused) return;
    const same = this.switches.querySelector(
      `[name="${focused.getAttribute("name")}"]`,
    );
    (same instanceof HTMLElement && same.offsetParent ? same : this.summary).focus();
  }
}
