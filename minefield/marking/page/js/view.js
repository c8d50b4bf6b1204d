// Draws the class. A section is drawn again only if it has changed, and keeps the focus.
import { all, make, one } from "../../../displays/web/js/shell/dom.js";
import { showAnswers } from "./answers.js";
import { counted, keyedButton, listed, mistakeItem, section } from "./parts.js";
import { askWhose, questionsOf } from "./questions.js";
import { roomOf } from "./room.js";
import { savingOf } from "./saving.js";
import { gridOf, paperOf } from "./sheet.js";
import { writtenOf } from "./written.js";

/**
 * @typedef {import("./messages.js").Book} Book
 * @typedef {{decide: import("./questions.js").Decide, give: import("./written.js").Give,
 *   choose(folders: string[]): void, save(kind: string): void,
 *   dropRoster(): void}} Actions
 */

// With more than this, the grid starts with only each lesson's total.
const FEW_TASKS = 20;

export class View {
  /** @type {Book} */
  book = { parts: [], most: 0, lines: [], questions: [], mistakes: [], files: [] };
  /** @type {Map<string, string>} */
  #drawn = new Map();
  #hasChosenTasks = false;

  /**
   * @param {HTMLElement} root
   * @param {import("./messages.js").Lesson[]} lessons
   * @param {import("./kept.js").Kept} kept
   * @param {Actions} actions
   */
  constructor(root, lessons, kept, actions) {
    this.root = root;
    this.kept = kept;
    this.actions = actions;
    this.boxes = lessons.map(({ folder, title }) => {
      const box = make("input", { type: "checkbox", value: folder });
      box.addEventListener("change", () =>
        actions.choose(this.boxes.flatMap((b) => (b.checked ? b.value : []))),
      );
      one(root, ".marking-lessons fieldset").append(
        make("label", {}, box, ` ${title}`),
      );
      return box;
    });
    this.tasks = /** @type {HTMLInputElement} */ (one(root, "[name=tasks]"));
    this.tasks.addEventListener("change", () => {
      this.#hasChosenTasks = true;
      this.#drawGrid();
    });
    const paper = one(root, "[data-part=paper]");
    addEventListener("beforeprint", () =>
      paper.replaceChildren(...paperOf(this.book, this.tasks.checked)),
    );
    addEventListener("afterprint", () => paper.replaceChildren());
  }

