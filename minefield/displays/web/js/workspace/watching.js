// Step through a whole program, and answer it whenever the steps reach a question.
import { Stepper } from "../lesson/stepper.js";
import { Conversation } from "../screen/conversation.js";
import { button, make, one, showTrouble } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { randomId } from "../work/descent.js";

/** @import { Recording } from "../lesson/stepper.js" */

const NOTE = tr("While you watch, your program does not change its files.");

export class ProgramStepper extends Stepper {
  /** @param {string} code @param {Record<string, string>} files */
  async watch(code, files) {
    const { python, store } = this.context;
    const place = make("div", {}, make("p", { class: "quiet" }, tr("Recording…")));
    const close = button(tr("Close"), () => this.leave());
    const note = make("p", { class: "quiet" }, NOTE);
    note.hidden = Object.keys(files).length === 0 && !code.includes("open(");
    this.close();
    this.element.hidden = false;
    this.element.append(make("div", { class: "tools" }, close, note), place);
    const records = store.records.filter(({ kind }) => kind === "number");
    /** @type {string[]} */
    const typed = [];
    const script = { code, files, typed, records, seed: randomId() };
    /** @type {Recording} */
    const whole = { steps: [], pictures: [], cutShort: false, problem: "" };
    try {
      while (place.isConnected) {
        const { prompt, ...turn } = await python.call("watch_program", script);
        if (!place.isConnected) return;
        const first = whole.steps.length;
        extend(whole, turn);
        const ending = this.show(place, code, whole, first);
        if (whole.steps.length) one(place, ".main").focus();
        if (prompt === null || !ending) return;
        // It is out of sight until the last step, like the rest of the ending.
        const conversation = new Conversation();
        ending.append(conversation.element);
        conversation.print(prompt);
        const asking = conversation.ask(prompt, false);
        one(place, ".main").addEventListener("click", () => conversation.box.focus());
        typed.push((await asking) ?? "");
      }
    } catch (error) {
      showTrouble(place, error);
    }
  }
}

/** @param {Recording} whole @param {Recording} turn */
function extend(whole, { steps, pictures, problem }) {
  // A variable is marked as changed when its picture is another, so each is kept once.
  const places = pictures.map((picture) =>
    whole.pictures.includes(picture)
      ? whole.pictures.indexOf(picture)
      : whole.pictures.push(picture) - 1,
  );
  for (const step of steps) {
    whole.steps.push({ ...step, variables: step.variables.map((n) => places[n]) });
  }
  whole.problem = problem;
}
