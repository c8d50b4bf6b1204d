// A task whose answer is code: write it, check it, keep it.

import { button, make, one, showTrouble } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { findCause } from "./advice.js";
import { pointAtProblem, resetButton } from "./buttons.js";
import { Editor } from "./editor.js";
import { offerHints } from "./hints.js";
import { Puzzle } from "./puzzle.js";
import { Stepper } from "./stepper.js";
import { offerRun } from "./trying.js";
import { beforeReset, earlierVersions } from "./versions.js";

const NO_PUZZLE = '{"head": "", "lines": []}';

/** @param {string} code @param {string} other */
const isAlike = (code, other) => code.replace(/\s/g, "") === other.replace(/\s/g, "");

export class Exercise {
  /** @param {HTMLElement} box @param {import("../shell/context.js").Sitting} context */
  constructor(box, context) {
    this.box = box;
    this.context = context;
    this.name = box.dataset.exercise ?? "";
    const given = one(box, ".starter");
    this.given = given.querySelector("pre")?.textContent ?? "";
    // In a sealed test there is nothing here to check against.
    const isSealed = Boolean(box.dataset.sealed);
    this.earlier = box.dataset.continues?.split(" ") ?? [];
    /**
     * The case that failed last, to watch first.
     * @type {import("../python/messages.js").Checked["case"]}
     */
    this.failing = null;
    /** Each piece of code whose fix they have unfolded. @type {Set<string>} */
    this.fixesSeen = new Set();
    this.editor = new Editor({
      code: this.saved,
      label: tr("Your code for {task}", { task: box.dataset.title ?? this.name }),
      onReach: context.warmUp,
      onSubmit: () => (isSealed ? this.trying?.run() : this.check()),
      onEdit: (draft, because) => this.onEdit(draft, because),
    });
    this.reset = resetButton(
      this.editor,
      () => this.starter,
      () => beforeReset(this.record),
    );
    this.status = make("div", { role: "status", class: "task-status" });
    const watch = button(tr("Watch it run"), () =>
      this.stepper.open(this.code, this.failing),
    );
    /** @type {Stepper} */
    this.stepper = new Stepper(context, this.name, watch);
    this.puzzle = new Puzzle(JSON.parse(box.dataset.puzzle ?? NO_PUZZLE), (isOpen) => {
      this.editor.element.hidden = this.reset.element.hidden = isOpen;
      context.warmUp();
    });
    const tools = make(
      "div",
      { class: "tools" },
      ...(isSealed ? [] : [button(tr("Check"), () => this.check(), "main"), watch]),
      this.reset.element,
    );
    given.classList.add("print-only");
    given.after(this.editor.element, this.puzzle.element, tools);
    const versions = earlierVersions(
      context,
      "task",
      () => this.name,
      (code) => this.bringBack(code),
    );
    tools.after(this.status, this.stepper.element);
    if (box.dataset.runs || isSealed) {
      this.trying = offerRun(this.editor, context, Boolean(box.dataset.runs), () => {
        this.stepper.close();
        this.showSaved();
      });
      tools.prepend(this.trying.button);
      tools.after(this.trying.stage.element);
    }
    box.append(versions);
    // The puzzle is the solution, so a site without solutions has none.
    offerHints(box, box.dataset.puzzle ? this.puzzle.toggle : undefined, (hints) => {
      const all = hints + this.fixesSeen.size;
      if (all > (this.record?.hints ?? 0)) this.save({ hints: all });
    });
    const { store, signal } = context;
    store.addEventListener("outside", () => this.refresh(), { signal });
    const follow = () => this.record?.draft === undefined && this.refresh();
    if (this.earlier.length) store.addEventListener("change", follow, { signal });
    this.showSaved();
  }

  /** A stage of a program starts from the learner's own latest stage. */
  get starter() {
    const { store, learner } = this.context;
    const stages = this.earlier.map((name) => store.find("task", name, learner));
    return stages.map((r) => r?.passed || r?.draft).find(Boolean) ?? this.given;
  }

  get saved() {
    const { draft = this.starter, blank } = this.record ?? {};
    // A draft that is only the starter may be another language's.
    const isStale = blank && !this.earlier.length && !isAlike(draft, this.given);
    return isStale ? this.given : draft;
  }

