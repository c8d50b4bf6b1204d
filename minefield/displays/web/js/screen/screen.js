// Shows a running game and forwards its input, on a page or in a notebook.
import { button, make } from "../shell/dom.js";
import { isShortcut } from "../shell/keys.js";
import { tr } from "../shell/words.js";
import { retouch, reword } from "./retouch.js";
import { isMuted, playNotes, setMuted } from "./sound.js";

/** @import { GameEvent, Update } from "../python/messages.js" */

/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  " ": "space",
  Enter: "enter",
};
/** @type {Record<string, string>} */
const KEY_CAPS = {
  up: "↑",
  down: "↓",
  left: "←",
  right: "→",
  // Translators: the name of the space bar, in small print on a button.
  space: tr("space"),
  // Translators: the name of the Enter key, in small print on a button.
  enter: tr("enter"),
};
const HELP = tr("Tab goes to the buttons, and then out of the game.");
// This many characters fit under the screen at any width.
const BRIEF = 24;
const LONG_PRESS = 400;
// A game that is stuck in a loop must not build up a queue of them.
const PATIENCE = 1000;

/** @param {() => void} action */
function afterPaint(action) {
  requestAnimationFrame(() => setTimeout(action));
}

export class Screen {
  /**
   * @param {HTMLElement} place
   * @param {(event: GameEvent) => void} send must lead to one call of show
   */
  constructor(place, send) {
    this.send = send;
    this.unanswered = 0;
    this.lastHeard = 0;
    this.wantsTicks = false;
    this.shown = { buttons: "", remarks: "", said: "", spoken: "" };
    const id = `screen-spoken-${Math.random().toString(36).slice(2)}`;
    this.glass = make("div", {
      class: "screen-glass",
      tabindex: "0",
      role: "application",
      "aria-label": [tr("The game. Play with the keys."), HELP].join(" "),
      // A live region's first words are not announced, so they come with the focus.
      "aria-describedby": id,
    });
    this.said = make("p", { class: "screen-said", "aria-hidden": "true" });
    this.spoken = make("div", {
      class: "screen-spoken",
      "aria-live": "polite",
      "aria-atomic": "true",
      id,
    });
    this.buttons = make("div", { class: "screen-buttons" });
    this.remarks = make("div", { class: "screen-remarks", "aria-live": "polite" });
    const sound = button(tr("Sound"), () => {
      setMuted(!isMuted());
      sound.setAttribute("aria-pressed", String(!isMuted()));
    });
    sound.setAttribute("aria-pressed", String(!isMuted()));
    this.foot = make("div", { class: "screen-foot" }, this.said, this.spoken, sound);
    const machine = make(
      "div",
      { class: "screen" },
      this.glass,
      this.foot,
      this.buttons,
    );
    const help = make("p", { class: "screen-help", "aria-hidden": "true" }, HELP);
    place.replaceChildren(machine, help, this.remarks);
    machine.addEventListener("keydown", (event) => this.onKey(event));
    this.listenToPointer();
    this.clock = setInterval(() => {
      if (this.wantsTicks && !document.hidden) this.forward({ tick: true });
    }, 1000);
  }

  /** @param {Update} update */
  show(update) {
    this.unanswered = Math.max(this.unanswered - 1, 0);
    this.lastHeard = performance.now();
    this.wantsTicks = update.wantsTicks;
    this.showPicture(update.picture);
    const isNews = update.said !== this.shown.said;
    if (isNews) reword(this.said, update.said);
    this.shown.said = update.said;
    this.foot.classList.toggle("brief", update.said.length <= BRIEF);
    // Every key gets an answer, even if it is the same one, as at the field's edge.
    if (isNews || !update.isTick) {
      const isRepeat = this.shown.spoken === update.spoken;
      this.shown.spoken = isRepeat ? `${update.spoken}\u00a0` : update.spoken;
      reword(this.spoken, this.shown.spoken);
    }
    if (update.remarks !== this.shown.remarks && (update.remarks || !update.isTick)) {
      this.remarks.innerHTML = this.shown.remarks = update.remarks;
    }
    this.showButtons(update.buttons);
    // The first sound takes a tenth of a second to set up, so the picture goes first.
    if (update.notes.length) afterPaint(() => playNotes(update.notes));
  }

  close() {
    clearInterval(this.clock);
  }

  /** @param {string} html */
  showPicture(html) {
    const template = make("template");
    template.innerHTML = html;
    const [old, fresh] = [this.glass, template.content].map((e) => e.firstElementChild);
    if (old && fresh) retouch(old, fresh);
    else this.glass.replaceChildren(template.content);
  }

  /** @param {GameEvent} event */
  forward(event) {
    if (this.unanswered === 0) this.lastHeard = performance.now();
    else if (performance.now() - this.lastHeard > PATIENCE) return;
    this.unanswered += 1;
    this.send(event);
  }

  /** @param {[string, string][]} buttons */
  showButtons(buttons) {
    if (JSON.stringify(buttons) === this.shown.buttons) return;
    this.shown.buttons = JSON.stringify(buttons);
    if (this.buttons.contains(document.activeElement)) {
      this.glass.focus({ preventScroll: true });
    }
    const made = buttons.map(([label, key]) => {
      const element = button(label, () => this.forward({ key }));
      element.append(make("kbd", { "aria-hidden": "true" }, KEY_CAPS[key] ?? key));
      // A click leaves the keys with the game, so that Space still digs.
      element.addEventListener("mousedown", (event) => {
        event.preventDefault();
        this.glass.focus({ preventScroll: true });
      });
      return element;
    });
    this.buttons.replaceChildren(...made);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const key = KEYS[event.key] ?? (event.key.length === 1 && event.key.toLowerCase());
    const pressesButton = event.target !== this.glass && /^(space|enter)$/.test(key);
    if (!key || pressesButton || isShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.forward({ key });
  }

  listenToPointer() {
    /** The timer of a finger that is down. @type {number | undefined} */
    let held;
    const release = () => {
      clearTimeout(held);
      held = undefined;
    };
    this.glass.addEventListener("pointerdown", (event) => {
      this.glass.focus({ preventScroll: true });
      release();
      if (event.pointerType === "mouse") {
        this.tap(event, event.button === 2 || event.ctrlKey ? "right" : "left");
        return;
      }
      held = setTimeout(() => {
        release();
        this.tap(event, "right");
      }, LONG_PRESS);
    });
    this.glass.addEventListener("pointerup", (event) => {
      if (held !== undefined) this.tap(event, "left");
      release();
    });
    this.glass.addEventListener("pointercancel", release);
    this.glass.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** @param {PointerEvent} event @param {string} which */
  tap(event, which) {
    const picture = this.glass.firstElementChild;
    if (!(picture instanceof HTMLElement)) return;
    const box = picture.getBoundingClientRect();
    const [down, across] = [
      (event.clientY - box.top) / box.height,
      (event.clientX - box.left) / box.width,
    ];
    if (down < 0 || down >= 1 || across < 0 || across >= 1) return;
    const row = Math.floor(down * Number(picture.dataset.rows));
    const col = Math.floor(across * Number(picture.dataset.cols));
    this.forward({ tap: [row, col, which] });
  }
}
