/** Draws a view, and keeps the focus where the player needs it. */

import { Arrows, sideOf } from "./arrows.js";
import { make, part, rebuild, setText } from "./dom.js";
import { FieldView } from "./field.js";
import { PanelView } from "./panel.js";
import { styleRules } from "./tiles.js";

/** @import { Action, TileSet, View } from "./messages.js" */
/** @import { Send } from "./types.js" */

const POINTER_ACTIONS = ["press", "release", "tap", "hold", "hover"];

export class Screen {
  /** @type {View | undefined} */
  view;
  #style = document.head.appendChild(make("style"));
  #isMovingFocus = false;

  /**
   * @param {HTMLElement} root
   * @param {Record<string, TileSet>} tileSets
   * @param {Send} send
   */
  constructor(root, tileSets, send) {
    this.root = root;
    this.tileSets = tileSets;
    this.send = send;
    this.field = new FieldView(part(root, "field"));
    this.arrows = new Arrows(part(root, "more"), this.field, send);
    this.panel = new PanelView(part(root, "panel"), tileSets, send);
    root.addEventListener("focusin", ({ target }) => {
      if (this.#isMovingFocus || !this.view?.panel) return;
      const id = /** @type {HTMLElement} */ (target).dataset.item;
      if (id || target === this.field.grid) send({ do: "point", id: id ?? null });
    });
  }

  /**
   * @param {View} view
   * @param {Action} cause
   */
  show(view, cause) {
    const { root, view: before } = this;
    const focused = document.activeElement;
    const hasFocus = root.contains(focused) || (!before && focused === document.body);
    this.view = view;
    this.#holdStatusHeight(view, before);
    // Even setting it to the same value makes the browser restyle every cell.
    if (view.language !== before?.language) root.lang = view.language.replace("_", "-");
    root.dataset.screen = view.screen;
    root.classList.toggle("has-field", Boolean(view.field));
    root.dataset.mood = view.face?.mood ?? "";
    rebuild(this.#style, view.tiles, () => [styleRules(this.tileSets[view.tiles])]);
    setText(part(root, "title"), view.title);
    setText(part(root, "level"), view.level);
    part(root, "level").dataset.other = view.longest_level;
    setText(part(root, "message"), view.message);
    this.#showStatus(view);
    this.#showButtons(view);
    this.#showKeys(view);
    this.field.show(view.field, !POINTER_ACTIONS.includes(cause.do) && !sideOf(cause));
    this.arrows.show(view, cause);
    const isNew = this.panel.show(view, cause.do === "step" || cause.do === "key");
    this.#announce(view, isNew);
    const markerMoved =
      cause.do === "key" && view.panel?.marker !== before?.panel?.marker;
    const isLost = !root.contains(document.activeElement);
    if (hasFocus && (isNew || markerMoved || isLost)) this.#focus(view, isNew, !before);
  }

  /**
   * @param {View} view
   * @param {boolean} isNew
   * @param {boolean} isFirst
   */
  #focus(view, isNew, isFirst) {
    const control = this.panel.control(view.panel?.marker);
    this.#isMovingFocus = true;
    // A long text should open at its top, not at the button below it.
    (control ?? this.field.grid).focus({ preventScroll: isNew || !control });
    this.#isMovingFocus = false;
    if (!isNew || isFirst) return;
    if (view.screen === "end" && view.field) {
      this.panel.element.scrollIntoView({ block: "nearest" });
      return;
    }
    const { top, bottom } = this.root.getBoundingClientRect();
    if (top < 0 || (view.field && bottom > innerHeight)) {
      this.root.scrollIntoView({ behavior: "instant" });
    }
  }

  /**
   * @param {View} view
   * @param {boolean} isNew
   */
  #announce({ panel, spoken }, isNew) {
    // The end screen leaves the focus on the field, so it has to speak for itself.
    const text =
      isNew && panel?.id === "end" ? [panel.title, ...panel.text].join(" ") : spoken;
    if (text) part(this.root, "spoken").replaceChildren(make("span", {}, text));
  }

  /**
   * An ended game has fewer buttons, but its field must stay where it was.
   * @param {View} view
   * @param {View | undefined} before
   */
  #holdStatusHeight(view, before) {
    if (view.screen === before?.screen) return;
    const status = part(this.root, "status");
    const { height } = status.getBoundingClientRect();
    status.style.minHeight = view.screen === "end" ? `${height}px` : "";
  }

  /** @param {View} view */
  #showStatus({ face, counters }) {
    part(this.root, "status").hidden = !face;
    if (!face) return;
    part(this.root, "face").dataset.tile = face.mood;
    const list = part(this.root, "counters");
    rebuild(
      list,
      counters.map(({ label, widest }) => [label, widest]),
      () =>
        counters.map(({ id, label, widest }) => {
          const value = make("dd", { style: `--widest: ${widest}` });
          return make("div", { "data-counter": id }, make("dt", {}, label), value);
        }),
    );
    list.querySelectorAll("dd").forEach((value, place) => {
      setText(value, counters[place].value);
    });
  }

  /** @param {View} view */
  #showButtons({ buttons }) {
    const bar = part(this.root, "buttons");
    rebuild(
      bar,
      buttons.map(({ id }) => id),
      () => buttons.map(({ id, label }) => this.#button(id, label)),
    );
    buttons.forEach(({ label, other, tool, pressed }, place) => {
      setText(bar.children[place], label);
      if (other) bar.children[place].setAttribute("data-other", other);
      bar.children[place].classList.toggle("switched", tool === "mark" || !!pressed);
      if (pressed !== undefined) bar.children[place].ariaPressed = String(pressed);
    });
  }

  /** @param {View} view */
  #showKeys({ keys, words }) {
    const list = part(this.root, "keys");
    list.hidden = !keys.length;
    list.ariaLabel = words.keys;
    rebuild(list, keys, () =>
      keys.map((entry) => {
        const names = entry.keys.flatMap((key) => [" ", make("kbd", {}, key)]);
        return make("li", {}, entry.label, ...names);
      }),
    );
  }

  /**
   * @param {string} name
   * @param {string} label
   */
  #button(name, label) {
    const button = make("button", { type: "button", "data-command": name }, label);
    button.addEventListener("click", (event) => {
      // After a click, Space should go to the field and not press this again.
      if (event.detail > 0) this.field.grid.focus({ preventScroll: true });
      this.send({ do: "command", name });
    });
    return button;
  }
}
