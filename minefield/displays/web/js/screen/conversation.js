// What a program prints and asks, with a box for the answer where its prompt ends.
// It is given only text, so it is safe for a program that is not trusted.
import { button, make } from "../shell/dom.js";
import { tr } from "../shell/words.js";

const LONGEST_ANSWER = 1000;

export class Conversation {
  constructor() {
    // Not a live region itself: the place that holds it is one.
    this.words = make("span");
    this.box = make("input", {
      type: "text",
      maxlength: `${LONGEST_ANSWER}`,
      enterkeyhint: "send",
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
    });
    this.lines = make("pre", { class: "printed talk", tabindex: "0" }, this.words);
    // Translators: a button that does what the Enter key does.
    this.send = button(tr("Enter"), () => this.submit());
    const how = make(
      "p",
      { class: "quiet" },
      tr("Type your answer, then press Enter."),
    );
    this.help = make("div", { class: "talk-help", "aria-live": "off" }, how, this.send);
    this.element = make("div", { class: "talking" }, this.lines);
    /** @type {((typed: string | undefined) => void) | undefined} */
    this.waiting = undefined;
    this.box.addEventListener("keydown", (event) => {
      if (event.key !== tr("Enter") || event.isComposing) return;
      event.preventDefault();
      this.submit();
    });
    this.lines.addEventListener("click", () => {
      if (getSelection()?.isCollapsed) this.box.focus();
    });
  }

  /** @param {string} text */
  print(text) {
    if (text) this.words.append(text);
    this.lines.scrollTop = this.lines.scrollHeight;
  }

  /**
   * @param {string} prompt
   * @param {boolean} takeFocus
   * @returns {Promise<string | undefined>} undefined if it is closed first
   */
  ask(prompt, takeFocus) {
    this.box.setAttribute("aria-label", prompt.trim().slice(-200) || tr("Your answer"));
    // The box stays between answers, or a phone's keyboard would close each time.
    if (!this.box.isConnected) {
      this.lines.append(this.box);
      this.element.append(this.help);
    }
    this.lines.scrollTop = this.lines.scrollHeight;
    if (takeFocus) {
      this.box.focus({ preventScroll: true });
      this.help.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
    return new Promise((resolve) => {
      this.waiting = resolve;
    });
  }

  submit() {
    const { waiting, box } = this;
    if (!waiting) return;
    const typed = box.value;
    this.waiting = undefined;
    box.value = "";
    box.focus({ preventScroll: true });
    this.words.append(make("kbd", { class: "typed" }, typed), "\n");
    waiting(typed);
  }

  /** Ask no more. What was said stays to be read. */
  close() {
    if (this.element.contains(document.activeElement)) {
      this.lines.focus({ preventScroll: true });
    }
    this.box.remove();
    this.help.remove();
    this.waiting?.(undefined);
    this.waiting = undefined;
  }
}
