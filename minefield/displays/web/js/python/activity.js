// The bar that shows Python loading or working, with Stop.
import { announce } from "../shell/announce.js";
import { button, make } from "../shell/dom.js";
import { tr } from "../shell/words.js";

// Quick work finishes before the bar would be any use.
const DELAY = 400;

/** @param {import("./python.js").Python} python */
export function showActivity(python) {
  const words = make("span");
  const progress = make("progress", { "aria-label": tr("Python's progress") });
  const stop = button(tr("Stop"), () => python.stop());
  const bar = make("aside", { class: "activity", "aria-label": "Python", hidden: "" });
  bar.append(words, progress, stop);
  // An editor keeps the focus, or its touch keys would go and take Stop from the finger.
  bar.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(bar);
  /** @param {string} text */
  const tell = (text) => {
    words.textContent = text;
    announce(text);
  };
  let timer = 0;
  /** @type {typeof python.state} */
  let last = "off";
  /** What set Python going. It gets the focus back from Stop. */
  let starter = focused();
  python.addEventListener("change", () => {
    if (python.state === "loading") progress.value = python.progress * 0.9;
    // Someone who is only reading is not told.
    const state = python.isAhead ? "off" : python.state;
    if (state === last) return;
    last = state;
    clearTimeout(timer);
    if (last !== "loading" && document.activeElement === stop) starter?.focus();
    // Setting it afresh would spend a frame, and a game's answer would wait for the next.
    bar.toggleAttribute("hidden", last !== "loading");
    if (document.activeElement !== stop) starter = focused();
    if (last === "loading") tell(tr("Starting Python"));
    if (last === "busy") {
      timer = setTimeout(() => {
        bar.hidden = false;
        tell(tr("Running"));
        progress.removeAttribute("value");
      }, DELAY);
    }
  });
}

function focused() {
  return document.activeElement instanceof HTMLElement ? document.activeElement : null;
}
