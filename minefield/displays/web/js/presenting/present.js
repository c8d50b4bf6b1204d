// Shows a lesson a step at a time. The page is the usual one, with the rest hidden, so its
// parts are live. Its store is in memory; see work/device.js.
import { button, make, one } from "../shell/dom.js";
import { fullScreenButton } from "../shell/full-screen.js";
import { isShortcut } from "../shell/keys.js";
import { tr } from "../shell/words.js";
import { blocksIn, stepsOf } from "./steps.js";

/** A clicker sends these, and no game or editor needs them. @type {Record<string, number>} */
const CLICKER = { PageDown: 1, PageUp: -1 };
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowLeft: -1 };
const USES_ARROWS =
  "input, select, textarea, video, audio, [contenteditable], [role=group], " +
  ".screen, .puzzle, .stepper";

const PIXELS_IN_A_REM = 14;

const article = one(document, "article");
const blocks = blocksIn(article);
const steps = stepsOf(blocks);
const count = make("span", { class: "present-count", role: "status" });
let place = 0;

/** @param {number} wanted */
function show(wanted) {
  place = Math.min(Math.max(wanted, 0), steps.length - 1);
  for (const block of blocks) {
    block.classList.toggle("present-away", !steps[place].includes(block));
  }
  count.textContent = tr("Step {number} of {total}", {
    number: place + 1,
    total: steps.length,
  });
  history.replaceState(null, "", `?present=${place + 1}`);
  // The editor or game that had the keys has gone.
  if (!document.activeElement?.closest(".present-bar")) {
    article.focus({ preventScroll: true });
  }
  scrollTo({ top: 0, behavior: "instant" });
}

/** A step that is taller than the screen is scrolled through first. @param {number} way */
function advance(way) {
  const { scrollHeight } = document.documentElement;
  const unseen = way > 0 ? scrollHeight - innerHeight - scrollY : scrollY;
  if (unseen > innerHeight * 0.06) {
    scrollBy({ top: way * innerHeight * 0.7, behavior: "instant" });
  } else if (steps[place + way]) show(place + way);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, shiftKey } = event;
  if (shiftKey || isShortcut(event) || document.querySelector("dialog[open]")) return;
  const isTaken = target instanceof Element && target.closest(USES_ARROWS);
  const way = CLICKER[key] ?? (isTaken ? 0 : ARROWS[key]);
  if (!way) return;
  event.preventDefault();
  event.stopPropagation();
  advance(way);
}

/** The step that has the address's anchor, or else the one that it numbers. */
function addressed() {
  const target = document.getElementById(location.hash.slice(1));
  /** @param {Element} block */
  const isAt = (block) => target && (block.contains(target) || target.contains(block));
  const found = steps.findIndex((step) => step.some(isAt));
  const number = Number.parseInt(
    new URLSearchParams(location.search).get("present") ?? "",
    10,
  );
  return found < 0 ? (number || 1) - 1 : found;
}

function present() {
  const bar = make(
    "nav",
    { class: "present-bar", "aria-label": tr("Steps") },
    button(tr("Back"), () => show(place - 1)),
    button(tr("Next"), () => show(place + 1), "main"),
    count,
    make("span", { class: "present-note" }, tr("Nothing that you do here is saved.")),
    document.querySelector(".languages") ?? "",
    fullScreenButton(),
    // Translators: a button that ends a presentation of a lesson.
    make("a", { class: "button", href: location.pathname }, tr("Leave")),
  );
  document.body.append(bar);
  document.documentElement.classList.add("presenting");
  article.tabIndex = -1;
  for (const svg of article.querySelectorAll(".drawing svg[width]")) {
    // A drawing is measured in pixels, so it would not grow with the words.
    const width = Number.parseFloat(svg.getAttribute("width") ?? "");
    if (svg instanceof SVGElement) svg.style.width = `${width / PIXELS_IN_A_REM}rem`;
  }
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("hashchange", () => show(addressed()));
  show(addressed());
}

present();
