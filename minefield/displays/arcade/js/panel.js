/** Menus, forms and messages, as native controls. */

import { make, rebuild, setText } from "./dom.js";
import { picture } from "./tiles.js";

/** @import { Item, Panel, Table, TileSet, View } from "./messages.js" */
/** @import { Send } from "./types.js" */

export class PanelView {
  /** @type {Map<string, HTMLElement>} */
  #controls = new Map();
  #error = make("p", { class: "arcade-error", role: "alert" });

  /**
   * @param {HTMLElement} element
   * @param {Record<string, TileSet>} tileSets
   * @param {Send} send
   */
  constructor(element, tileSets, send) {
    this.element = element;
    this.tileSets = tileSets;
    this.send = send;
  }

  /**
   * @param {View} view
   * @param {boolean} setValues false while the player's typing may be ahead of the view
   * @returns {boolean} whether this is a new panel
   */
  show({ panel, words }, setValues) {
    this.element.hidden = !panel;
    const items = panel?.items.map((item) => ({ ...item, value: "" }));
    const shape = panel && [panel.id, panel.title, panel.text, panel.tables, items];
    const isNew = rebuild(this.element, shape, () => this.#parts(panel, words));
    if (!panel) return isNew;
    this.element.dataset.panel = panel.id;
    this.element.role = panel.is_dialog ? "dialog" : "group";
    setText(this.#error, panel.error);
    for (const item of panel.items) {
      const control = this.control(item.id);
      control?.classList.toggle("marked", item.id === panel.marker);
      if (control && (isNew || setValues)) setValue(control, item);
    }
    return isNew;
  }

  /** @param {string | null | undefined} id */
  control(id) {
    return id ? this.#controls.get(id) : undefined;
  }

  /**
   * @param {Panel | null} panel
   * @param {Record<string, string>} words
   */
  #parts(panel, words) {
    this.#controls.clear();
    if (!panel) return [];
    const items = make("div", { class: "arcade-items" });
    let group = "";
    for (const item of panel.items) {
      if (item.group !== group) {
        group = item.group;
        items.append(group ? make("h4", {}, group) : make("hr"));
      }
      items.append(
        item.kind === "button" ? this.#button(item) : this.#box(item, words),
      );
    }
    const text = panel.text.map((paragraph) => make("p", {}, paragraph));
    return [
      make("h3", { id: "arcade-panel-title" }, panel.title),
      make("div", { id: "arcade-panel-text" }, ...text),
      ...panel.tables.map(table),
      items,
      this.#error,
    ];
  }

  /** @param {Item} item */
  #button({ id, label, detail, keys, tiles }) {
    const button = make("button", { type: "button", "data-item": id });
    const set = this.tileSets[tiles];
    if (set) {
      const tile = (/** @type {string} */ symbol) =>
        make("img", { src: picture(set, symbol), alt: "" });
      button.append(make("span", { class: "sample" }, ...[..."1F2#"].map(tile)));
    }
    button.append(make("span", { class: "label" }, label));
    if (detail) button.append(" ", make("span", { class: "detail" }, detail));
    if (keys.length)
      button.append(make("kbd", { "aria-hidden": "true" }, keys.join(" / ")));
    button.addEventListener("click", (event) => {
      this.send({ do: "choose", id, pointer: event.detail > 0 });
    });
    this.#controls.set(id, button);
    return button;
  }

  /**
   * @param {Item} item
   * @param {Record<string, string>} words
   */
  #box(item, words) {
    const { id, kind, label, limits } = item;
    const control = input(item);
    control.id = `arcade-item-${id}`;
    control.dataset.item = id;
    control.addEventListener("input", () => {
      const isOn = control instanceof HTMLInputElement && control.checked;
      const value = kind === "switch" ? item.choices[Number(isOn)][0] : control.value;
      this.send({ do: "set", id, value });
    });
    this.#controls.set(id, control);
    const row = make("div", { class: `arcade-box ${kind}` });
    row.append(make("label", { for: control.id }, label), control);
    if (limits)
      row.append(this.#stepper(id, -1, limits[2]), this.#stepper(id, 1, limits[2]));
    if (kind === "copy") row.append(copyButton(control, words.copy));
    return row;
  }

  /**
   * @param {string} id
   * @param {number} by
   * @param {number} size
   */
  #stepper(id, by, size) {
    const text = `${by < 0 ? "−" : "+"}${size}`;
    const button = make("button", { type: "button", tabindex: "-1" }, text);
    button.addEventListener("click", () => this.send({ do: "step", id, by }));
    return button;
  }
}

/** @param {Item} item */
function input({ kind, choices, limits }) {
  if (kind === "switch") return make("input", { type: "checkbox" });
  if (kind === "text") return make("input", { type: "text", autocomplete: "off" });
  if (kind === "copy") return make("textarea", { rows: "3", readonly: "" });
  if (kind === "lines")
    return make("textarea", { rows: "10", spellcheck: "false", wrap: "off" });
  if (limits) {
    const [min, max, step] = limits.map(String);
    return make("input", { type: "number", min, max, step });
  }
  const options = choices.map(([value, label]) => make("option", { value }, label));
  return make("select", {}, ...options);
}

/**
 * @param {HTMLElement} control
 * @param {Item} item
 */
function setValue(control, { kind, value, choices }) {
  const box = /** @type {HTMLInputElement} */ (control);
  if (kind === "switch") box.checked = value === choices[1][0];
  else if (kind !== "button" && box.value !== value) box.value = value;
}

/**
 * @param {HTMLElement} control
 * @param {string} label
 */
function copyButton(control, label) {
  const box = /** @type {HTMLTextAreaElement} */ (control);
  const button = make("button", { type: "button" }, label);
  button.addEventListener("click", () => {
    box.select(); // Where the clipboard is refused, Ctrl+C will now do it.
    navigator.clipboard?.writeText(box.value).then(
      () => setText(button, `${label} ✓`),
      () => box.focus(),
    );
  });
  return button;
}

/** @param {Table} table */
function table({ caption, head, rows }) {
  const headings = head.map((text) => make("th", { scope: "col" }, text));
  const body = rows.map((row) =>
    make("tr", {}, ...row.map((text) => make("td", {}, text))),
  );
  return make(
    "table",
    {},
    make("caption", {}, caption),
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...body),
  );
}
