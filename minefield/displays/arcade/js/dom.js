import { make, one } from "../../web/js/shell/dom.js";

export { make, one };

/**
 * One of the parts that arcade.html provides.
 * @param {HTMLElement} root
 * @param {string} name
 */
export function part(root, name) {
  return one(root, `.arcade-${name}`);
}

/**
 * Setting the same text again would make a screen reader repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  rebuild(element, text, () => [text]);
}

/** @type {WeakMap<Element, string>} */
const builtFrom = new WeakMap();

/**
 * Fill an element afresh, but only if what it is built from has changed.
 * @param {Element} element
 * @param {unknown} source
 * @param {() => (Node | string)[]} build
 * @returns {boolean} whether it was built again
 */
export function rebuild(element, source, build) {
  const key = JSON.stringify(source);
  if (builtFrom.get(element) === key) return false;
  builtFrom.set(element, key);
  element.replaceChildren(...build());
  return true;
}
