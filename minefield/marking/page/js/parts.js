// Small pieces that the marking page's sections share.
import { make } from "../../../displays/web/js/shell/dom.js";

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {string[]} names */
export const listed = (names) =>
  names.join(names.some((name) => name.includes(",")) ? "; " : ", ");

/** The checker puts backticks around code. @param {string} text */
export const withCode = (text) =>
  text.split("`").map((words, n) => (n % 2 ? make("code", {}, words) : words));

/** @param {string} title @param {string} kind @param {HTMLElement[]} items @param {Node[]} after */
export function section(title, kind, items, ...after) {
  if (!items.length) return [];
  const list = make("ul", { class: `marking-list ${kind}` }, ...items);
  return [make("h2", {}, title), list, ...after];
}

/**
 * A button that keeps the focus when its section is drawn again.
 * @param {string} label
 * @param {string} key
 * @param {() => unknown} action
 */
export function keyedButton(label, key, action, kind = "plain") {
  const attributes = { type: "button", class: `button ${kind}`, "data-key": key };
  const element = make("button", attributes, label);
  element.addEventListener("click", () => action());
  return element;
}

/** @param {import("./messages.js").Mistake} mistake */
export function mistakeItem({ title, advice, learners }) {
  return make(
    "li",
    {},
    make("b", { class: "marking-count" }, String(learners.length)),
    make("p", {}, make("b", {}, `${title}. `), ...withCode(advice)),
    make("p", { class: "quiet" }, listed(learners)),
  );
}
