/** The field, as an ARIA grid. A move touches only the cells that it changed. */

import { make } from "./dom.js";

/** @import { Cell, Field } from "./types.js" */

const ART = 12; // A tile's pixels are all one size only at multiples of this.
const LARGE_FIELD = 2000; // Past this many cells, rows out of sight are not drawn.

export class FieldView {
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {HTMLElement | undefined} */
  #cursor;
  #shape = "";
  #wording = "";
  /** @type {Field | null} */
  field = null;

  /** @param {HTMLElement} scroller */
  constructor(scroller) {
    this.scroller = scroller;
    this.grid = make("div", { role: "grid", tabindex: "0", class: "arcade-grid" });
    scroller.append(this.grid);
    addEventListener("resize", () => this.#fit());
  }

  /**
   * @param {Field | null} field
   * @param {boolean} follow whether to scroll to the cursor
   */
  show(field, follow) {
    this.field = field;
    this.scroller.hidden = !field;
    if (!field) return;
    if (field.rows) this.#drawAll(field, field.rows);
    for (const [row, col, symbol] of field.changes ?? []) {
      this.#draw(field, [row, col], symbol);
    }
    for (const cell of field.flash) {
      const frames = { filter: ["invert(1)", "none"] };
      this.#at(field, cell).animate(frames, { duration: 350, easing: "steps(1)" });
    }
    const cursor = this.#at(field, field.cursor);
    if (cursor === this.#cursor && !field.rows) return;
    this.#cursor?.removeAttribute("aria-selected");
    this.#cursor?.removeAttribute("id");
    this.#cursor = cursor;
    cursor.id = `arcade-cell-${field.cursor.join("-")}`;
    cursor.setAttribute("aria-selected", "true");
    this.grid.setAttribute("aria-activedescendant", cursor.id);
    if (follow) cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Cell | null}
   */
  cellOf(target) {
    if (!(target instanceof HTMLElement) || target.role !== "gridcell") return null;
    const row = Number(target.parentElement?.ariaRowIndex);
    return [row - 1, Number(target.ariaColIndex) - 1];
  }

  /**
   * @param {Field} field
   * @param {string[]} rows
   */
  #drawAll(field, rows) {
    const [top, left, height, width] = field.window;
    const shape = String([height, width, field.numbered]);
    if (shape !== this.#shape) this.#build(field);
    const wording = String([shape, top, left, field.cell_label]);
    const isStale = wording !== this.#wording;
    [this.#shape, this.#wording] = [shape, wording];
    this.grid.ariaLabel = field.label;
    this.grid.ariaRowCount = String(field.size[0]);
    this.grid.ariaColCount = String(field.size[1]);
    this.#cells.forEach((cells, y) => {
      this.grid.children[y].ariaRowIndex = String(top + y + 1);
      cells.forEach((cell, x) => {
        if (isStale) cell.ariaColIndex = String(left + x + 1);
        if (isStale || cell.getAttribute("data-tile") !== rows[y][x]) {
          this.#draw(field, [top + y, left + x], rows[y][x]);
        }
      });
    });
    this.#fit();
  }

  /** @param {Field} field */
  #build({ window: [, , height, width], numbered }) {
    const cell = () => make("div", { role: "gridcell" });
    this.#cells = Array.from({ length: height }, () =>
      Array.from({ length: width }, cell),
    );
    const rows = this.#cells.map((cells) => make("div", { role: "row" }, ...cells));
    this.grid.replaceChildren(...rows);
    this.grid.classList.toggle("numbered", numbered);
    this.grid.classList.toggle("large", height * width > LARGE_FIELD);
    this.grid.style.setProperty("--columns", String(width));
  }

  /**
   * @param {Field} field
   * @param {Cell} cell
   * @param {string} symbol
   */
  #draw(field, cell, symbol) {
    const element = this.#at(field, cell);
    element.setAttribute("data-tile", symbol);
    element.ariaLabel = field.cell_label
      .replace("{what}", field.labels[symbol])
      .replace("{row}", String(cell[0] + 1))
      .replace("{column}", String(cell[1] + 1));
  }

  /**
   * @param {Field} field
   * @param {Cell} cell
   */
  #at(field, [row, col]) {
    return this.#cells[row - field.window[0]][col - field.window[1]];
  }

  /** Use the largest cells that fit, but never ones too small to hit. */
  #fit() {
    if (!this.field) return;
    const [, , height, width] = this.field.window;
    const margin = this.field.numbered ? 1 : 0;
    const across = (this.scroller.parentElement?.clientWidth ?? 0) / (width + margin);
    const down = (innerHeight * 0.7) / (height + margin);
    const isSmall = this.field.cell_size === "small";
    const isRoomy = matchMedia("(pointer: coarse)").matches || this.field.cell_size;
    const least = isRoomy && !isSmall ? 3 : 2;
    const fits = Math.floor(Math.min(across, down) / ART);
    const size = ART * Math.max(least, Math.min(fits, isSmall ? 2 : 4));
    this.grid.style.setProperty("--cell", `${size}px`);
  }
}
