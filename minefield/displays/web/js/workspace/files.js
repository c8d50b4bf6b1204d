// A program's small files: see them, edit them, add one and delete one.
import { earlierVersions } from "../lesson/versions.js";
import { announce } from "../shell/announce.js";
import { button, make, one } from "../shell/dom.js";
import { formatNumber } from "../shell/formats.js";
import { tr } from "../shell/words.js";
import { deletedList } from "./deleted.js";
import { askName } from "./naming.js";
import { faultIn, isSame, LONGEST_FILE, MOST_FILES, nameOf } from "./programs.js";

const NONE = tr(
  "Your program can read and write small text files with open(). They appear here.",
);
const FULL = tr("A program can have {limit} files. Delete one first.", {
  limit: MOST_FILES,
});
const tooLong = () =>
  tr("That is too much to put in. A file holds up to {limit} characters.", {
    limit: formatNumber(LONGEST_FILE),
  });
// To lose this many characters at once is more than typing.
const LARGE_CUT = 20;

export class Files {
  /**
   * @param {import("../shell/context.js").Sitting} context
   * @param {import("./programs.js").Programs} programs
   * @param {string} id the program's
   * @param {() => void} begin makes the program's own record, if it has none yet
   */
  constructor(context, programs, id, begin) {
    this.context = context;
    this.programs = programs;
    this.id = id;
    this.begin = begin;
    /** @type {Map<string, {element: HTMLElement, refresh: () => void, end: AbortController}>} */
    this.shown = new Map();
    this.list = make("div");
    this.none = make("p", { class: "quiet" }, NONE);
    this.news = make("p", { class: "editor-refusal", role: "status" });
    this.adding = button(tr("Add a file"), () => this.add());
    this.deleted = deletedList(tr("Deleted files"), (name) => this.bringBack(name));
    this.element = make(
      "section",
      { class: "workspace-files", "aria-label": tr("Files") },
      make(
        "div",
        { class: "workspace-heading" },
        make("h2", {}, tr("Files")),
        this.adding,
      ),
      this.news,
      this.none,
      this.list,
      this.deleted.element,
    );
    const { store, signal } = context;
    store.addEventListener("change", () => this.refresh(), { signal });
    signal.addEventListener("abort", () => {
      for (const { end } of this.shown.values()) end.abort();
    });
    this.refresh();
  }

  get names() {
    return this.programs.filesOf(this.id).map(nameOf);
  }

  refresh() {
    const { names, shown } = this;
    for (const [name, { element, end }] of shown) {
      if (names.includes(name)) continue;
      end.abort();
      element.remove();
      shown.delete(name);
    }
    names.forEach((name, place) => {
      const file = shown.get(name) ?? this.view(name);
      if (!shown.has(name))
        this.list.insertBefore(file.element, this.list.children[place]);
      shown.set(name, file);
      file.refresh();
    });
    this.none.hidden = names.length > 0;
    if (names.length < MOST_FILES) this.news.textContent = "";
    const gone = this.programs.filesOf(this.id, true).map(nameOf);
    this.deleted.show(gone.map((name) => ({ id: name, label: name })));
  }

  hasRoom() {
    const isFull = this.names.length >= MOST_FILES;
    if (isFull) this.news.textContent = FULL;
    return !isFull;
  }

  async add() {
    if (!this.hasRoom()) return;
    const name = await askName({
      title: tr("Add a file"),
      action: tr("Add"),
      // Translators: the name that is suggested for a new file. Keep ".txt".
      value: tr("words.txt"),
      refuse: (name) =>
        this.names.some((other) => isSame(other, name))
          ? tr("This program already has a file with that name.")
          : faultIn(name),
      signal: this.context.signal,
    });
    if (!name) return;
    this.begin();
    // A deleted file of that name becomes an earlier version of the new one.
    this.programs.updateFile(this.id, name, {
      draft: "",
      deleted: false,
      because: "edit",
    });
    this.focus(name);
  }

  /** @param {string} name */
  bringBack(name) {
    if (!this.hasRoom()) return;
    this.programs.updateFile(this.id, name, { deleted: false });
    this.focus(name);
  }

  /** @param {string} name */
  focus(name) {
    const file = this.shown.get(name);
    if (file) one(file.element, "textarea").focus();
  }

  /** @param {string} name */
  view(name) {
    const { store, learner } = this.context;
    const end = new AbortController();
    const key = `${this.id}/${name}`;
    const stored = () => store.find("file", key, learner)?.draft ?? "";
    /** @param {import("../work/record.js").Change} change */
    const update = (change) => this.programs.updateFile(this.id, name, change);
    const box = make("textarea", {
      "aria-label": tr("The file {name}", { name }),
      wrap: "off",
      translate: "no",
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
    });
    const refusal = make("p", { class: "editor-refusal", "aria-live": "polite" });
    const refresh = () => {
      if (box.value !== stored()) box.value = stored();
      box.rows = Math.min(Math.max(box.value.split("\n").length, 2), 8);
    };
    let selected = 0;
    box.addEventListener("beforeinput", () => {
      selected = box.selectionEnd - box.selectionStart;
    });
    box.addEventListener("input", () => {
      const [draft, before] = [box.value, stored()];
      const fits = draft.length <= Math.max(LONGEST_FILE, before.length);
      refusal.textContent = fits ? "" : tooLong();
      if (!fits) return refresh();
      const cut = Math.max(selected, before.length - draft.length);
      const isLarge = cut > 1 && cut >= Math.min(LARGE_CUT, before.length);
      update({ draft, because: isLarge ? "edit" : undefined });
    });
    const remove = button(tr("Delete"), () => {
      update({ deleted: true });
      this.adding.focus();
      announce(
        tr("{name} is deleted. You can bring it back from Deleted files.", { name }),
      );
    });
    remove.setAttribute("aria-label", tr("Delete {name}", { name }));
    const versions = earlierVersions(
      { ...this.context, signal: end.signal },
      "file",
      () => key,
      (draft) => {
        update({ draft, because: "restore" });
        box.focus();
      },
    );
    const top = make(
      "div",
      { class: "workspace-heading" },
      make("code", {}, name),
      remove,
    );
    const element = make(
      "div",
      { class: "workspace-file" },
      top,
      box,
      refusal,
      versions,
    );
    return { element, refresh, end };
  }
}
