// A small CodeMirror for beginners' Python.
import {
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  simplifySelection,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  forceParsing,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  Annotation,
  EditorState,
  StateEffect,
  StateField,
  Transaction,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { make } from "../shell/dom.js";
import { formatNumber } from "../shell/formats.js";
import { tr } from "../shell/words.js";
import { touchKeys } from "./touch-keys.js";
import { editingKeys, straightQuotes } from "./typing.js";

const HELP = tr("While you edit, Tab indents. To leave, press Escape and then Tab.");
// CodeMirror's own two seconds between Escape and Tab are too few for some hands.
const UNHURRIED = 24 * 60 * 60 * 1000;
// Enough to keep the caret clear of the header, the touch keys and the activity bar.
const CARET_MARGIN = { x: 5, y: 96 };
// Five times the longest listing. Far more than this freezes a page.
const LONGEST = 100_000;
const tooLong = () =>
  tr("That is too much to put in. An editor holds up to {limit} characters.", {
    limit: formatNumber(LONGEST),
  });
// All that CodeMirror itself says, with the parts of it that we use.
const PHRASES = {
  "Control character": tr("Control character"),
  "Selection deleted": tr("Selection deleted"),
};
// To lose this many characters at a stroke is more than typing.
const LARGE_CUT = 40;
/** @type {import("@codemirror/state").AnnotationType<string>} */
const BECAUSE = Annotation.define();

// Pygments' class names, so that one set of colours serves editors and excerpts.
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.special(tags.string)], class: "s" },
  { tag: tags.number, class: "mi" },
  { tag: tags.comment, class: "c1" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
]);

/** Lines with a class, which stay on their text as it is edited. @param {string} name */
function lineMarks(name) {
  /** @type {import("@codemirror/state").StateEffectType<number[]>} */
  const effect = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { changes, effects, newDoc }) {
      const lines = effects.find((found) => found.is(effect))?.value;
      if (!lines) return marks.map(changes);
      return Decoration.set(
        /** @type {number[]} */ (lines)
          .filter((line) => line <= newDoc.lines)
          .map((line) =>
            Decoration.line({ class: name }).range(newDoc.line(line).from),
          ),
        true,
      );
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return { effect, field };
}

const MARKS = {
  changed: lineMarks("hll"),
  theirs: lineMarks("own-line"),
  error: lineMarks("error-line"),
};
let made = 0;

let isTabbing = false;
for (const kind of ["keydown", "keyup", "pointerdown"]) {
  /** @param {Event} event */
  const note = (event) => {
    isTabbing =
      kind === "keydown" && /** @type {KeyboardEvent} */ (event).key === "Tab";
  };
  addEventListener(kind, note, true);
}

/** Someone who is only tabbing past an editor must not indent its code on the way. */
const TAB_PASSES = EditorView.domEventObservers({
  focus(_, view) {
    view.setTabFocusMode(isTabbing && UNHURRIED);
    if (isTabbing) view.dom.parentElement?.classList.add("by-keys");
  },
  input: (_, view) => view.setTabFocusMode(false),
  pointerdown: (_, view) => view.setTabFocusMode(false),
});

/** @param {EditorView} view */
function letTabLeave(view) {
  simplifySelection(view);
  view.setTabFocusMode(UNHURRIED);
  return true;
}

/** On a busy device the parser lags, and Enter would not indent. @param {EditorView} view */
function finishParsing(view) {
  forceParsing(view, view.state.doc.length, 2000);
  return false;
}

/**
 * CodeMirror reads `document.fonts.ready` for each new editor, and each reading would
 * lay out the whole page again.
 * @param {() => void} setUp
 */
export function makingEditors(setUp) {
  const { fonts } = document;
  Object.defineProperty(fonts, "ready", { value: fonts.ready, configurable: true });
  try {
    setUp();
  } finally {
    Reflect.deleteProperty(fonts, "ready");
  }
}

