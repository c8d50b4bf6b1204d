// The browser's half of widget.py.
import { Screen } from "../web/js/screen/screen.js";
import { playNotes } from "../web/js/screen/sound.js";

/**
 * @typedef {object} Model
 * @property {(name: "update") => import("../web/js/screen/screen.js").Update} get
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: object) => void} send
 */

export default {
  /** @param {{model: Model, el: HTMLElement}} widget */
  render({ model, el }) {
    const first = model.get("update");
    if (!first.picture) {
      playNotes(first.notes);
      return undefined;
    }
    // Without this, JupyterLab takes the keys for its own shortcuts.
    el.dataset.lmSuppressShortcuts = "true";
    const screen = new Screen(el, (event) => model.send(event));
    screen.show(first);
    model.on("change:update", () => screen.show(model.get("update")));
    return () => screen.close();
  },
};
