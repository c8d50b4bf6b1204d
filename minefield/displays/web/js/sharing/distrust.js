// A shared program can forge all that its Python says. So nothing of an update is used
// as it came: each part is made afresh, from the few things that a screen can hold.
import { make } from "../shell/dom.js";

const TAGS = new Set(["div", "span", "p", "pre", "code"]);
/** @type {Record<string, RegExp>} */
const IN_PICTURE = {
  class: /^screen-(picture|tile)$/,
  style: /^--n:\d\d?(;(color|background):#[0-9a-f]{6}){0,2}$/i,
  role: /^img$/,
  translate: /^no$/,
  "aria-label": /./,
  "data-rows": /^\d\d$/,
  "data-cols": /^\d\d$/,
};
/** @type {Record<string, RegExp>} */
const IN_REMARKS = {
  class: /^(printed|problem(-place|-real)?)$/,
  tabindex: /^0$/,
  translate: /^no$/,
};
/** What is shown when a program ends may have a picture of its screen too. */
const IN_OUTPUT = {
  ...IN_PICTURE,
  ...IN_REMARKS,
  class: /^(screen(-picture|-tile)?|printed|problem(-place|-real)?)$/,
};
const DEEPEST = 4;
const LONGEST_TALK = 11_000;
const LONGEST_HTML = 100_000;
const LONGEST_WORDS = 1000;
const LONGEST_LABEL = 40;
const MOST_BUTTONS = 40;
const MOST_NOTES = 200;
const LONGEST_NOTE = 10;
const HIGHEST_NOTE = 20_000;

/** @param {unknown} update @returns {import("../python/messages.js").Update} */
export function safeUpdate(update) {
  const { picture, remarks, buttons, notes, said, spoken, isTick, wantsTicks } =
    Object(update);
  return {
    picture: rebuilt(picture, IN_PICTURE),
    remarks: rebuilt(remarks, IN_REMARKS),
    buttons: pairs(buttons, MOST_BUTTONS).map(([label, key]) => [
      text(label, LONGEST_LABEL),
      text(key, LONGEST_LABEL),
    ]),
    notes: safeNotes(notes),
    said: text(said, LONGEST_WORDS),
    spoken: text(spoken, LONGEST_WORDS),
    isTick: isTick === true,
    wantsTicks: wantsTicks === true,
    outOfMemory: false,
  };
}

/** @param {unknown} scene @returns {import("./messages.js").Scene} */
export function safeScene(scene) {
  const { talk, html, notes, update } = Object(scene);
  const asked = Object(talk).prompt;
  const prompt = typeof asked === "string" ? text(asked, LONGEST_WORDS) : null;
  return {
    talk: talk ? { text: text(talk.text, LONGEST_TALK), prompt } : null,
    html: rebuilt(html, IN_OUTPUT),
    notes: safeNotes(notes),
    update: update ? safeUpdate(update) : null,
  };
}

/** @param {unknown} notes @returns {[number, number][]} */
const safeNotes = (notes) =>
  pairs(notes, MOST_NOTES).map(([seconds, hertz]) => [
    number(seconds, LONGEST_NOTE),
    number(hertz, HIGHEST_NOTE),
  ]);

/** @param {unknown} value @param {number} longest */
const text = (value, longest) =>
  typeof value === "string" ? value.slice(0, longest) : "";

/** @param {unknown} value @param {number} most */
const number = (value, most) =>
  typeof value === "number" && value > 0 ? Math.min(value, most) : 0;

/** @param {unknown} value @param {number} most @returns {unknown[][]} */
const pairs = (value, most) =>
  Array.isArray(value) ? value.slice(0, most).filter(Array.isArray) : [];

/** @param {unknown} html @param {Record<string, RegExp>} allowed */
function rebuilt(html, allowed) {
  // Nothing in a template runs or loads.
  const parsed = make("template");
  parsed.innerHTML = text(html, LONGEST_HTML);
  return make("div", {}, ...copiesOf(parsed.content, allowed, DEEPEST)).innerHTML;
}

/**
 * @param {Node} parent
 * @param {Record<string, RegExp>} allowed
 * @param {number} depth
 * @returns {(Node | string)[]}
 */
function copiesOf(parent, allowed, depth) {
  return [...parent.childNodes].flatMap((/** @type {Node} */ node) => {
    if (node instanceof Text) return /** @type {Node | string} */ (node.data);
    if (!(node instanceof HTMLElement)) return [];
    if (!TAGS.has(node.localName) || depth === 0) return [];
    const copy = document.createElement(node.localName);
    for (const { name, value } of node.attributes) {
      if (Object.hasOwn(allowed, name) && allowed[name].test(value))
        copy.setAttribute(name, value);
    }
    copy.append(...copiesOf(node, allowed, depth - 1));
    return copy;
  });
}
