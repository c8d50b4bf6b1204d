// Telling a shortcut from a character that takes a modifier to type.

/**
 * Windows reports AltGr as Ctrl and Alt together, and many keyboards need it for signs.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  const { ctrlKey, altKey, metaKey, key } = event;
  const isSign = /^[^a-z0-9 ]$/i.test(key);
  if (isSign && (event.getModifierState("AltGraph") || (ctrlKey && altKey)))
    return false;
  return ctrlKey || altKey || metaKey;
}
