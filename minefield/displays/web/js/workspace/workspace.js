// A learner's own programs: choose one, or make, rename or delete one.
import { announce } from "../shell/announce.js";
import { button, make } from "../shell/dom.js";
import { describePage } from "../shell/languages.js";
import { tr } from "../shell/words.js";
import { randomId } from "../work/descent.js";
import { deletedList } from "./deleted.js";
import { askName } from "./naming.js";
import { OpenProgram } from "./program.js";
import { Programs, tidied, unused } from "./programs.js";

const FIRST = tr("My program");
const TAKEN = tr("You already have a program with that name.");

export class Workspace {
  /** @param {HTMLElement} box @param {import("../shell/context.js").Sitting} context */
  constructor(box, context) {
    const { store, learner, signal } = context;
    this.context = context;
    this.programs = new Programs(store, learner);
    this.select = make("select", { translate: "no" });
    this.select.onchange = () => this.show(this.select.value);
    this.listed = "";
    this.news = make("div", { class: "workspace-news", role: "status" });
    this.place = make("div");
    this.deleted = deletedList(tr("Deleted programs"), (id) => this.bringBack(id));
    this.closing = new AbortController();
    this.deleting = button(tr("Delete"), () => this.delete());
    const top = make(
      "div",
      { class: "tools workspace-top" },
      make(
        "label",
        {},
        make("span", { class: "visually-hidden" }, tr("Program")),
        this.select,
      ),
      button(tr("New"), () => this.create()),
      button(tr("Rename"), () => this.rename()),
      this.deleting,
    );
    box.replaceChildren(top, this.news, this.place, this.deleted.element);
    /** @type {OpenProgram} */
    this.open = this.show(this.firstToOpen());
    store.addEventListener("change", () => this.refresh(), { signal });
    signal.addEventListener("abort", () => this.closing.abort());
  }

  /** The one that the address names, the one before a reload, or the latest. */
  firstToOpen() {
    const address = new URL(location.href);
    const title = tidied(address.searchParams.get("name") ?? "");
    // Left in the address, it would give the next learner a program of that name too.
    address.searchParams.delete("name");
    history.replaceState(history.state, "", address);
    if (title) return this.programs.linked(title);
    const before = this.programs.list().find(({ id }) => id === history.state?.program);
    return before?.id ?? this.programs.latest;
  }

  /** @param {string} [id] with none, an empty program that is stored once it is used */
  show(id = randomId()) {
    this.closing.abort();
    this.closing = new AbortController();
    const context = { ...this.context, signal: this.closing.signal };
    this.open = new OpenProgram(context, this.programs, id, FIRST);
    this.place.replaceChildren(this.open.element);
    this.news.replaceChildren();
    history.replaceState({ program: id }, "");
    this.list();
    return this.open;
  }

  /** Follow an import, or another tab. */
  refresh() {
    const { programs, open } = this;
    const record = programs.find(open.id);
    if (record?.deleted || (!record && programs.latest)) this.show(programs.latest);
    else this.list();
  }

  list() {
    const { programs, open, select } = this;
    const stored = programs.list();
    const listed = stored.length ? stored : [{ id: open.id, label: FIRST }];
    const key = JSON.stringify(listed.map(({ id, label }) => [id, label]));
    if (key !== this.listed) {
      this.listed = key;
      select.replaceChildren(
        ...listed.map(({ id, label }) => make("option", { value: id }, label)),
      );
    }
    select.value = open.id;
    const name = stored.find(({ id }) => id === open.id)?.label;
    describePage(name ? { name } : {});
    this.deleting.disabled = stored.length === 0;
    this.deleted.show(programs.list(true));
  }

  /** @param {string} title @param {string} action @param {string} value @param {string} [own] */
  askTitle(title, action, value, own) {
    /** @param {string} name */
    const refuse = (name) => ((this.programs.titled(name) ?? own) === own ? "" : TAKEN);
    return askName({ title, action, value, refuse, signal: this.closing.signal });
  }

  get labels() {
    return this.programs.list().map(({ label }) => label);
  }

  async create() {
    const title = await this.askTitle(
      tr("New program"),
      tr("Create"),
      unused(FIRST, this.labels),
    );
    if (title) this.show(this.programs.create(title)).editor.view.focus();
  }

  async rename() {
    const { id, title: old } = this.open;
    const title = await this.askTitle(tr("Rename this program"), tr("Rename"), old, id);
    if (title) this.programs.create(title, id);
  }

  delete() {
    const { id, title } = this.open;
    this.programs.update(id, { deleted: true });
    const undo = button(tr("Undo"), () => this.bringBack(id));
    const words = make("p", {}, tr("“{title}” is deleted.", { title }));
    this.news.replaceChildren(make("div", { class: "tools" }, words, undo));
    undo.focus();
  }

  /** @param {string} id */
  bringBack(id) {
    const title = unused(this.programs.find(id)?.title ?? FIRST, this.labels);
    this.show(this.programs.create(title, id)).editor.view.focus();
    announce(tr("“{title}” is back.", { title }));
  }
}
