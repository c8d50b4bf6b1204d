// A modal dialog that tidies itself away.
import { button, make } from "./dom.js";
import { tr } from "./words.js";

/** @param {string} title @param {(Node | string)[]} content */
export function openDialog(title, ...content) {
  const dialog = make("dialog", { class: "dialog", "aria-label": title });
  const close = button(tr("Close"), () => dialog.close());
  const top = make("div", { class: "dialog-top" }, make("h2", {}, title), close);
  dialog.append(top, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