  get record() {
    return this.context.store.find("task", this.name, this.context.learner);
  }

  get code() {
    return this.puzzle.isOpen ? this.puzzle.code : this.editor.code;
  }

  /** @param {import("../work/record.js").Change} change */
  save(change) {
    this.context.store.update("task", this.name, change, this.context.learner);
  }

  /** @param {string} code */
  bringBack(code) {
    if (this.puzzle.isOpen) this.puzzle.show(false);
    this.editor.replace(code, "restore");
    this.editor.view.focus();
    this.showSaved();
  }

  /** @param {string} draft @param {string} [because] */
  onEdit(draft, because) {
    const blank = isAlike(draft, this.starter);
    this.save({ draft, blank, because });
    this.reset.refresh();
    this.editor.mark("error", []);
    if (this.box.dataset.state === "passed") this.showSaved();
  }

  /** Follow another tab, a notebook or an import. */
  refresh() {
    this.reset.refresh();
    const code = this.saved;
    const isPassed = this.record?.passed === code;
    if (
      code === this.editor.code &&
      isPassed === (this.box.dataset.state === "passed")
    ) {
      return;
    }
    this.editor.load(code);
    this.stepper.close();
    this.showSaved();
  }

  showSaved() {
    const passed = this.record?.passed;
    delete this.box.dataset.state;
    this.status.replaceChildren();
    if (passed === this.editor.code) {
      this.box.dataset.state = "passed";
      this.status.append(
        make("p", { class: "quiet" }, tr("You have passed this one.")),
      );
    } else if (passed) {
      const back = button(tr("Bring it back"), () => this.bringBack(passed));
      this.status.append(
        make("p", { class: "quiet" }, tr("A version that passed is kept."), " ", back),
      );
    }
  }

  async check() {
    if (this.status.ariaBusy === "true") return;
    const { python, unit } = this.context;
    const { code } = this;
    delete this.box.dataset.state;
    this.stepper.close();
    this.trying?.stage.clear();
    // Once it is checked, this stage no longer follows the one before.
    if (this.earlier.length && !this.record?.draft && code) this.save({ draft: code });
    this.status.ariaBusy = "true";
    this.status.replaceChildren(make("p", { class: "quiet" }, tr("Checking…")));
    try {
      const result = await python.call("check", { unit, task: this.name, code });
      if (result.passed) this.keep(code);
      else this.save({ checked: code });
      this.failing = result.case;
      this.status.innerHTML = result.html;
      this.box.dataset.state = result.passed ? "passed" : "failed";
      if (code === this.editor.code) {
        pointAtProblem(this.editor, this.status, result, () => this.check());
      }
      if (result.canSearch) void this.advise(code);
    } catch (error) {
      this.save({ checked: code });
      showTrouble(this.status, error);
      this.box.dataset.state = "failed";
    } finally {
      this.status.ariaBusy = "false";
    }
  }

  /** @param {string} code as it was checked */
  async advise(code) {
    const { box, status, name, context } = this;
    const isCurrent = () => code === this.code && !context.signal.aborted;
    const advice = await findCause(box, status, name, context, isCurrent);
    if (!advice) return;
    if (advice.lines.length && code === this.editor.code) {
      this.editor.mark("error", advice.lines);
      this.editor.reveal(advice.lines[0]);
    }
    const countOnce = () => {
      if (document.body.dataset.printing || this.fixesSeen.has(code)) return;
      this.fixesSeen.add(code);
      this.save({ hints: (this.record?.hints ?? 0) + 1 });
    };
    status.querySelector("details.fix")?.addEventListener("toggle", countOnce);
    if (advice.watch && this.stepper.element.hidden) {
      const words = tr(
        "Below, your code is paused in the case that failed. Press Back to see how it got there.",
      );
      status.querySelector(".report-help")?.append(make("p", {}, words));
      await this.stepper.open(code, this.failing, true);
    }
  }

  /** @param {string} passed */
  keep(passed) {
    if (this.puzzle.isOpen) {
      this.puzzle.show(false);
      this.editor.replace(passed, "puzzle");
    }
    this.save({ checked: passed, passed, use: "passed" });
  }
}
