// Tells a screen reader of a change that has no live region of its own.
import { make } from "./dom.js";

// A region is heard only if it was on the page before its words were.
const region = make("div", {
  class: "visually-hidden announcer",
  "aria-live": "polite",
});
document.body.append(region);

/** @param {string} words */
export function announce(words) {
  region.replaceChildren(make("p", {}, words));
}
