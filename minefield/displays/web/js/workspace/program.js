// The program that is open: its editor, its buttons, its output and its files.
import { pointAtProblem } from "../lesson/buttons.js";
import { Editor } from "../lesson/editor.js";
import { Stage } from "../lesson/stage.js";
import { earlierVersions } from "../lesson/versions.js";
import { offerPackage } from "../sharing/package.js";
import { shareCode } from "../sharing/share.js";
import { button, make, showTrouble } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { Files } from "./files.js";
import { ProgramStepper } from "./watching.js";

const WAITING = tr("Press Run, and what your program prints or draws appears here.");
const EMPTY = tr('Write some code first. For example: print("Hello")');

export class OpenProgram {
  /**
   * @param {import("../shell/context.js").Sitting} context its signal closes the program
   * @param {import("./programs.js").Programs} programs
   * @param {string} id
   * @param {string} firstTitle for a program that has no record until it is written in
   */
  constructor(context, programs, id, firstTitle) {
    this.context = context;
    this.programs = programs;
    this.id = id;
    this.firstTitle = firstTitle;
    this.isAsRun = false;
    this.runs = 0;
    this.editor = new Editor({
      code: this.saved,
      label: tr("Your program"),
      onReach: context.warmUp,
      onSubmit: () => this.run(),
      onEdit: (draft, because) => this.save(draft, because),
    });
    const output = make(
      "section",
      { class: "workspace-output", "aria-label": tr("Output") },
      make("p", { class: "quiet" }, WAITING),
    );
    this.stage = new Stage(context, output, () => this.setRunning(false));
    this.running = button(tr("Run"), () => this.run(), "main");
    this.stopping = button(tr("Stop"), () => this.stop());
    this.stopping.disabled = true;
    const watching = this.action(tr("Watch it run"), async () => this.watch());
    this.stepper = new ProgramStepper(context, "", watching);
    this.news = make("div", { role: "status" });
    const versions = earlierVersions(
      context,
      "program",
      () => id,
      (code) => {
        this.editor.replace(code, "restore");
        this.editor.view.focus();
      },
    );
    const sending = make(
      "span",
      { class: "workspace-sending" },
      this.action(tr("Download"), () => this.download()),
      this.action(tr("Share"), async () =>
        shareCode(this.editor.code, programs.textsOf(id), context.signal),
      ),
    );
    this.element = make(
      "div",
      {},
      this.editor.element,
      make("div", { class: "tools" }, this.running, this.stopping, watching, sending),
      this.news,
      this.stepper.element,
      output,
      versions,
      new Files(context, programs, id, () => this.begin()).element,
    );
    const { store, signal } = context;
    store.addEventListener("outside", () => this.editor.load(this.saved), { signal });
    signal.addEventListener("abort", () => {
      this.stepper.close();
      this.editor.view.destroy();
    });
  }

  get saved() {
    return this.programs.find(this.id)?.draft ?? "";
  }

  get title() {
    return this.programs.find(this.id)?.title ?? this.firstTitle;
  }

  begin() {
    if (!this.programs.find(this.id)) this.programs.create(this.firstTitle, this.id);
  }

  /** @param {string} draft @param {string} [because] */
  save(draft, because) {
    this.begin();
    // The first change after a run keeps what was run, as a version.
    if (this.isAsRun) because = "run";
    this.isAsRun = false;
    this.programs.update(this.id, { draft, because });
    this.news.replaceChildren();
  }

  /** @param {string} label @param {() => Promise<unknown>} act */
  action(label, act) {
    return button(label, () => {
      if (this.hasCode()) act().catch((error) => showTrouble(this.news, error));
    });
  }

  hasCode() {
    const isEmpty = !this.editor.code.trim();
    this.news.replaceChildren(isEmpty ? make("p", { class: "quiet" }, EMPTY) : "");
    return !isEmpty;
  }

  /** @param {boolean} isRunning */
  setRunning(isRunning) {
    if (!isRunning && document.activeElement === this.stopping) this.running.focus();
    this.stopping.disabled = !isRunning;
  }

  async run() {
    if (!this.hasCode()) return;
    const { stage, editor, programs, id } = this;
    const run = ++this.runs;
    this.stepper.close();
    this.isAsRun = true;
    this.setRunning(true);
    stage.onFiles = programs.following(id);
    const files = programs.textsOf(id);
    const result = await stage.start("run_program", { code: editor.code, files });
    if (run !== this.runs || this.context.signal.aborted) return;
    this.setRunning(Boolean(stage.screen));
    pointAtProblem(editor, stage.output, result, () => this.run());
    // On a small screen it is below the edge, and nothing would seem to have happened.
    if (!stage.screen)
      stage.output.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  stop() {
    const { python } = this.context;
    this.stage.stop();
    if (python.state === "busy") python.stop();
    this.setRunning(false);
  }

  watch() {
    if (!this.stopping.disabled) this.stop();
    return this.stepper.watch(this.editor.code, this.programs.textsOf(this.id));
  }

  async download() {
    const { python, signal } = this.context;
    const made = await python.call("download_program", {
      title: this.title,
      code: this.editor.code,
      files: this.programs.textsOf(this.id),
    });
    if (!signal.aborted) offerPackage(made);
  }
}
