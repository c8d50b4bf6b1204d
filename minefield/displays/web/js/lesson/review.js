// The review page: cards from the lessons, to do again without touching the first answer.
import { address } from "../shell/address.js";
import { all, button, make, showTrouble } from "../shell/dom.js";
import { tr, trn } from "../shell/words.js";
import { roundDue } from "./due.js";

/**
 * @typedef {import("../shell/context.js").Sitting} Sitting
 * @typedef {import("./due.js").Item} Item
 * @typedef {(root: HTMLElement, context: Sitting) => void} SetUp
 */

const AT_ONCE = 5;
const NOTHING = tr(
  "There is nothing to review now. Anything that you find hard will be waiting here.",
);
const UNREACHABLE = tr(
  "The lessons could not be loaded. Check the connection, and reload.",
);

/** @param {HTMLElement} box @param {Sitting} context @param {SetUp} setUp */
export async function setUpReview(box, context, setUp) {
  const { store, learner } = context;
  const count = make("p", { role: "status" });
  const cards = make("div");
  /** @type {Item[]} */
  let items = [];
  let shown = new AbortController();
  context.signal.addEventListener("abort", () => shown.abort());

  const show = async () => {
    const due = items
      .flatMap((item) => roundDue(item, (k, n) => store.find(k, n, learner)) ?? [])
      .sort((a, b) => a.since - b.since);
    const chosen = due.slice(0, AT_ONCE);
    const found = await Promise.all(chosen.map(({ item }) => cardOf(item)));
    if (context.signal.aborted) return;
    shown.abort();
    shown = new AbortController();
    count.textContent = wordsFor(due.length);
    more.hidden = !due.length;
    cards.replaceChildren(...found);
    chosen.forEach(({ item, name }, place) => {
      const own = { unit: item.unit, signal: shown.signal };
      setUp(found[place], { ...context, ...own, store: forRound(store, item, name) });
    });
  };
  const fail = () => showTrouble(count, new Error(UNREACHABLE));
  const more = button(tr("Show what is left"), async () => {
    await show().catch(fail);
    count.tabIndex = -1;
    count.focus();
  });
  more.hidden = true;
  box.replaceChildren(count, cards, make("div", { class: "tools" }, more));
  try {
    items = JSON.parse(await textAt(address("_static/review.json")));
    await show();
  } catch {
    fail();
  }
  // Their work may arrive later, from a file.
  const showIfEmpty = () => !cards.hasChildNodes() && show().catch(fail);
  store.addEventListener("outside", showIfEmpty, { signal: context.signal });
}

/**
 * Remember that a task's solution, or its puzzle, was opened before it was passed.
 * @param {HTMLElement} box @param {Sitting} context
 */
export function noteSolutions(box, { store, learner }) {
  const name = box.dataset.exercise ?? "";
  const note = () => {
    const { passed, solutions } = store.find("task", name, learner) ?? {};
    if (passed || solutions) return;
    store.update("task", name, { solutions: 1 }, learner);
  };
  for (const way of all(box, ".solution > summary, .stuck > button")) {
    way.addEventListener("click", note);
  }
}

/** @param {number} due */
function wordsFor(due) {
  if (!due) return NOTHING;
  const count = trn(
    "There is {n} thing to review.",
    "There are {n} things to review.",
    due,
  );
  if (due <= AT_ONCE) return count;
  const oldest = trn("Here is the oldest.", "Here are the {n} oldest.", AT_ONCE);
  return `${count} ${oldest}`;
}

/** @param {string} url */
async function textAt(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(UNREACHABLE);
  return response.text();
}

/** @param {Item} item */
async function cardOf({ unit, title, kind, name }) {
  const lesson = address(`lessons/${unit}/lesson.html`);
  const page = new DOMParser().parseFromString(await textAt(lesson), "text/html");
  const id = kind === "task" ? `task-${name}` : "";
  const card = page.querySelector(id ? `#${id}` : `.prediction[data-name="${name}"]`);
  if (!card) throw new Error(UNREACHABLE);
  card.classList.add("card");
  for (const key of ["href", "src"]) {
    for (const link of all(card, `[${key}]`)) {
      link.setAttribute(key, new URL(link.getAttribute(key) ?? "", lesson).href);
    }
  }
  // Two lessons may have given their choices the same name.
  for (const choice of card.querySelectorAll("input")) choice.name = `${kind}-${name}`;
  const from = make("h2", {}, make("a", { href: `${lesson}#${id}` }, title));
  return make("section", { class: "reviewed" }, from, document.importNode(card, true));
}

/**
 * Return the store as a card is to see it: with the round's record as its own.
 * @param {Sitting["store"]} store @param {Item} item @param {string} round
 * @returns {Sitting["store"]}
 */
function forRound(store, item, round) {
  return new Proxy(store, {
    get(_, key) {
      const member = Reflect.get(store, key);
      if (typeof member !== "function") return member;
      return (/** @type {unknown[]} */ ...given) => {
        if (given[0] === item.kind && given[1] === item.name) {
          given.splice(0, 2, "review", round);
        }
        return member.apply(store, given);
      };
    },
  });
}