export class Editor {
  /**
   * @param {object} options
   * @param {string} options.code
   * @param {string} options.label
   * @param {() => void} options.onReach when the learner first turns to it
   * @param {() => void} options.onSubmit for Ctrl+Enter or Shift+Enter
   * @param {(code: string, because?: string) => void} [options.onEdit] is told what
   *   replaced the code, unless it was typing
   */
  constructor({ code, label, onReach, onSubmit, onEdit }) {
    const helpId = `editor-help-${made++}`;
    const submit = () => {
      onSubmit();
      return true;
    };
    const refusal = make("p", { class: "editor-refusal", "aria-live": "polite" });
    this.view = new EditorView({
      doc: code,
      extensions: [
        lineNumbers(),
        history(),
        pythonLanguage,
        indentOnInput(),
        bracketMatching(),
        indentUnit.of("    "),
        EditorState.tabSize.of(4),
        EditorState.phrases.of(PHRASES),
        syntaxHighlighting(COLOURS),
        highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
        Object.values(MARKS).map(({ field }) => field),
        TAB_PASSES,
        touchKeys,
        EditorView.cursorScrollMargin.of(CARET_MARGIN),
        keymap.of([
          { key: "Enter", run: finishParsing },
          { key: "Mod-Enter", run: submit },
          { key: "Shift-Enter", run: submit },
          { key: "Tab", run: indentMore, shift: indentLess },
          { key: "Escape", run: letTabLeave },
          ...editingKeys,
          ...historyKeymap,
        ]),
        EditorView.editorAttributes.of({ class: "highlight" }),
        EditorView.contentAttributes.of({
          "aria-label": label,
          "aria-describedby": helpId,
          tabindex: "0",
        }),
        straightQuotes,
        EditorState.transactionFilter.of((change) => {
          if (!change.docChanged) return change;
          const fits =
            change.newDoc.length <= Math.max(LONGEST, change.startState.doc.length);
          refusal.textContent = fits ? "" : tooLong();
          return fits ? change : [];
        }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          const isTheirs = !transactions.some((t) => t.annotation(Transaction.remote));
          if (docChanged && isTheirs) onEdit?.(this.code, causeOf(transactions));
        }),
      ],
    });
    const help = make("p", { class: "editor-help", id: helpId }, HELP);
    this.element = make("div", { class: "editor" }, this.view.dom, refusal, help);
    this.element.addEventListener("focusin", onReach);
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /** Replace the code, as an edit that Ctrl+Z takes back. @param {string} code */
  replace(code, because = "edit") {
    this.put(code, [isolateHistory.of("full"), BECAUSE.of(because)]);
  }

  /** Show code that is stored already, which is no edit. @param {string} code */
  load(code) {
    if (code === this.code) return;
    this.put(code, [Transaction.remote.of(true), Transaction.addToHistory.of(false)]);
  }

  /** @param {string} code @param {import("@codemirror/state").Annotation<any>[]} annotations */
  put(code, annotations) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: code };
    const effects = Object.values(MARKS).map(({ effect }) => effect.of([]));
    this.view.dispatch({ changes, annotations, effects, filter: false });
  }

  /** @param {keyof typeof MARKS} kind @param {number[]} lines */
  mark(kind, lines) {
    this.view.dispatch({ effects: MARKS[kind].effect.of(lines) });
  }

  /** Scroll a long editor to a line, leaving the page where it is. @param {number} line */
  reveal(line) {
    const { doc } = this.view.state;
    const { top } = this.view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
    this.view.scrollDOM.scrollTop = top - 60;
  }
}

/** @param {readonly Transaction[]} transactions */
function causeOf(transactions) {
  for (const change of transactions) {
    let cut = 0;
    change.changes.iterChangedRanges((from, to) => {
      cut += to - from;
    });
    const isLarge = cut > 1 && cut >= Math.min(LARGE_CUT, change.startState.doc.length);
    const cause = change.annotation(BECAUSE) ?? (isLarge ? "edit" : undefined);
    if (cause) return cause;
  }
  return undefined;
}
