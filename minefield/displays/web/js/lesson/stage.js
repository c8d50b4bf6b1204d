// Where running code shows its output, or its game.

import { Screen } from "../screen/screen.js";
import { playNotes } from "../screen/sound.js";
import { make, showTrouble } from "../shell/dom.js";

/** @import { PageCalls, Started, Update } from "../python/messages.js" */

let made = 0;

export class Stage {
  /**
   * @param {import("../shell/context.js").Sitting} context
   * @param {HTMLElement} element what it holds stays until something runs
   * @param {() => void} [onEnd] when a game is lost with its Python
   */
  constructor(context, element, onEnd) {
    this.context = context;
    this.element = element;
    this.place = `stage-${made++}`;
    this.output = make("div", { "aria-live": "polite" }, ...element.childNodes);
    this.game = make("div");
    /** @type {Screen | undefined} */
    this.screen = undefined;
    element.append(this.output, this.game);
    /** @param {Event} event */
    const ended = (event) => {
      if (!this.screen) return;
      this.keepFocus();
      this.clear();
      showTrouble(this.output, /** @type {CustomEvent} */ (event).detail);
      onEnd?.();
    };
    const { python, signal } = context;
    python.addEventListener("ended", ended, { signal });
    signal.addEventListener("abort", () => this.clear());
  }

  /**
   * @template {"run" | "play"} Name
   * @param {Name} name
   * @param {Omit<PageCalls[Name]["keywords"], "unit" | "place" | "records"> & {unit?: string,
   *   records?: PageCalls[Name]["keywords"]["records"]}} keywords
   * @param {boolean} takeFocus
   * @returns {Promise<Partial<Started>>}
   */
  async start(name, keywords, takeFocus = true) {
    const { python, store, unit, signal } = this.context;
    if (signal.aborted) return {};
    const { place } = this;
    this.screen?.close();
    this.element.setAttribute("aria-busy", "true");
    try {
      const records = store.records;
      const result = await python.call(name, { unit, place, records, ...keywords });
      if (signal.aborted) return {};
      this.clear();
      this.output.innerHTML = result.html;
      if (!result.html && !result.update) {
        this.output.append(
          make("p", { class: "quiet" }, "It ran, and printed nothing."),
        );
      }
      this.keep(result.saved);
      playNotes(result.notes);
      if (result.update) this.show(result.update, takeFocus);
      return result;
    } catch (error) {
      this.clear();
      showTrouble(this.output, error);
      return {};
    } finally {
      this.element.removeAttribute("aria-busy");
    }
  }

  /** The game is about to go, and the focus must not go with it. */
  keepFocus() {
    if (!this.game.contains(document.activeElement)) return;
    this.output.tabIndex = -1;
    this.output.focus({ preventScroll: true });
  }

  clear() {
    this.screen?.close();
    this.screen = undefined;
    this.game.replaceChildren();
    this.output.replaceChildren();
  }

  /** @param {Update} first @param {boolean} takeFocus */
  show(first, takeFocus) {
    const screen = new Screen(this.game, async (event) => {
      const asking = this.context.python.call("send", { place: this.place, event });
      // If Python ends, the "ended" event tells the learner.
      const update = await asking.catch(() => undefined);
      if (!update) return;
      if (this.screen === screen) screen.show(update);
      this.keep(update.saved);
    });
    this.screen = screen;
    screen.show(first);
    if (takeFocus) {
      screen.glass.focus({ preventScroll: true });
      screen.glass.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
  }

  /** @param {Record<string, number>} numbers */
  keep(numbers) {
    for (const [name, value] of Object.entries(numbers)) {
      this.context.store.update("number", name, { value }, this.context.learner);
    }
  }
}
