/** Draws a view, and keeps the focus where the player needs it. */

import { make, part, rebuild, setText } from "./dom.js";
import { FieldView } from "./field.js";
import { PanelView } from "./panel.js";
import { styleRules } from "./tiles.js";

/** @import { Action, TileSet, View } from "./messages.js" */
/** @import { Send } from "./types.js" */

/** @type {Record<string, string>} */
const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };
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
    // Even setting it to the same value makes the browser restyle every cell.
    if (view.language !== before?.language) root.lang = view.language.replace("_", "-");
    root.dataset.screen = view.screen;
    root.classList.toggle("has-field", Boolean(view.field));
    root.dataset.mood = view.face?.mood ?? "";
    rebuild(this.#style, view.tiles, () => [styleRules(this.tileSets[view.tiles])]);
    setText(part(root, "title"), view.title);
    setText(part(root, "level"), view.level);
    setText(part(root, "message"), view.message);
    this.#showStatus(view);
    this.#showButtons(view);
    this.#showKeys(view);
    this.field.show(view.field, !POINTER_ACTIONS.includes(cause.do));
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

  /** @param {View} view */
  #showStatus({ face, counters }) {
    part(this.root, "status").hidden = !face;
    if (!face) return;
    part(this.root, "face").dataset.tile = face.mood;
    const more = part(this.root, "more");
    rebuild(more, face.more, () =>
      Object.entries(face.more).map(([side, label]) => {
        const button = this.#button(`scroll_${side}`, ARROWS[side]);
        button.ariaLabel = label;
        return button;
      }),
    );
    const list = part(this.root, "counters");
    rebuild(
      list,
      counters.map(({ label }) => label),
      () =>
        counters.map(({ id, label }) =>
          make("div", { "data-counter": id }, make("dt", {}, label), make("dd")),
        ),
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
    buttons.forEach(({ label, tool, pressed }, place) => {
      setText(bar.children[place], label);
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
