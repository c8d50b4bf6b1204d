// The bar that shows Python loading or working, with Stop.
import { button, make } from "./dom.js";

// Quick work finishes before the bar would be any use.
const DELAY = 400;

/** @param {import("./python.js").Python} python */
export function showActivity(python) {
  const words = make("span", { "aria-live": "polite" });
  const progress = make("progress", { "aria-label": "Python's progress" });
  const stop = button("Stop", () => python.stop());
  const bar = make("aside", { class: "activity", "aria-label": "Python", hidden: "" });
  bar.append(words, progress, stop);
  document.body.append(bar);
  let timer = 0;
  let last = python.state;
  python.addEventListener("change", () => {
    if (python.state === "loading") progress.value = python.progress * 0.9;
    if (python.state === last) return;
    last = python.state;
    clearTimeout(timer);
    bar.hidden = last !== "loading";
    if (last === "loading") words.textContent = "Starting Python";
    if (last === "busy") {
      timer = setTimeout(() => {
        bar.hidden = false;
        words.textContent = "Running";
        progress.removeAttribute("value");
      }, DELAY);
    }
  });
}
