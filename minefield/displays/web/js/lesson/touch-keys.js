// A bar of the keys that Python needs and an on-screen keyboard hides.
import { indentLess, indentMore, undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { make } from "../shell/dom.js";
import { tr } from "../shell/words.js";

// A screen reader may skip punctuation, so each symbol has its name.
const SYMBOLS = {
  // Translators: this and the next ones are the spoken names of : ( ) [ ] and so on.
  ":": tr("Colon"),
  "(": tr("Open bracket"),
  ")": tr("Close bracket"),
  "[": tr("Open square bracket"),
  "]": tr("Close square bracket"),
  "{": tr("Open curly bracket"),
  "}": tr("Close curly bracket"),
  "=": tr("Equals"),
  _: tr("Underscore"),
  '"': tr("Quote"),
  "#": tr("Hash"),
  ",": tr("Comma"),
  ".": tr("Dot"),
  "+": tr("Plus"),
  "-": tr("Minus"),
  "*": tr("Star"),
  "/": tr("Slash"),
  "%": tr("Per cent"),
  "<": tr("Less than"),
  ">": tr("Greater than"),
  "!": tr("Exclamation mark"),
};
// These are drawn, because few fonts have them.
const COMMANDS = [
  { name: tr("Indent"), run: indentMore, path: "M3 12h13m-5-5 5 5-5 5M20 6v12" },
  { name: tr("Dedent"), run: indentLess, path: "M21 12H8m5-5-5 5 5 5M4 6v12" },
  { name: tr("Undo"), run: undo, path: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3" },
];
// A smaller change of height is the address bar, as they scroll away to read.
const LEAST_KEYBOARD = 100;

/** The editor that has the focus. @type {EditorView | undefined} */
let editor;
/** One bar serves every editor on the page. @type {HTMLElement | undefined} */
let bar;

export const touchKeys = EditorView.domEventObservers({
  focus(_, view) {
    // Not (pointer: coarse): a Chromebook with a trackpad may have a touch screen too.
    if (!navigator.maxTouchPoints && !matchMedia("(any-pointer: coarse)").matches)
      return;
    editor = view;
    bar ??= makeBar();
    view.dom.after(bar);
    document.documentElement.classList.add("has-touch-keys");
    dock();
  },
  blur() {
    editor = undefined;
    bar?.remove();
    document.documentElement.classList.remove("has-touch-keys");
  },
  // Not a click: the bar may be under the finger by then, and would take it.
  mousedown: () => addEventListener("mouseup", uncoverTap, { once: true }),
});

function makeBar() {
  const commands = COMMANDS.map(({ name, run, path }) => {
    const element = key(name, run);
    element.classList.add("command");
    element.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
    return element;
  });
  const symbols = Object.entries(SYMBOLS).map(([symbol, name]) =>
    key(name, (view) => type(view, symbol), symbol),
  );
  const names = {
    class: "touch-keys",
    role: "group",
    "aria-label": tr("Keys for Python"),
  };
  const made = make("div", names, ...commands, ...symbols);
  // If the editor lost the focus, the on-screen keyboard would close.
  made.addEventListener("mousedown", (event) => event.preventDefault());
  visualViewport?.addEventListener("scroll", dock);
  let height = visualViewport?.height ?? 0;
  visualViewport?.addEventListener("resize", () => {
    const lost = height - (visualViewport?.height ?? 0);
    height -= lost;
    dock();
    if (lost > LEAST_KEYBOARD) showCaret();
  });
  return made;
}

/** @param {string} name @param {(view: EditorView) => unknown} run */
function key(name, run, face = "") {
  // A real keyboard has all of these, so Tab passes them by.
  const names = { type: "button", tabindex: "-1", "aria-label": name, title: name };
  const element = make("button", names, face);
  element.addEventListener("click", () => editor && run(editor));
  return element;
}

/** @param {EditorView} view @param {string} symbol */
function type(view, symbol) {
  const typing = { userEvent: "input.type", scrollIntoView: true };
  view.dispatch(view.state.replaceSelection(symbol), typing);
}

/** An on-screen keyboard lies over the page, and shrinks only the visual viewport. */
function dock() {
  if (!editor || !visualViewport) return;
  bar?.style.setProperty(
    "top",
    `${visualViewport.offsetTop + visualViewport.height}px`,
  );
}

/**
 * The bar may have come up over the very line that was touched. The editor has yet to
 * learn of the new caret, so any word with it now would put the old one back.
 * @param {MouseEvent} tap
 */
function uncoverTap({ clientY }) {
  if (!editor || !bar?.isConnected) return;
  const hidden = clientY + editor.defaultLineHeight - bar.getBoundingClientRect().top;
  if (hidden > 0) scrollBy({ top: hidden, behavior: "instant" });
}

function showCaret() {
  editor?.dispatch({ scrollIntoView: true });
}