  /** @param {import("./messages.js").Summary} summary */
  draw({ book, room, gradebooks }) {
    const { decide, give, save } = this.actions;
    this.book = book;
    this.#part("room", room, () =>
      room
        ? roomOf(room, ({ name, file, task }) => this.#show(name, [file], task))
        : [],
    );
    const pupils = book.lines.map(({ pupil }) => pupil);
    this.#part("questions", [book.questions, pupils], () => questionsOf(book, decide));
    const sealed = book.parts.flatMap((part) =>
      part.needs_key ? part.lesson.short : [],
    );
    one(this.root, ".marking-key").hidden = !sealed.length;
    one(this.root, ".marking-key p").textContent =
      `The key is needed for new marks, and for the mark scheme, of ${listed(sealed)}.`;
    this.#drawLessons();
    this.#drawGrid();
    const missing = book.lines.flatMap((line) =>
      line.files.length ? [] : line.pupil.name,
    );
    const about = [missing, this.kept.roster?.filename, book.questions.length];
    this.#part("missing", about, () => this.#missing(missing));
    const written = book.lines.map(
      (l) => l.written.length && [l.pupil, l.written, l.marks, l.points],
    );
    this.#part("written", [book.parts, written], () => writtenOf(book, give));
    this.#part("mistakes", book.mistakes, () =>
      section(
        "The most common mistakes",
        "marking-mistakes",
        book.mistakes.map(mistakeItem),
      ),
    );
    const asked = new Set(book.questions.map(({ subject }) => subject));
    const odd = book.files.filter((f) => f.note || !(f.pupil || asked.has(f.subject)));
    this.#part("notes", odd, () =>
      section(
        "Files to look at",
        "marking-notes",
        odd.map((file) => this.#note(file)),
      ),
    );
    this.#part("saving", gradebooks, () => savingOf(gradebooks, save));
  }

  #drawLessons() {
    const { parts, most } = this.book;
    const chosen = /** @type {string[] | undefined} */ (
      this.kept.tables.settings.get("chosen")
    );
    const folders = chosen ?? parts.map(({ lesson }) => lesson.folder);
    for (const box of this.boxes) box.checked = folders.includes(box.value);
    const names = parts.map(({ lesson }) => lesson.short);
    const which = names.length > 3 ? counted(names.length, "lesson") : listed(names);
    one(this.root, ".marking-lessons summary").textContent = names.length
      ? `Choose the lessons (${which}: ${counted(most, "point")})`
      : "Choose the lessons";
    if (!this.#hasChosenTasks)
      this.tasks.checked = parts.flatMap(({ columns }) => columns).length <= FEW_TASKS;
  }

  #drawGrid() {
    const { book, tasks } = this;
    // A file's id changes with every key that its pupil types, and the marks seldom do.
    const lines = book.lines.map((line) => ({ ...line, files: line.files.length }));
    const paths = book.files.map(({ path }) => path);
    this.#part("grid", [book.parts, lines, paths, tasks.checked], () =>
      gridOf(book, tasks.checked, (key, task) => {
        const line = this.book.lines.find(({ pupil }) => pupil.key === key);
        if (line) this.#show(line.pupil.name, line.files, task, line.marks);
      }),
    );
  }

  /** @param {string[]} names */
  #missing(names) {
    const { roster } = this.kept;
    if (!roster) return [];
    const words = `The class list is ${roster.filename}, with ${counted(roster.pupils.length, "pupil")}.`;
    const remove = keyedButton("Remove the list", "roster", this.actions.dropRoster);
    const title = `Nothing handed in${this.book.questions.length ? " or matched" : ""}`;
    return [
      make("h2", {}, title),
      make(
        "p",
        { class: "marking-missing" },
        listed(names) || "Nobody. Every pupil has a file.",
      ),
      make("div", { class: "tools" }, make("p", { class: "quiet" }, words), remove),
    ];
  }

  /** @param {import("./messages.js").File} file */
  #note(file) {
    const note = [file.note, file.pupil ? "" : "It counts for nobody."].join(" ");
    const item = make("li", {}, make("p", {}, make("b", {}, file.path), " ", note));
    if (!file.pupil)
      item.append(keyedButton("Choose a pupil", file.id, () => this.#move(file)));
    return item;
  }

  /** @param {import("./messages.js").File} file */
  #move({ subject, path }) {
    askWhose(this.book, subject, path, this.actions.decide);
  }

  /** @param {string} name @param {string[]} ids @param {string} [only] a task @param {Record<string, string>} [marks] */
  #show(name, ids, only, marks) {
    const entries = this.kept.tables.files;
    const files = ids.flatMap((id) => {
      const file = this.book.files.find((other) => other.id === id);
      return file ? { ...file, attempts: entries.get(id)?.attempts ?? [] } : [];
    });
    const known = marks ?? entries.get(ids[0])?.row.marks ?? {};
    const tasks = this.book.parts.flatMap(({ lesson, columns }) =>
      columns.map(({ task, title }) => ({
        task,
        title: `${lesson.short}, ${title}`,
        mark: known[task],
      })),
    );
    const wanted = tasks.filter(({ task, mark }) => mark && (!only || task === only));
    showAnswers(name, files, wanted, (file) => this.#move(file));
  }

  /** @param {string} name @param {unknown} from @param {() => Node[]} drawing */
  #part(name, from, drawing) {
    const text = JSON.stringify(from);
    if (this.#drawn.get(name) === text) return;
    this.#drawn.set(name, text);
    const place = one(this.root, `[data-part=${name}]`);
    const focused = all(place, "[data-key]").find((e) => e === document.activeElement);
    const { scrollLeft, scrollTop } = place.querySelector(".marking-grid") ?? {};
    place.replaceChildren(...drawing());
    if (scrollLeft || scrollTop)
      place.querySelector(".marking-grid")?.scrollTo(scrollLeft ?? 0, scrollTop ?? 0);
    if (!focused) return;
    const keyed = all(place, "[data-key]");
    const same = keyed.find(({ dataset }) => dataset.key === focused.dataset.key);
    const next = same ?? keyed[0] ?? one(this.root, ".marking-lessons summary");
    next.focus({ preventScroll: true });
  }
}
