// Written answers, which the teacher reads beside the mark scheme.
import { openDialog } from "../../../displays/web/js/shell/dialog.js";
import { make } from "../../../displays/web/js/shell/dom.js";
import { counted, keyedButton, listed, section, withCode } from "./parts.js";

/**
 * @typedef {import("./messages.js").Book} Book
 * @typedef {import("./messages.js").Column} Column
 * @typedef {{text: string, names: string[], points?: number}} Reply
 * @typedef {(key: string, points: number) => void} Give
 */

const RUNS_ON = /(\S)\n(?! *(?:\n|$|\d+\. |[-*|] )) */g;
const NO_SCHEME = "Add this test's key to see its mark scheme.";

/** @param {Book} book @param {Give} give */
export function writtenOf(book, give) {
  const items = book.parts.flatMap(({ lesson, columns }) =>
    columns.flatMap((column) => {
      const replies = column.is_written ? repliesTo(book, column) : new Map();
      if (!replies.size) return [];
      const title = `${lesson.short}, ${column.title}`;
      const left = [...replies.values()].filter((r) => r.points === undefined).length;
      const read = keyedButton(
        left ? `Mark ${counted(left, "answer")}` : "Read again",
        `written ${column.task}`,
        () => showReplies(title, column, replies, give),
        left ? "main" : "plain",
      );
      return [make("li", {}, read, make("p", {}, title))];
    }),
  );
  return section("Written answers", "marking-actions", items);
}

/** A scheme is Markdown, whose lines end where its author's editor did. @param {string} scheme */
const unwrapped = (scheme) =>
  scheme
    .split(/^ *```.*\n?/m)
    .map((part, n) => (n % 2 ? `\`${part}\`` : part.replace(RUNS_ON, "$1 ")))
    .join("")
    .trim();

/** Pupils who wrote the very same words get the same points. @param {Book} book @param {Column} column */
function repliesTo({ lines }, { task }) {
  /** @type {Map<string, Reply>} */
  const replies = new Map();
  for (const line of lines) {
    for (const { key, text } of line.written.filter((reply) => reply.task === task)) {
      const points = line.marks[task] === "marked" ? line.points[task] : undefined;
      const names = [...(replies.get(key)?.names ?? []), line.pupil.name];
      replies.set(key, { text, names, points });
    }
  }
  return replies;
}

/** @param {string} title @param {Column} column @param {Map<string, Reply>} replies @param {Give} give */
function showReplies(title, { scheme, points: most }, replies, give) {
  const cards = [...replies].map(([key, { text, names, points }], place) => {
    const choices = Array.from({ length: most + 1 }, (_, value) => {
      const input = make("input", { type: "radio", name: `reply-${place}` });
      input.checked = value === points;
      input.addEventListener("change", () => give(key, value));
      return make("label", {}, input, ` ${value}`);
    });
    return make(
      "fieldset",
      {},
      make("legend", {}, listed(names)),
      make("p", { class: "marking-words" }, text),
      make("div", { class: "tools" }, "Points:", ...choices),
    );
  });
  const beside = make(
    "div",
    {
      class: "marking-scheme",
      tabindex: "0",
      role: "group",
      "aria-label": "Mark scheme",
    },
    make("p", { class: "panel-label" }, "Mark scheme"),
    make("p", { class: "marking-words" }, ...withCode(unwrapped(scheme) || NO_SCHEME)),
  );
  const both = make(
    "div",
    { class: "marking-replies" },
    beside,
    make("div", {}, ...cards),
  );
  openDialog(title, both).classList.add("marking-answers");
}
