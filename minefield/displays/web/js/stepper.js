// Step forwards and backwards through a recording of the learner's own code.
import { button, make, showTrouble } from "./dom.js";

/**
 * @typedef {{line: number, words: string, variables: number[]}} Step
 * @typedef {{cases: [unknown, string][], steps: Step[], pictures: string[],
 *   cutShort: boolean, problem: string}} Trace
 */

const PACE = 350;

export class Stepper {
  /** @param {import("./context.js").Context} context @param {string} task */
  constructor(context, task) {
    this.context = context;
    this.task = task;
    this.element = make("div", { class: "stepper", hidden: "" });
    this.timer = 0;
  }

  close() {
    clearInterval(this.timer);
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  /**
   * @param {string} code
   * @param {unknown} failing the case that the last check failed, if it did
   * @param {unknown} chosen
   */
  async open(code, failing, chosen = failing) {
    const { python, unit } = this.context;
    clearInterval(this.timer);
    this.element.hidden = false;
    this.element.replaceChildren(make("p", { class: "quiet" }, "Recording…"));
    try {
      /** @type {Trace} */
      const trace = await python.call("watch", {
        unit,
        task: this.task,
        code,
        case: chosen,
      });
      const cases = failing
        ? [[failing, "the case that failed"], ...trace.cases]
        : trace.cases;
      const options = cases.map(([id, label], place) =>
        make("option", { value: JSON.stringify(id) }, `${place + 1}. ${label}`),
      );
      const select = make("select", {}, ...options);
      if (chosen) select.value = JSON.stringify(chosen);
      select.onchange = () => this.open(code, failing, JSON.parse(select.value));
      const top = make("div", { class: "tools" }, make("label", {}, "Watch ", select));
      top.append(button("Close", () => this.leave()));
      this.element.replaceChildren(top);
      this.show(code, trace);
    } catch (error) {
      showTrouble(this.element, error);
    }
  }

  leave() {
    this.close();
    this.element.closest(".task")?.querySelector("button")?.focus();
  }

  /** @param {string} code @param {Trace} trace */
  show(code, { steps, pictures, cutShort, problem }) {
    const ending = make("div");
    ending.innerHTML = problem;
    if (cutShort || (!problem && steps.length === 0)) {
      const words = cutShort
        ? `The recording stops here, after ${steps.length} steps. The code had not finished.`
        : "None of your lines ran in this case.";
      ending.append(make("p", { class: "quiet" }, words));
    }
    if (steps.length === 0) return this.element.append(ending);

    const texts = code.trimEnd().split("\n");
    const lines = texts.map((text) => make("span", {}, `${text}\n`));
    const listing = make("pre", { class: "stepper-code", tabindex: "0" }, ...lines);
    const words = make("p", { class: "stepper-words", "aria-live": "polite" });
    const variables = make("div", { class: "panels" });
    const max = String(steps.length);
    const slider = make("input", {
      type: "range",
      min: "1",
      max,
      "aria-label": "Step",
    });
    let now = 0;
    /** @param {number} wanted */
    const go = (wanted) => {
      now = Math.min(Math.max(wanted, 0), steps.length - 1);
      const step = steps[now];
      slider.value = String(now + 1);
      lines.forEach((line, place) => {
        line.classList.toggle("now", place === step.line - 1);
      });
      const current = lines[step.line - 1];
      if (current) listing.scrollTop = current.offsetTop - listing.clientHeight / 2;
      words.innerHTML = `Step ${now + 1} of ${max}, line ${step.line}. ${step.words}`;
      variables.innerHTML = step.variables.map((id) => pictures[id]).join("");
      step.variables.forEach((id, place) => {
        const isNew = now > 0 && !steps[now - 1].variables.includes(id);
        variables.children[place].classList.toggle("changed", isNew);
      });
      ending.hidden = now < steps.length - 1;
      if (!ending.hidden) pause();
    };
    const pause = () => {
      clearInterval(this.timer);
      play.textContent = "Play";
    };
    const play = button("Play", () => {
      if (play.textContent === "Pause") return pause();
      if (now === steps.length - 1) go(0);
      play.textContent = "Pause";
      this.timer = setInterval(() => go(now + 1), PACE);
    });
    const next = button("Next", () => go(now + 1), "main");
    slider.oninput = () => go(Number(slider.value) - 1);
    const back = button("Back", () => go(now - 1));
    const tools = make("div", { class: "tools" }, back, next, play, slider);
    this.element.append(tools, listing, words, variables, ending);
    go(0);
    next.focus();
  }
}
