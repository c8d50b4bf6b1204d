// A folded list of what has been deleted, each with a button that brings it back.
import { button, make } from "../shell/dom.js";
import { tr } from "../shell/words.js";

/** @param {string} title @param {(name: string) => void} bringBack */
export function deletedList(title, bringBack) {
  const list = make("ul");
  const element = make(
    "details",
    { class: "workspace-deleted", hidden: "" },
    make("summary", {}, title),
    list,
  );
  let listed = "";
  /** @param {{id: string, label: string}[]} items */
  const show = (items) => {
    const key = JSON.stringify(items.map(({ id, label }) => [id, label]));
    if (key === listed) return;
    listed = key;
    element.hidden = items.length === 0;
    list.replaceChildren(
      ...items.map(({ id, label }) => {
        const back = button(tr("Bring back"), () => bringBack(id));
        back.setAttribute("aria-label", tr("Bring back {name}", { name: label }));
        return make("li", {}, make("span", { translate: "no" }, label), back);
      }),
    );
  };
  return { element, show };
}
