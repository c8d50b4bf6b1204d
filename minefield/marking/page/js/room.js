// The room during a lesson: a card for each pupil, with those who are stuck first.
import { make } from "../../../displays/web/js/shell/dom.js";
import { counted, keyedButton, listed, mistakeItem, withCode } from "./parts.js";

/** @typedef {import("./messages.js").Desk} Desk */

/** @type {Record<string, string>} */
const STATES = { stuck: "Stuck", working: "Working", passed: "Passed" };

/** @param {import("./messages.js").Room} room @param {(desk: Desk) => void} show */
export function roomOf({ desks, mistake }, show) {
  const here = desks.filter(({ state }) => state in STATES);
  const away = desks.filter(({ state }) => !(state in STATES)).map(({ name }) => name);
  const parts = [];
  if (mistake) {
    parts.push(
      make("h3", {}, "The mistake that most are making"),
      make("ul", { class: "marking-list marking-mistakes" }, mistakeItem(mistake)),
    );
  }
  parts.push(
    here.length
      ? make("ul", { class: "marking-desks" }, ...here.map((desk) => card(desk, show)))
      : make("p", {}, "Nobody has saved any work here lately."),
  );
  if (away.length)
    parts.push(make("p", { class: "quiet" }, `No recent work: ${listed(away)}`));
  return parts;
}

/** @param {Desk} desk @param {(desk: Desk) => void} show */
function card(desk, show) {
  const { name, state, title, failures, hints, quiet, mistake } = desk;
  const counts = [];
  if (failures) counts.push(counted(failures, "failed check"));
  if (hints) counts.push(counted(hints, "hint"));
  if (quiet > 1) counts.push(`no change for ${quiet} min`);
  const top = [
    keyedButton(name, `desk ${name}`, () => show(desk), "marking-link"),
    make("b", {}, STATES[state]),
  ];
  return make(
    "li",
    { "data-desk": state },
    make("div", {}, ...top),
    make("p", {}, title),
    make("p", { class: "quiet" }, counts.join(", ")),
    ...(state === "stuck" && mistake ? [make("p", {}, ...withCode(mistake))] : []),
  );
}
