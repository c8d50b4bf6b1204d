// Making and finding elements.

// A browser that translates the page must leave these as they are.
const VERBATIM = ["code", "kbd", "pre"];

/**
 * Make an element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(name, attributes = {}, ...children) {
  const element = document.createElement(name);
  if (VERBATIM.includes(name)) element.setAttribute("translate", "no");
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, value);
  }
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [kind] "main" for the button that matters most
 */
export function button(label, action, kind = "plain") {
  const element = make("button", { type: "button", class: `button ${kind}` }, label);
  element.addEventListener("click", () => action());
  return element;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function one(root, selector) {
  const found = root.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(root, selector) {
  return [...root.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement);
}

/** Show an error of the page's own. @param {Element} place @param {unknown} error */
export function showTrouble(place, error) {
  const words = error instanceof Error ? error.message : String(error);
  place.replaceChildren(make("div", { class: "problem" }, make("p", {}, words)));
}

/** Hand the user a file. @param {string} filename @param {BlobPart} content */
export function offerFile(filename, content) {
  const href = URL.createObjectURL(new Blob([content]));
  make("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
