// The browser's half of widget.py.
import { Screen } from "../web/js/screen/screen.js";
import { playNotes } from "../web/js/screen/sound.js";

/**
 * @typedef {object} Model
 * @property {(name: "shown") => import("./messages.js").Shown} get
 * @property {(event: "change:shown", listener: () => void) => void} on
 * @property {(event: import("../web/js/python/messages.js").GameEvent) => void} send
 */

export default {
  /** @param {{model: Model, el: HTMLElement}} widget */
  render({ model, el }) {
    const { update: first, notes = [] } = model.get("shown");
    if (!first) {
      playNotes(notes);
      return undefined;
    }
    // Without this, JupyterLab takes the keys for its own shortcuts.
    el.dataset.lmSuppressShortcuts = "true";
    const screen = new Screen(el, (event) => model.send(event));
    screen.show(first);
    model.on("change:shown", () => screen.show(model.get("shown").update ?? first));
    return () => screen.close();
  },
};
