/** The coach's marks on the field: lights and odds, to be seen and to be heard. */

import { make } from "./dom.js";

/** @import { Field } from "./messages.js" */
/** @import { Cell } from "./types.js" */

export class Marks {
  /** Goes up whenever the cells must be drawn again. */
  edition = 0;
  /** @type {Map<string, string>} */
  #lights = new Map();
  /** @type {Map<string, number>} */
  #odds = new Map();
  /** @type {Record<string, string>} */
  #lightLabels = {};
  #oddsLabel = "";

  /** @param {Field} field */
  take({ lights = [], odds = [], light_labels = {}, odds_label = "" }) {
    if (this.#lights.size + this.#odds.size + lights.length + odds.length) {
      this.edition += 1;
    }
    this.#lights = new Map(lights.map(([row, col, why]) => [`${row},${col}`, why]));
    this.#odds = new Map(odds.map(([row, col, risk]) => [`${row},${col}`, risk]));
    this.#lightLabels = light_labels;
    this.#oddsLabel = odds_label;
  }

  /**
   * @param {HTMLElement} element
   * @param {Cell} cell
   * @returns {string[]} the same in words
   */
  draw(element, cell) {
    const light = this.#lights.get(String(cell));
    const odds = this.#odds.get(String(cell));
    const marks = [];
    const words = [];
    if (odds !== undefined) {
      marks.push(make("span", { "data-odds": String(odds), style: `--odds:${odds}` }));
      words.push(this.#oddsLabel.replace("{risk}", String(odds)));
    }
    if (light) {
      marks.push(make("span", { "data-light": light }));
      words.push(this.#lightLabels[light]);
    }
    if (marks.length || element.firstChild) element.replaceChildren(...marks);
    return words;
  }
}
