// Asks the teacher whose a file is.
import { make } from "../../../displays/web/js/shell/dom.js";
import { ask, paragraph, row } from "../../../displays/web/js/work/question.js";
import { keyedButton, section } from "./parts.js";

/**
 * @typedef {import("./messages.js").Book} Book
 * @typedef {(answers: [subject: string, pupil: string][]) => void} Decide
 */

// As in matching.py.
const [APART, LEAVE_OUT] = ["apart", "leave out"];

/** @param {Book} book @param {Decide} decide */
export function questionsOf(book, decide) {
  const hasList = book.lines.some(({ pupil }) => pupil.is_listed);
  const names = namesOf(book);
  const items = book.questions.map(({ subject, files, why, likely }) => {
    /** @param {string} label @param {string} key */
    const choice = (label, key) =>
      keyedButton(label, `${subject} ${key}`, () => decide([[subject, key]]));
    const other = () => askWhose(book, subject, files[0], decide);
    const choices = likely.map((key) =>
      choice(`${hasList ? "" : "The same pupil as "}${names.get(key)}`, key),
    );
    const label = likely.length ? "Someone else" : "Choose a pupil";
    choices.push(
      hasList ? keyedButton(label, subject, other) : choice("Another pupil", APART),
    );
    const words = paragraph(make("b", {}, files.join(", ")), " ", why);
    return make("li", {}, words, row(...choices));
  });
  const plain = book.questions.filter(({ likely }) => hasList && likely.length === 1);
  const acceptAll = keyedButton(
    `Accept the ${plain.length} suggested names`,
    "all",
    () => decide(plain.map(({ subject, likely }) => [subject, likely[0]])),
  );
  const after = plain.length > 1 ? [row(acceptAll)] : [];
  return section("Whose are these?", "marking-questions", items, ...after);
}

/** @param {Book} book @param {string} subject @param {string} path @param {Decide} decide */
export function askWhose(book, subject, path, decide) {
  const hasList = book.lines.some(({ pupil }) => pupil.is_listed);
  const unlisted = book.lines.flatMap(({ pupil }) =>
    pupil.is_listed ? [] : pupil.key,
  );
  /** @type {[string, string][]} */
  const choices = [
    ["", "Choose a pupil"],
    ...[...namesOf(book)].filter(([key]) => !(hasList && unlisted.includes(key))),
    [APART, hasList ? "A pupil who is not on the list" : "Another pupil"],
    [LEAVE_OUT, "Nobody: leave it out"],
  ];
  const options = choices.map(([value, label]) => make("option", { value }, label));
  const select = make("select", { "aria-label": "Pupil" }, ...options);
  const about = make("p", { class: "marking-words" }, path);
  return ask("Whose is this?", [about, row(select)], {
    OK: async () => {
      if (!select.value) throw new Error("Choose a pupil first.");
      decide([[subject, select.value]]);
    },
  });
}

/** Namesakes are told apart by an identifier, or by a file. @param {Book} book */
function namesOf({ lines, files }) {
  const names = lines.map(({ pupil }) => pupil.name);
  return new Map(
    lines.map(({ pupil: { key, name, ids } }) => {
      if (names.indexOf(name) === names.lastIndexOf(name)) return [key, name];
      const which = Object.values(ids)[0] ?? files.find((f) => f.pupil === key)?.path;
      return [key, which ? `${name} (${which})` : name];
    }),
  );
}
