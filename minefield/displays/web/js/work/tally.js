// A lesson's progress, large enough for a teacher to read from behind the chair.
import { make } from "../shell/dom.js";
import { tr } from "../shell/words.js";

/** This many failed checks, and no pass, suggest that help would be welcome. */
const MANY_TRIES = 3;
const SIGNS = { passed: "✓", stuck: "?", waiting: "" };

/** @param {import("../shell/address.js").Unit} unit @param {import("./store.js").Store} store */
export function showTally(unit, store) {
  const names = Object.keys(unit.points ?? {});
  // Pages that are not lessons borrow the last unit's name, and have no edition.
  if (!names.length || !document.querySelector("meta[name=minefield-edition]")) return;
  const tally = make("div", { class: "tally", role: "img" });
  /** @param {string} name @returns {keyof typeof SIGNS} */
  const stateOf = (name) => {
    const { passed, failures = 0 } = store.find("task", name) ?? {};
    if (passed) return "passed";
    return failures >= MANY_TRIES ? "stuck" : "waiting";
  };
  let shown = "";
  const refresh = () => {
    const states = names.map(stateOf);
    if (`${states}` === shown) return;
    shown = `${states}`;
    const done = states.filter((state) => state === "passed").length;
    tally.setAttribute(
      "aria-label",
      tr("Tasks passed: {done} of {total}", { done, total: names.length }),
    );
    tally.replaceChildren(
      make("b", {}, `${done}/${names.length}`),
      ...states.map((state) => make("span", { "data-state": state }, SIGNS[state])),
    );
  };
  store.addEventListener("change", refresh);
  refresh();
  document.querySelector("article")?.append(tally);
}
