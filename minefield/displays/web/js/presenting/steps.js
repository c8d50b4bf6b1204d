// Cuts a lesson into steps, each of which is about one screen of large type.

/** @typedef {Element[]} Step its heading, and then its own blocks */

const HEADING = "h1, h2, h3, h4";
const WORDS = "p, ul, ol, dl, blockquote";
/** These fill a screen by themselves. */
const LARGE = ".card, .game, .listing, .aside";
/** Sphinx leaves empty spans as the targets of links. */
const NOT_SHOWN = "span:empty, script, style, .keep-it";
const MOST_CHARACTERS = 420;
/** A few words may stay with a large block, and more with a figure or an example. */
const BEFORE_LARGE = 170;
const BEFORE_SMALL = 340;

/** @param {Element} parent @returns {Element[]} its blocks in order, through any sections */
export const blocksIn = (parent) =>
  [...parent.children].flatMap((child) =>
    child.matches("section") ? blocksIn(child) : [child],
  );

/** Words stay with the example or figure that they lead to. @param {Element[]} blocks */
export function stepsOf(blocks) {
  /** @type {Step[]} */
  const steps = [];
  /** @type {Element[]} */
  let heading = [];
  /** The step that can take more. @type {Step | undefined} */
  let open;
  let characters = 0;
  for (const block of blocks) {
    if (block.matches(HEADING)) {
      [heading, open] = [[block], undefined];
      continue;
    }
    if (block.matches(NOT_SHOWN)) continue;
    const length = block.textContent?.length ?? 0;
    const isWords = block.matches(WORDS);
    const room = block.matches(LARGE) ? BEFORE_LARGE : BEFORE_SMALL;
    if (!open || characters > (isWords ? MOST_CHARACTERS - length : room)) {
      [open, characters] = [[...heading], 0];
      steps.push(open);
    }
    open.push(block);
    characters += length;
    if (!isWords) open = undefined;
  }
  return steps;
}
