// The whole program: read it, edit it, run it, download it.
import { shareProgram } from "../sharing/share.js";
import { announce } from "../shell/announce.js";
import { all, button, make, offerFile, one, showTrouble } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { pointAtProblem, resetButton } from "./buttons.js";
import { Changes, takeChoices } from "./changes.js";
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
    /**
     * What Python last said, while the editor holds it or an edit of it.
     * @type {import("../python/messages.js").Listing | undefined}
     */
    this.program = undefined;
    /** The mark of the stored draft that the editor has. @type {string | undefined} */
    this.shown = undefined;
    /** @type {Changes} */
    this.changes = new Changes(context, () =>
      this.editor ? this.openEditor() : this.theirs(),
    );
    this.visited = -1;
    this.stage = new Stage(context, make("div", { class: "listing-stage" }));
    takeChoices(this.stage.element, context, () => this.run().catch(() => {}));
    this.note = make("p", { class: "quiet" });
    this.edit = this.action(tr("Edit"), async () =>
      (await this.openEditor()).view.focus(),
    );
    const tools = make(
      "div",
      { class: "tools" },
      this.action(tr("Run"), () => this.run(), "main"),
      this.edit,
      // Translators: a button that goes to the next lines that this unit changed.
      this.action(tr("Next change"), () => this.nextChange()),
      this.action(tr("Download"), () => this.download()),
      this.action(tr("Share"), async () =>
        shareProgram((await this.theirs()).code, context),
      ),
    );
    const versions = earlierVersions(
      context,
      "listing",
      () => this.name,
      (code) => this.bringBack(code),
    );
    box.append(tools, this.note, this.changes.element, versions, this.stage.element);
    const { store, signal } = context;
    store.addEventListener("outside", () => this.refresh(), { signal });
    this.refresh();
    // To measure it sooner would be to lay it out; see .listing-code in code.css.
    const nearing = new IntersectionObserver(
      (seen) => {
        if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
        nearing.disconnect();
        this.scrollToFirstFunction();
      },
      { rootMargin: "100%" },
    );
    nearing.observe(this.given);
  }

  scrollToFirstFunction() {
    const code = one(this.given, "pre");
    // The browser's Find may have brought them to a line already.
    if (code.scrollTop) return;
    const first = all(code, ".hll").find((line) => line.querySelector(".nf"));
    code.scrollTop = (first?.offsetTop ?? 0) - 40;
  }

  get record() {
    return this.context.store.find("listing", this.name, this.context.learner);
  }

  get draft() {
    return this.record?.draft;
  }

  /** What its edits are stored under; see listing_names in own_game/changes.py. */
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

  /** Ask Python for their program as it now stands. */
  async theirs() {
    const { python, store, unit } = this.context;
    const { records } = store;
    const program = await python.call("listing", { unit, records, fold: this.fold });
    this.changes.show(program);
    return program;
  }

  /** Show their program, with whatever they have passed or changed since. */
  async openEditor() {
    const { written } = this.record ?? {};
    const program = await this.theirs();
    // They may have typed, or brought a version back, while Python was working.
    if (written !== this.record?.written && this.editor) return this.editor;
    const isFirst = !this.program;
    const editor = this.mount(program.code);
    this.program = program;
    editor.mark("changed", program.changed);
    editor.mark("theirs", program.theirs);
    if (isFirst && !this.draft) editor.reveal(program.changed[1] ?? 1);
    this.showNote();
    return editor;
  }

  /** @param {string} draft */
  bringBack(draft) {
    this.save(draft, "restore");
    this.program = undefined;
    this.mount(draft).view.focus();
  }

  /** @param {string} text @param {string} [because] */
  save(text, because) {
    const { store, learner } = this.context;
    const draft = text === this.program?.fresh ? "" : text;
    // Nothing says what an old version was an edit of, so Python works that out.
    if (because === "restore") this.program = undefined;
    const basis = because === "restore" ? "" : (this.program ?? this.record)?.basis;
    store.update("listing", this.name, { draft, basis, because }, learner);
    this.shown = this.record?.written;
    this.reset?.refresh();
    this.showNote();
  }

  /** @param {string} code */
  mount(code) {
    const { warmUp } = this.context;
    if (this.editor) {
      this.editor.load(code);
      return this.editor;
    }
    const editor = new Editor({
      code,
      label: tr("Your whole program"),
      onReach: warmUp,
      onSubmit: () => this.run(),
      onEdit: (text, because) => this.save(text, because),
    });
    const reset = resetButton(
      editor,
      async () => {
        await this.openEditor().catch(() => {});
        return this.program?.fresh ?? editor.code;
      },
      () => beforeReset(this.record),
      () => this.openEditor().catch(() => {}),
    );
    this.given.classList.add("print-only");
    this.given.after(editor.element);
    this.edit.replaceWith(reset.element);
    this.editor = editor;
    this.reset = reset;
    return editor;
  }

  /** Follow another tab, a notebook or an import. */
  refresh() {
    if (this.shown !== this.record?.written) {
      this.shown = this.record?.written;
      this.program = undefined;
      if (this.draft) this.mount(this.draft);
      else if (this.editor) {
        this.openEditor().catch((error) => showTrouble(this.stage.output, error));
      }
    }
    this.reset?.refresh();
    this.showNote();
  }

  showNote() {
    const { program, draft } = this;
    const hasCode = this.context.store.records.some((r) => r.passed || r.draft);
    const notes = [
      !program && hasCode && tr("Press Run to bring in all of your own code."),
      program?.theirs.length && tr("A green dot marks each line that you wrote."),
      draft && tr("Your changes stay in your game, in every later unit."),
    ];
    this.note.textContent = notes.filter(Boolean).join(" ");
  }

  async nextChange() {
    if (this.editor) await this.openEditor();
    const { editor } = this;
    const marked = all(this.given, ".hll");
    const lines = editor
      ? (this.program?.changed ?? [])
      : marked.map((line) => line.offsetTop);
    const gap = editor ? 3 : (marked[0]?.offsetHeight ?? 0) * 3.5;
    // The first is the program's docstring, which changes in every unit.
    const starts = lines.filter((line, n) => n > 0 && line - lines[n - 1] > gap);
    if (starts.length === 0) return announce(tr("No other lines are marked."));
    this.visited = (this.visited + 1) % starts.length;
    const start = starts[this.visited];
    if (editor) editor.reveal(start);
    else one(this.given, "pre").scrollTop = start - 60;
    const texts = editor
      ? editor.code.split("\n").slice(start - 1)
      : marked.slice(lines.indexOf(start)).map((line) => line.textContent);
    const first = texts.find((text) => text?.trim()) ?? "";
    announce(
      tr("Change {number} of {total}: {code}", {
        number: this.visited + 1,
        total: starts.length,
        code: first,
      }),
    );
  }

  async run() {
    const editor = await this.openEditor();
    const result = await this.stage.start("run", { code: editor.code, alone: true });
    pointAtProblem(editor, this.stage.output, result, () => this.run());
  }

  async download() {
    const code = (await this.theirs()).code;
    const zip = atob(
      await this.context.python.call("download", { unit: this.context.unit, code }),
    );
    offerFile(
      "my_minefield.zip",
      Uint8Array.from(zip, (byte) => byte.charCodeAt(0)),
    );
  }
}
