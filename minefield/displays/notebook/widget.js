// The browser's half of widget.py.
import { Conversation } from "../web/js/screen/conversation.js";
import { Screen } from "../web/js/screen/screen.js";
import { playNotes } from "../web/js/screen/sound.js";

/**
 * @typedef {object} Model
 * @property {(name: "shown") => import("./messages.js").Shown} get
 * @property {(event: "change:shown", listener: () => void) => void} on
 * @property {(event: import("../web/js/python/messages.js").GameEvent | [string]) => void} send
 *   an event in a game, or an answer
 */

export default {
  /** @param {{model: Model, el: HTMLElement}} widget */
  render({ model, el }) {
    // Without this, JupyterLab takes the keys for its own shortcuts.
    el.dataset.lmSuppressShortcuts = "true";
    const conversation = new Conversation();
    const after = document.createElement("div");
    /** @type {Screen | undefined} */
    let screen;
    /** @param {string} prompt */
    const ask = async (prompt) => {
      const typed = await conversation.ask(prompt, true);
      if (typed !== undefined) model.send([typed]);
    };
    const show = () => {
      const { update, talk, html = "", notes = [] } = model.get("shown");
      playNotes(notes);
      if (talk) {
        const { prompt } = talk;
        if (!after.parentNode) el.append(conversation.element, after);
        conversation.print(talk.text);
        after.innerHTML = html;
        // A new widget is not yet on the page, so it cannot take the focus.
        if (typeof prompt === "string") setTimeout(() => ask(prompt));
        else conversation.close();
      }
      if (!update) return;
      screen ??= new Screen(el, (event) => model.send(event));
      screen.show(update);
    };
    show();
    model.on("change:shown", show);
    return () => screen?.close();
  },
};
