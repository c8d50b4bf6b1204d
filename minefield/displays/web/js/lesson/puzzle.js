// The solution's lines, shuffled, to put in order and indent.
import { button, make } from "../shell/dom.js";
import { tr } from "../shell/words.js";

const DEEPEST = 7;
const HELP = tr(
  "Put the lines in order, indent them, and press Check. Drag a line, or choose it " +
    "and use the arrow buttons. By keyboard, hold Shift and press the arrow keys.",
);

/** @typedef {{text: string, depth: number, element: HTMLElement}} Line */

export class Puzzle {
  /**
   * @param {{head: string, lines: string[]}} pieces
   * @param {(isOpen: boolean) => void} onToggle
   */
  constructor({ head, lines }, onToggle) {
    this.head = head;
    this.onToggle = onToggle;
    this.lines = lines.map((text) => this.makeLine(text));
    this.chosen = this.lines[0];
    this.list = make("div", { role: "listbox", "aria-label": tr("Lines to arrange") });
    this.news = make("p", { class: "visually-hidden", "aria-live": "polite" });
    const arrows = /** @type {const} */ ([
      [tr("↑ Up"), -1, 0],
      [tr("↓ Down"), 1, 0],
      // Translators: "Out" and "In" move a line left and right, to change its indent.
      [tr("← Out"), 0, -1],
      [tr("→ In"), 0, 1],
    ]).map(([label, down, deeper]) => button(label, () => this.move(down, deeper)));
    this.element = make(
      "div",
      { class: "puzzle", hidden: "" },
      make("p", { class: "quiet" }, HELP),
      make("div", { class: "puzzle-code" }, make("pre", {}, head), this.list),
      make("div", { class: "tools" }, ...arrows),
      this.news,
    );
    this.toggle = button(tr("Try it as a puzzle"), () => this.show(!this.isOpen));
    this.list.addEventListener("keydown", (event) => this.onKey(event));
    this.list.append(...this.lines.map((line) => line.element));
    this.draw();
  }

  get isOpen() {
    return !this.element.hidden;
  }

  get code() {
    const lines = this.lines.map(({ text, depth }) => "    ".repeat(depth) + text);
    return `${[this.head, ...lines].join("\n")}\n`;
  }

  /** @param {boolean} isOpen */
  show(isOpen) {
    this.element.hidden = !isOpen;
    this.toggle.textContent = isOpen
      ? tr("Back to my own code")
      : tr("Try it as a puzzle");
    this.onToggle(isOpen);
    if (isOpen) this.chosen.element.focus();
  }

  /** @param {string} text @returns {Line} */
  makeLine(text) {
    const element = make("div", { role: "option", class: "puzzle-line" }, text);
    element.setAttribute("translate", "no");
    const line = { text, depth: 1, element };
    element.addEventListener("pointerdown", (event) => this.drag(line, event));
    return line;
  }

  /** @param {Line} line @param {PointerEvent} start */
  drag(line, start) {
    const depth = line.depth;
    const step = Number.parseFloat(getComputedStyle(line.element).fontSize) * 2.4;
    const dragging = new AbortController();
    const { signal } = dragging;
    this.chosen = line;
    this.draw();
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const above = this.lines.filter(({ element }) => {
        const box = element.getBoundingClientRect();
        return element !== line.element && box.top + box.height / 2 < event.clientY;
      });
      const wanted = depth + Math.round((event.clientX - start.clientX) / step);
      this.move(above.length - this.lines.indexOf(line), wanted - line.depth);
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", () => dragging.abort(), { signal });
    addEventListener("pointercancel", () => dragging.abort(), { signal });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
    const deeper = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    if (!down && !deeper) return;
    event.preventDefault();
    if (event.shiftKey || deeper) this.move(down, deeper);
    else
      this.chosen = this.lines[this.lines.indexOf(this.chosen) + down] ?? this.chosen;
    this.draw();
    this.chosen.element.focus({ preventScroll: true });
    this.chosen.element.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  /** @param {number} down @param {number} deeper */
  move(down, deeper) {
    const line = this.chosen;
    const from = this.lines.indexOf(line);
    const to = Math.min(Math.max(from + down, 0), this.lines.length - 1);
    this.lines.splice(to, 0, ...this.lines.splice(from, 1));
    line.depth = Math.min(Math.max(line.depth + deeper, 1), DEEPEST);
    // The others move round it, so that it keeps the focus and the finger.
    const others = this.lines.map(({ element }) => element);
    if (to !== from) {
      line.element.before(...others.slice(0, to));
      line.element.after(...others.slice(to + 1));
    }
    this.news.textContent = tr("Line {number} of {total}, indent {depth}.", {
      number: to + 1,
      total: others.length,
      depth: line.depth,
    });
    this.draw();
  }

  draw() {
    for (const { element, depth } of this.lines) {
      const isChosen = element === this.chosen.element;
      element.style.setProperty("--depth", String(depth));
      element.setAttribute("aria-selected", String(isChosen));
      element.setAttribute("aria-description", tr("indent {depth}", { depth }));
      element.tabIndex = isChosen ? 0 : -1;
    }
  }
}
