/**
 * The field, as an ARIA grid. A move touches only the cells that it changed, and a
 * large field has elements only for the part that is in or near view.
 */

import { Marks } from "./coach.js";
import { make } from "./dom.js";

/** @import { Field } from "./messages.js" */
/** @import { Cell } from "./types.js" */

const ART = 12; // A tile's pixels are all one size only at multiples of this.
const LARGE_FIELD = 1200; // cells
const SPARE = 4; // cells kept ready beyond each edge of the view
const CALM = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {ScrollIntoViewOptions} */
const INTO_VIEW = { block: "nearest", inline: "nearest", behavior: "instant" };

export class FieldView {
  /** @type {Field | null} */
  field = null;
  /** @type {string[][]} every symbol in the window */
  #symbols = [];
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {Cell} where in the field the first element is */
  #corner = [0, 0];
  /** @type {HTMLElement | undefined} */
  #cursor;
  cellSize = 0;
  #wording = "";
  #marks = new Marks();

  /** @param {HTMLElement} scroller */
  constructor(scroller) {
    this.scroller = scroller;
    this.grid = make("div", { role: "grid", tabindex: "0", class: "arcade-grid" });
    scroller.append(this.grid);
    addEventListener("resize", () => this.field && this.#drawAll(this.field));
    scroller.addEventListener("scroll", () => {
      if (this.field && isLarge(this.field)) this.#drawCells(this.field);
    });
  }

  /**
   * @param {Field | null} field
   * @param {boolean} follow whether to scroll to the cursor
   */
  show(field, follow) {
    const hasMoved = String(field?.cursor) !== String(this.field?.cursor);
    this.field = field;
    this.scroller.hidden = !field;
    if (!field) return;
    if (field.rows) {
      this.#symbols = field.rows.map((row) => [...row]);
      this.#marks.take(field);
      this.#drawAll(field);
    }
    for (const [row, col, symbol] of field.changes ?? []) {
      this.#symbols[row - field.window[0]][col - field.window[1]] = symbol;
      this.#draw(field, [row, col]);
    }
    for (const cell of field.flash) {
      // The flash says something, so with less motion it is made gentle, not dropped.
      const filter = [CALM.matches ? "brightness(0.7)" : "invert(1)", "none"];
      this.#at(cell)?.animate({ filter }, { duration: 350, easing: "steps(1)" });
    }
    this.#drawCursor(field);
    if (follow && (hasMoved || field.rows)) this.#scrollToCursor(field);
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

  /** @param {Field} field */
  #drawAll(field) {
    const { grid } = this;
    const [, , height, width] = field.window;
    grid.ariaLabel = field.label;
    [grid.ariaRowCount, grid.ariaColCount] = field.size.map(String);
    grid.classList.toggle("numbered", field.numbered);
    this.cellSize = cellSize(field, this.scroller.parentElement?.clientWidth ?? 0);
    grid.style.setProperty("--cell", `${this.cellSize}px`);
    grid.style.width = `${width * this.cellSize}px`;
    grid.style.height = `${height * this.cellSize}px`;
    this.#drawCells(field);
  }

  /** @param {Field} field */
  #drawCells(field) {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.scroller;
    const [top, left, rows, columns] = field.window;
    const [down, height] = this.#span(field, rows, scrollTop, clientHeight);
    const [across, width] = this.#span(field, columns, scrollLeft, clientWidth);
    const wording = String([
      top + down,
      left + across,
      height,
      width,
      field.cell_label,
      this.#marks.edition,
    ]);
    const isStale = wording !== this.#wording;
    if (height !== this.#cells.length || width !== this.#cells[0].length) {
      const cell = () => make("div", { role: "gridcell" });
      const row = () => Array.from({ length: width }, cell);
      this.#cells = Array.from({ length: height }, row);
      this.grid.replaceChildren(
        ...this.#cells.map((cells) => make("div", { role: "row" }, ...cells)),
      );
    }
    this.#wording = wording;
    this.#corner = [top + down, left + across];
    this.#cells.forEach((cells, y) => {
      const row = /** @type {HTMLElement} */ (this.grid.children[y]);
      row.ariaRowIndex = String(top + down + y + 1);
      row.style.top = `${down * this.cellSize}px`;
      row.style.left = `${across * this.cellSize}px`;
      cells.forEach((cell, x) => {
        if (isStale || cell.dataset.tile !== this.#symbols[down + y][across + x]) {
          this.#draw(field, [top + down + y, left + across + x]);
        }
      });
    });
    this.#drawCursor(field);
  }

  /**
   * Along one side, the first cell that needs an element and how many do.
   * @param {Field} field
   * @param {number} cells
   * @param {number} scrolled in pixels
   * @param {number} visible in pixels
   */
  #span(field, cells, scrolled, visible) {
    if (!isLarge(field)) return [0, cells];
    const count = Math.min(cells, Math.ceil(visible / this.cellSize) + 3 * SPARE);
    const first = (Math.floor(scrolled / this.cellSize / SPARE) - 1) * SPARE;
    return [Math.max(0, Math.min(first, cells - count)), count];
  }

  /**
   * @param {Field} field
   * @param {Cell} cell
   */
  #draw(field, [row, col]) {
    const element = this.#at([row, col]);
    if (!element) return;
    const symbol = this.#symbols[row - field.window[0]][col - field.window[1]];
    if (element.dataset.tile !== symbol) element.dataset.tile = symbol;
    element.ariaColIndex = String(col + 1);
    const what = [field.labels[symbol], ...this.#marks.draw(element, [row, col])];
    element.ariaLabel = field.cell_label
      .replace("{what}", what.join(", "))
      .replace("{row}", String(row + 1))
      .replace("{column}", String(col + 1));
  }

  /** @param {Field} field */
  #drawCursor(field) {
    const cursor = this.#at(field.cursor);
    const id = `arcade-cell-${field.cursor.join("-")}`;
    if (cursor?.id === id) return;
    this.#cursor?.removeAttribute("aria-selected");
    this.#cursor?.removeAttribute("id");
    this.#cursor = cursor;
    if (!cursor) return this.grid.removeAttribute("aria-activedescendant");
    cursor.id = id;
    cursor.ariaSelected = "true";
    this.grid.setAttribute("aria-activedescendant", id);
  }

  /** @param {Field} field */
  #scrollToCursor(field) {
    if (!this.#cursor) {
      const [row, col] = field.cursor;
      this.scroller.scrollTop = row * this.cellSize - this.scroller.clientHeight / 2;
      this.scroller.scrollLeft = col * this.cellSize - this.scroller.clientWidth / 2;
      this.#drawCells(field);
    }
    this.#cursor?.scrollIntoView(INTO_VIEW);
  }

  /**
   * @param {Cell} cell
   * @returns {HTMLElement | undefined}
   */
  #at([row, col]) {
    return this.#cells[row - this.#corner[0]]?.[col - this.#corner[1]];
  }
}

/** @param {Field} field */
function isLarge({ window: [, , height, width] }) {
  return height * width > LARGE_FIELD;
}

/**
 * The largest cells that fit, but never ones too small to hit.
 * @param {Field} field
 * @param {number} room in pixels
 */
function cellSize({ window: [, , height, width], numbered, cell_size }, room) {
  const margin = numbered ? 1.2 : 0;
  const fits = Math.min(
    room / (width + margin),
    (innerHeight * 0.7) / (height + margin),
  );
  const isSmall = cell_size === "small";
  const isRoomy = cell_size === "large" || matchMedia("(pointer: coarse)").matches;
  const least = isRoomy && !isSmall ? 3 : 2;
  return ART * Math.max(least, Math.min(Math.floor(fits / ART), isSmall ? 2 : 4));
}
