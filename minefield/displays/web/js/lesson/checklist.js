// One line of a checklist. Its tick is the learner's own word, so nothing is checked.
import { make, one } from "../shell/dom.js";

/** @param {HTMLElement} label @param {import("../shell/context.js").Sitting} context */
export function setUpTick(label, { store, learner, signal }) {
  const name = label.dataset.tick ?? "";
  const tick = make("input", { type: "checkbox" });
  const showSaved = () => {
    tick.checked = store.find("switch", name, learner)?.draft === "on";
  };
  tick.addEventListener("change", () => {
    store.update("switch", name, { draft: tick.checked ? "on" : "off" }, learner);
  });
  one(label, ".tick").replaceWith(tick);
  store.addEventListener("outside", showSaved, { signal });
  showSaved();
}
