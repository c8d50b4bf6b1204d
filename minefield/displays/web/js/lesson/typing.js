// What a learner types reaches the editor as they meant it, on any keyboard.
import { defaultKeymap } from "@codemirror/commands";
import { EditorView, ViewPlugin } from "@codemirror/view";

/** @import { ViewUpdate } from "@codemirror/view" */

/** Tablet keyboards curl a quote, whatever the page asks. @type {Record<string, string>} */
const STRAIGHT = { "‘": "'", "’": "'", "“": '"', "”": '"' };
const CURLY = /[‘’“”]/g;
// The editor may hear of a composition's last change a little after its end.
const SETTLING = 60;

/** With AltGr, or a Mac's Option, these keys type characters: a backslash, for one. */
export const editingKeys = defaultKeymap.filter(({ key }) => !/Alt-.$/.test(key ?? ""));

const typedQuotes = EditorView.inputHandler.of((view, from, to, text) => {
  if (view.compositionStarted || !Object.hasOwn(STRAIGHT, text)) return false;
  view.dispatch({
    changes: { from, to, insert: STRAIGHT[text] },
    selection: { anchor: from + 1 },
    userEvent: "input.type",
  });
  return true;
});

/** An input method puts back whatever is changed under it, so its quotes must wait. */
class ComposedQuotes {
  /** @type {number[]} */
  places = [];

  /** @param {ViewUpdate} update */
  update({ changes, transactions }) {
    this.places = this.places.map((place) => changes.mapPos(place, 1));
    if (!transactions.some((t) => t.isUserEvent("input.type.compose"))) return;
    changes.iterChanges((_from, _to, start, _end, text) => {
      for (const { index } of text.toString().matchAll(CURLY)) {
        this.places.push(start + index);
      }
    });
  }

  /** @param {EditorView} view */
  straighten(view) {
    if (view.compositionStarted) return; // The end of this next one will do it.
    const changes = [...new Set(this.places.splice(0))].flatMap((from) => {
      const insert = STRAIGHT[view.state.sliceDoc(from, from + 1)];
      return insert ? [{ from, to: from + 1, insert }] : [];
    });
    const { selection } = view.state;
    if (changes.length) view.dispatch({ changes, selection, userEvent: "input.type" });
  }
}

const composedQuotes = ViewPlugin.fromClass(ComposedQuotes, {
  eventObservers: {
    compositionend(_, view) {
      setTimeout(() => this.straighten(view), SETTLING);
    },
  },
});

export const straightQuotes = [typedQuotes, composedQuotes];
