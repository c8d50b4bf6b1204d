/** Passes keys on by name. What they mean is Python's business. */

import { isShortcut } from "../../web/js/shell/keys.js";

/** @import { Send } from "./types.js" */

/** @param {KeyboardEvent} event */
function nameOf(event) {
  // The number pad sends arrows or digits, by Num Lock; we always want the digit.
  const digit = /^Numpad(\d)$/.exec(event.code)?.[1];
  const key =
    digit ??
    event.key
      .toLowerCase()
      .replace(/^arrow/, "")
      .replace(" ", "space");
  if (event.ctrlKey && isShortcut(event)) return `ctrl+${key}`;
  return event.shiftKey && event.key.startsWith("Arrow") ? `shift+${key}` : key;
}

/**
 * Whether the control with the focus has its own use for this key.
 * @param {HTMLElement} target
 * @param {string} key
 */
function isForControl(target, key) {
  if (key === "escape") return false;
  if (target.matches("input")) return key !== "enter";
  if (target.matches("button:not([data-item])"))
    return ["enter", "space"].includes(key);
  return target.matches("select, textarea");
}

/**
 * @param {HTMLElement} root
 * @param {() => string[]} listens the keys that the game has a use for just now
 * @param {Send} send
 */
export function watchKeyboard(root, listens, send) {
  // Ctrl is a key of its own only if it goes down and up with nothing in between.
  let ctrlIsAlone = false;
  root.addEventListener("keydown", (event) => {
    if (event.key === "Control") {
      ctrlIsAlone ||= !event.repeat;
      return;
    }
    ctrlIsAlone = false;
    if (event.isComposing || !event.key) return;
    if ((event.altKey || event.metaKey) && isShortcut(event)) return;
    const key = nameOf(event);
    if (isForControl(/** @type {HTMLElement} */ (event.target), key)) return;
    if (key.length > 1 && !listens().includes(key)) return;
    event.preventDefault();
    event.stopPropagation();
    send({ do: "key", key, repeat: event.repeat });
  });
  root.addEventListener("keyup", (event) => {
    if (event.key === "Control" && ctrlIsAlone && listens().includes("ctrl")) {
      send({ do: "key", key: "ctrl" });
    }
    ctrlIsAlone = false;
  });
  for (const interruption of ["pointerdown", "wheel", "blur"]) {
    addEventListener(interruption, () => {
      ctrlIsAlone = false;
    });
  }
}
