// Step forwards and backwards through a recording of the learner's own code.
import { announce } from "../shell/announce.js";
import { button, make, showTrouble } from "../shell/dom.js";
import { tr, trn } from "../shell/words.js";

/** @import { Checked, Trace } from "../python/messages.js" */
/** @typedef {Omit<Trace, "cases" | "turningPoint">} Recording */

const PACE = 350;

export class Stepper {
  /**
   * @param {import("../shell/context.js").Context} context
   * @param {string} task
   * @param {HTMLElement} opener gets the focus back
   */
  constructor(context, task, opener) {
    this.opener = opener;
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
   * @param {Checked["case"]} failing the case that the last check failed, if it did
   * @param {boolean} [isUnasked] it opens at the step that matters, and takes no focus
   */
  async open(code, failing, isUnasked = false) {
    const recording = make("div");
    this.element.hidden = false;
    this.element.replaceChildren(recording);
    const trace = await this.record(recording, code, failing, isUnasked);
    if (!trace) return;
    const cases = failing
      ? [[failing, tr("the case that failed")], ...trace.cases]
      : trace.cases;
    const options = cases.map(([id, label], place) =>
      make("option", { value: JSON.stringify(id) }, `${place + 1}. ${label}`),
    );
    // The list outlives a recording, so the arrow keys can go on down it.
    const select = make("select", {}, ...options);
    select.onchange = () => this.record(recording, code, JSON.parse(select.value));
    // Translators: the label of a list of cases, such as "1. the case that failed".
    const label = make("label", {}, tr("Watch"), " ", select);
    const top = make("div", { class: "tools" }, label);
    top.append(button(tr("Close"), () => this.leave()));
    recording.before(top);
    if (isUnasked) return;
    /** @type {HTMLElement | null} */ (recording.querySelector(".main"))?.focus();
  }

  /**
   * @param {HTMLElement} place
   * @param {string} code
   * @param {Checked["case"]} chosen
   * @param {boolean} [skipsAhead]
   */
  async record(place, code, chosen, skipsAhead = false) {
    const { python, unit } = this.context;
    clearInterval(this.timer);
    const waiting = make("p", { class: "quiet" }, tr("Recording…"));
    place.replaceChildren(waiting);
    try {
      const trace = await python.call("watch", {
        unit,
        task: this.task,
        code,
        case: chosen,
      });
      // It was closed, or another case was chosen, in the meantime.
      if (!waiting.isConnected) return undefined;
      this.show(place, code, trace, skipsAhead ? trace.turningPoint : 0);
      return trace;
    } catch (error) {
      showTrouble(place, error);
      announce(inWords(place));
      return undefined;
    }
  }

  leave() {
    this.close();
    this.opener.focus();
  }

  /**
   * @param {HTMLElement} place
   * @param {string} code
   * @param {Recording} recording
   * @param {number} first the step to start at
   * @returns {HTMLElement | undefined} what is shown only at the last step
   */
  show(place, code, { steps, pictures, cutShort, problem }, first = 0) {
    clearInterval(this.timer);
    const ending = make("div");
    ending.innerHTML = problem;
    if (cutShort || (!problem && steps.length === 0)) {
      const words = cutShort
        ? trn(
            "The recording stops here, after {n} step. The code had not finished.",
            "The recording stops here, after {n} steps. The code had not finished.",
            steps.length,
          )
        : tr("None of your lines ran in this case.");
      ending.append(make("p", { class: "quiet" }, words));
    }
    if (steps.length === 0) {
      place.replaceChildren(ending);
      announce(inWords(ending));
      return undefined;
    }

    const texts = code.trimEnd().split("\n");
    const lines = texts.map((text) => make("span", {}, `${text}\n`));
    const listing = make(
      "pre",
      {
        class: "stepper-code",
        tabindex: "0",
        role: "group",
        "aria-label": tr("Your code"),
      },
      ...lines,
    );
    const words = make("p", { class: "stepper-words" });
    const variables = make("div", { class: "panels" });
    const max = String(steps.length);
    const slider = make("input", {
      type: "range",
      min: "1",
      max,
      // Translators: a noun: the label of the slider that moves through a recording.
      "aria-label": tr("Step"),
    });
    let now = 0;
    let isPlaying = false;
    /** @param {number} wanted */
    const go = (wanted) => {
      now = Math.min(Math.max(wanted, 0), steps.length - 1);
      const step = steps[now];
      slider.value = String(now + 1);
      lines.forEach((line, n) => {
        line.classList.toggle("now", n === step.line - 1);
      });
      const current = lines[step.line - 1];
      if (current) listing.scrollTop = current.offsetTop - listing.clientHeight / 2;
      const where = { number: now + 1, total: max, line: step.line };
      words.innerHTML = step.words;
      words.prepend(tr("Step {number} of {total}, line {line}.", where), " ");
      variables.innerHTML = step.variables.map((id) => pictures[id]).join("");
      step.variables.forEach((id, n) => {
        const isNew = now > 0 && !steps[now - 1].variables.includes(id);
        variables.children[n].classList.toggle("changed", isNew);
      });
      ending.hidden = now < steps.length - 1;
      if (!ending.hidden) pause();
      // While it plays, steps come faster than they could be spoken.
      if (!isPlaying) tell();
    };
    const tell = () => {
      const changed = [...variables.querySelectorAll(".changed")].map(inWords);
      const line = texts[steps[now].line - 1] ?? "";
      const last = ending.hidden ? "" : inWords(ending);
      announce([words.textContent, line, ...changed, last].join("\n"));
    };
    const pause = () => {
      clearInterval(this.timer);
      isPlaying = false;
      play.textContent = tr("Play steps");
    };
    // Translators: a button that moves through a recording of their code by itself.
    const play = button(tr("Play steps"), () => {
      if (isPlaying) {
        pause();
        return tell();
      }
      if (now === steps.length - 1) go(0);
      isPlaying = true;
      play.textContent = tr("Pause");
      this.timer = setInterval(() => go(now + 1), PACE);
    });
    const next = button(tr("Next"), () => go(now + 1), "main");
    slider.oninput = () => go(Number(slider.value) - 1);
    const back = button(tr("Back"), () => go(now - 1));
    const tools = make("div", { class: "tools" }, back, next, play, slider);
    place.replaceChildren(tools, listing, words, variables, ending);
    go(first);
    return ending;
  }
}

/** Return a variable or a problem as it is to be heard. @param {Element} box */
function inWords(box) {
  const parts = [...box.querySelectorAll("p, .panel > code, [role=img]")];
  return parts
    .map((part) => part.getAttribute("aria-label") ?? part.textContent)
    .join(" ");
}
