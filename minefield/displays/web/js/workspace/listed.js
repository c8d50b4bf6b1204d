// The learner's own programs, as My work lists them.
import { address } from "../shell/address.js";
import { make } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { Programs } from "./programs.js";

/** @param {import("../work/store.js").Store} store */
export function listedPrograms(store) {
  const list = make("ul", { class: "program-links", translate: "no" });
  const element = make("div", {}, make("h3", {}, tr("Your own programs")), list);
  let listed = "";
  const refresh = () => {
    const labels = new Programs(store, store.learner.id).list().map((p) => p.label);
    element.hidden = labels.length === 0;
    if (JSON.stringify(labels) === listed) return;
    listed = JSON.stringify(labels);
    list.replaceChildren(
      ...labels.map((name) => {
        const href = address(`docs/workspace.html?${new URLSearchParams({ name })}`);
        return make("li", {}, make("a", { href }, name));
      }),
    );
  };
  return { parts: [element], refresh };
}
