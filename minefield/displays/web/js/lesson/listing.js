// The whole program: read it, edit it, run it, download it.
import { announce } from "../shell/announce.js";
import { all, button, make, offerFile, one, showTrouble } from "../shell/dom.js";
import { pointAtProblem, resetButton } from "./buttons.js";
import { Editor } from "./editor.js";
import { Stage } from "./stage.js";
import { beforeReset, earlierVersions } from "./versions.js";

export class Listing {
  /** @param {HTMLElement} box @param {import("../shell/context.js").Sitting} context */
  constructor(box, context) {
    this.context = context;
    this.fold = box.dataset.fold === "True";
    this.names = (box.dataset.names ?? "").split(" ");
    this.given = one(box, ".listing-code");
    /** @type {Editor | undefined} */
    this.editor = undefined;
    /** The lines that this unit changed. @type {number[]} */
    this.changed = [];
    this.visited = -1;
    this.stage = new Stage(context, make("div", { class: "listing-stage" }));
    this.note = make("p", { class: "quiet" });
    this.edit = this.action("Edit", async () => (await this.openEditor()).view.focus());
    const tools = make(
      "div",
      { class: "tools" },
      this.action("Run", () => this.run(), "main"),
      this.edit,
      button("Next change", () => this.nextChange()),
      this.action("Download", () => this.download()),
    );
    const versions = earlierVersions(
      context,
      "listing",
      () => this.name,
      (code) => this.bringBack(code),
    );
    box.append(tools, this.note, versions, this.stage.element);
    const { store, signal } = context;
    store.addEventListener("outside", () => this.refresh(), { signal });
    this.refresh();
    const firstFunction = all(this.given, ".hll").find((l) => l.querySelector(".nf"));
    one(this.given, "pre").scrollTop = (firstFunction?.offsetTop ?? 0) - 40;
  }

  get record() {
    return this.context.store.find("listing", this.name, this.context.learner);
  }

  get draft() {
    return this.record?.draft;
  }

  /** What its edits are stored under; see listing_names in course/progress.py. */
  get name() {
    const { store, learner } = this.context;
    return (
      this.names.find((name) => store.find("listing", name, learner)) ?? this.names[0]
    );
  }

  /** @param {string} label @param {() => Promise<unknown>} act @param {string} [kind] */
  action(label, act, kind) {
    return button(
      label,
      () => act().catch((e) => showTrouble(this.stage.output, e)),
      kind,
    );
  }

  /** Return the listing with their functions in it. @returns {Promise<string>} */
  async theirs() {
    const { python, store, unit } = this.context;
    const { code, changed } = await python.call("listing", {
      unit,
      records: store.records,
      fold: this.fold,
    });
    this.changed = changed;
    this.fresh = code;
    return code;
  }

  /** Until they edit it, the listing keeps up with the functions that they pass. */
  async openEditor() {
    if (this.draft && this.editor) return this.editor;
    const fresh = await this.theirs();
    // They may have typed, or brought a version back, while Python was starting.
    if (this.draft) return this.mount(this.draft);
    const editor = this.mount(fresh);
    editor.mark("changed", this.changed);
    editor.reveal(this.changed[1] ?? 1);
    return editor;
  }

  /** @param {string} draft */
  bringBack(draft) {
    const { store, learner } = this.context;
    store.update("listing", this.name, { draft, because: "restore" }, learner);
    this.refresh();
    this.editor?.view.focus();
  }

  /** @param {string} code */
  mount(code) {
    const { store, learner, warmUp } = this.context;
    if (this.editor) {
      this.editor.load(code);
      return this.editor;
    }
    const editor = new Editor({
      code,
      label: "Your whole program",
      onReach: warmUp,
      onSubmit: () => this.run(),
      onEdit: (text, because) => {
        const draft = text === this.fresh ? "" : text;
        store.update("listing", this.name, { draft, because }, learner);
        reset.refresh();
        this.showNote();
      },
    });
    const reset = resetButton(
      editor,
      () => this.theirs().catch(() => editor.code),
      () => beforeReset(this.record),
      () => editor.mark("changed", this.changed),
    );
    this.given.classList.add("print-only");
    this.given.after(editor.element);
    this.edit.replaceWith(reset.element);
    this.editor = editor;
    this.reset = reset;
    return editor;
  }

  refresh() {
    if (this.draft) this.mount(this.draft);
    else if (this.editor && this.editor.code !== this.fresh) {
      this.openEditor().catch((error) => showTrouble(this.stage.output, error));
    }
    this.reset?.refresh();
    this.showNote();
  }

  showNote() {
    this.note.textContent = this.draft
      ? "This is your edited copy, saved for this unit. Reset makes a fresh one, " +
        "with the functions that you have passed since."
      : "";
  }

  nextChange() {
    const { editor } = this;
    const marked = all(this.given, ".hll");
    const lines = editor ? this.changed : marked.map((line) => line.offsetTop);
    const gap = editor ? 3 : (marked[0]?.offsetHeight ?? 0) * 3.5;
    // The first is the program's docstring, which changes in every unit.
    const starts = lines.filter((line, n) => n > 0 && line - lines[n - 1] > gap);
    if (starts.length === 0) return announce("No other lines are marked.");
    this.visited = (this.visited + 1) % starts.length;
    const start = starts[this.visited];
    if (editor) editor.reveal(start);
    else one(this.given, "pre").scrollTop = start - 60;
    const texts = editor
      ? editor.code.split("\n").slice(start - 1)
      : marked.slice(lines.indexOf(start)).map((line) => line.textContent);
    const first = texts.find((text) => text?.trim()) ?? "";
    announce(`Change ${this.visited + 1} of ${starts.length}: ${first}`);
  }

  async run() {
    const editor = await this.openEditor();
    const result = await this.stage.start("run", { code: editor.code, alone: true });
    pointAtProblem(editor, this.stage.output, result, () => this.run());
  }

  async download() {
    const code = this.draft || (await this.theirs());
    const zip = atob(
      await this.context.python.call("download", { unit: this.context.unit, code }),
    );
    offerFile(
      "my_minefield.zip",
      Uint8Array.from(zip, (byte) => byte.charCodeAt(0)),
    );
  }
}
