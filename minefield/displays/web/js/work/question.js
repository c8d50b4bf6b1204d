// A question that must be answered before work is named, exported or imported.
import { openDialog } from "../shell/dialog.js";
import { button, make, showTrouble } from "../shell/dom.js";

/** @param {(Node | string)[]} parts */
export const row = (...parts) => make("div", { class: "tools" }, ...parts);

/** @param {(Node | string)[]} words */
export const paragraph = (...words) => make("p", {}, ...words);

/**
 * Resolve with the chosen answer's result, or with nothing if the question is closed.
 * The first answer is the main one. One that throws leaves the question open.
 * @template T
 * @param {string} title
 * @param {Node[]} content
 * @param {Record<string, () => Promise<T>>} answers by their labels
 * @returns {Promise<T | undefined>}
 */
export function ask(title, content, answers) {
  return new Promise((resolve) => {
    const news = make("div", { role: "status" });
    let isBusy = false;
    const buttons = Object.entries(answers).map(([label, answer], place) => {
      const choose = async () => {
        if (isBusy) return;
        isBusy = true;
        try {
          resolve(await answer());
          dialog.close();
        } catch (error) {
          showTrouble(news, error);
          isBusy = false;
        }
      };
      return button(label, choose, place ? "plain" : "main");
    });
    const dialog = openDialog(title, ...content, row(...buttons), news);
    dialog.addEventListener("close", () => resolve(undefined));
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      buttons[0].click();
    });
    /** @type {HTMLElement | null} */ (dialog.querySelector("select, input"))?.focus();
  });
}
