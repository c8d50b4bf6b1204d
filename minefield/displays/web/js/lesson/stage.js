// Where running code shows its output, asks for input, or plays its game.

import { Conversation } from "../screen/conversation.js";
import { Screen } from "../screen/screen.js";
import { playNotes } from "../screen/sound.js";
import { make, showTrouble } from "../shell/dom.js";
import { tr } from "../shell/words.js";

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
    /** @type {Conversation | undefined} */
    this.conversation = undefined;
    /** Counts the starts, so that one which has been overtaken can tell. */
    this.starts = 0;
    /** The program's files, as they last were. @type {Record<string, string>} */
    this.files = {};
    /**
     * Takes the program's files whenever it may have changed them. Without this, the
     * files that it wrote are shown under its output.
     * @type {((files: Record<string, string>) => void) | undefined}
     */
    this.onFiles = undefined;
    element.append(this.output, this.game);
    /** @param {Event} event */
    const ended = (event) => {
      if (!this.screen && !this.conversation?.waiting) return;
      this.fail(/** @type {CustomEvent} */ (event).detail);
      onEnd?.();
    };
    const { python, signal } = context;
    python.addEventListener("ended", ended, { signal });
    signal.addEventListener("abort", () => this.clear());
  }

  /**
   * Run some code, and answer it for as long as it asks. This resolves when it has
   * ended or begun its game, or with nothing if it is stopped or started again.
   * @template {"run" | "run_program" | "play"} Name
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
    this.conversation?.close();
    const start = ++this.starts;
    const isOvertaken = () => start !== this.starts;
    try {
      // Python needs only these, and a program's records can be large.
      const records = store.records.filter(
        ({ kind }) => name !== "run_program" || kind === "number",
      );
      /** @type {Started} */
      let result = await this.busy(
        python.call(name, { unit, place, records, ...keywords }),
      );
      if (isOvertaken()) return {};
      this.empty();
      const after = make("div");
      if (result.talk) {
        this.conversation = new Conversation();
        this.output.append(this.conversation.element, after);
      }
      const { conversation } = this;
      this.present(result, conversation ? after : this.output);
      while (conversation && typeof result.talk?.prompt === "string") {
        const typed = await conversation.ask(result.talk.prompt, takeFocus);
        if (typed === undefined) return {};
        result = await this.busy(python.call("reply", { place, typed }));
        if (isOvertaken()) return {};
        this.present(result, after);
      }
      conversation?.close();
      if (result.update) this.show(result.update, takeFocus);
      return result;
    } catch (error) {
      if (!isOvertaken()) this.fail(error);
      return {};
    }
  }

  /** @template T @param {Promise<T>} work */
  busy(work) {
    this.element.setAttribute("aria-busy", "true");
    return work.finally(() => this.element.removeAttribute("aria-busy"));
  }

  /** @param {Started} result @param {HTMLElement} place for all but a conversation */
  present(result, place) {
    const html = result.html + (this.onFiles ? "" : result.written);
    this.conversation?.print(result.talk?.text ?? "");
    place.innerHTML = html;
    if (!html && !result.update && !result.talk) {
      place.append(make("p", { class: "quiet" }, tr("It ran, and printed nothing.")));
    }
    this.keep(result);
    playNotes(result.notes);
  }

  /** @param {unknown} why */
  fail(why) {
    const trouble = make("div");
    showTrouble(trouble, why);
    this.stop(trouble);
  }

  /** End what is running, and say so. A conversation stays. @param {HTMLElement} note */
  stop(note = make("p", { class: "quiet" }, tr("Stopped."))) {
    const { conversation } = this;
    this.starts++;
    this.keepFocus();
    conversation?.close();
    if (conversation) this.endGame();
    else this.empty();
    this.output.append(note);
  }

  /** The game is about to go, and the focus must not go with it. */
  keepFocus() {
    if (!this.game.contains(document.activeElement)) return;
    this.output.tabIndex = -1;
    this.output.focus({ preventScroll: true });
  }

  /** End what is running, and show nothing. */
  clear() {
    this.starts++;
    this.empty();
  }

  empty() {
    this.endGame();
    this.conversation?.close();
    this.conversation = undefined;
    this.output.replaceChildren();
  }

  endGame() {
    this.screen?.close();
    this.screen = undefined;
    this.game.replaceChildren();
  }

  /** @param {Update} first @param {boolean} takeFocus */
  show(first, takeFocus) {
    const start = this.starts;
    const screen = new Screen(this.game, async (event) => {
      const asking = this.context.python.call("send", { place: this.place, event });
      // If Python ends, the "ended" event tells the learner.
      const update = await asking.catch(() => undefined);
      if (!update) return;
      if (this.screen === screen) screen.show(update);
      // The files of a game that has been started again are the new game's.
      this.keep(start === this.starts ? update : { saved: update.saved });
    });
    this.screen = screen;
    screen.show(first);
    if (takeFocus) {
      screen.glass.focus({ preventScroll: true });
      screen.glass.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
  }

  /** @param {Pick<Started, "saved"> & Partial<Started>} result */
  keep({ saved, files }) {
    if (files) {
      this.files = files;
      this.onFiles?.(files);
    }
    for (const [name, value] of Object.entries(saved)) {
      this.context.store.update("number", name, { value }, this.context.learner);
    }
  }
}
