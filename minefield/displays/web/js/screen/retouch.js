// Change a game's picture and words in place, so that the browser redoes little.

/**
 * Make one picture match another, changing as little as possible. A new element costs
 * far more to style and lay out than new words in an old one.
 * @param {Element} old
 * @param {Element} fresh
 */
export function retouch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  for (const name of ["aria-label", "class", "style"]) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  const parts = [...fresh.children];
  if (parts.length === 0) return reword(old, fresh.textContent ?? "");
  while (old.children.length > parts.length) old.lastElementChild?.remove();
  parts.forEach((part, place) => {
    if (old.children[place]) retouch(old.children[place], part);
    else old.append(part);
  });
}

/** @param {Element} element @param {string} words */
export function reword(element, words) {
  // A browser that translates the page puts elements of its own in place of the text.
  if (!(element.firstChild instanceof Text)) element.replaceChildren(words);
  else if (element.firstChild.data !== words) element.firstChild.data = words;
}
