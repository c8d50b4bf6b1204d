/**
 * The arrows that point to the rest of a field. Python knows what lies beyond the
 * game's window, but only the page knows how much of that window a phone shows.
 */

import { make, rebuild } from "./dom.js";

/** @import { FieldView } from "./field.js" */
/** @import { Action, View } from "./messages.js" */
/** @import { Send } from "./types.js" */

/** @type {Record<string, {sign: string, axis: 0 | 1, step: number, opposite: string}>} */
const SIDES = {
  left: { sign: "←", axis: 1, step: -1, opposite: "right" },
  up: { sign: "↑", axis: 0, step: -1, opposite: "down" },
  down: { sign: "↓", axis: 0, step: 1, opposite: "up" },
  right: { sign: "→", axis: 1, step: 1, opposite: "left" },
};

export class Arrows {
  /** @type {View | undefined} */
  #view;

  /**
   * @param {HTMLElement} element
   * @param {FieldView} field
   * @param {Send} send
   */
  constructor(element, field, send) {
    this.element = element;
    this.field = field;
    this.send = send;
    field.scroller.addEventListener("scroll", () => this.#draw());
    addEventListener("resize", () => this.#draw());
  }

  /**
   * @param {View} view
   * @param {Action} cause
   */
  show(view, cause) {
    const [old, now] = [this.#view?.field?.window, view.field?.window];
    this.#view = view;
    const side = sideOf(cause);
    if (side && old && now) {
      // The window has moved under what was in sight, and no cell may be skipped.
      const { axis } = SIDES[side];
      this.#slide(side, Math.abs(now[axis] - old[axis]) * this.field.cellSize);
    }
    this.#draw();
  }

  #draw() {
    const face = this.#view?.face;
    if (!face) return;
    const hasMore = (/** @type {string} */ side) =>
      face.more.includes(side) || this.#isCutOff(side);
    // An arrow that may be needed keeps its place, so that the field never moves.
    const sides = Object.entries(face.sides).filter(
      ([side]) => hasMore(side) || hasMore(SIDES[side].opposite),
    );
    rebuild(this.element, sides, () => sides.map((entry) => this.#button(...entry)));
    sides.forEach(([side], place) => {
      const button = this.element.children[place];
      if (!hasMore(side) && button === document.activeElement) this.#leave();
      button.classList.toggle("spare", !hasMore(side));
    });
  }

  /**
   * @param {string} side
   * @param {string} label
   */
  #button(side, label) {
    const names = { type: "button", "aria-label": label };
    const button = make("button", names, SIDES[side].sign);
    button.addEventListener("click", (event) => {
      if (event.detail > 0) this.#leave();
      if (this.#isCutOff(side)) this.#slide(side);
      else this.send({ do: "command", name: `scroll_${side}` });
    });
    return button;
  }

  #leave() {
    this.field.grid.focus({ preventScroll: true });
  }

  /** @param {string} side */
  #isCutOff(side) {
    const { axis, step } = SIDES[side];
    const box = this.field.scroller;
    const [before, spare] = axis
      ? [box.scrollLeft, box.scrollWidth - box.clientWidth]
      : [box.scrollTop, box.scrollHeight - box.clientHeight];
    return (step < 0 ? before : spare - before) > 1;
  }

  /**
   * Bring half a screenful into sight.
   * @param {string} side
   * @param {number} [done] pixels that a move of the window has covered already
   */
  #slide(side, done = 0) {
    const { axis, step } = SIDES[side];
    const box = this.field.scroller;
    const by = step * ((axis ? box.clientWidth : box.clientHeight) / 2 - done);
    box.scrollBy({ [axis ? "left" : "top"]: by, behavior: "instant" });
  }
}

/**
 * The side whose arrow was pressed, if that is what caused a view.
 * @param {Action} cause
 */
export function sideOf(cause) {
  const name = cause.do === "command" && cause.name;
  return Object.keys(SIDES).find((side) => name === `scroll_${side}`);
}
