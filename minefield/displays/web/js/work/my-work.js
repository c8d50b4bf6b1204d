// "My work": whose it is, and how to carry it to another device.
import { openDialog } from "../shell/dialog.js";
import { all, button, make, one, showTrouble } from "../shell/dom.js";
import { tr, trn } from "../shell/words.js";
import { listedPrograms } from "../workspace/listed.js";
import { isUnused, unheld } from "./files.js";
import { erase, learnerOptions, nameField, saveName, startAfresh } from "./learners.js";
import { paragraph, row } from "./question.js";
import { switching } from "./roster.js";
import {
  canLinkFile,
  inWords,
  openTheirFile,
  REMEDIES,
  saveToNewFile,
} from "./saving.js";
import { exportWork, importWork, namesOf } from "./transfer.js";

const IN_THE_BROWSER = tr(
  "Your work is saved in this browser as you type. It is not sent anywhere.",
);
const IN_THE_PLATFORM = tr(
  "Your work and your score are sent to your school's learning platform as you go. " +
    "Earlier versions and notebook files stay on this computer.",
);
const HOLDS = tr(
  "The file holds your name, your code and its earlier versions, your predictions, " +
    "your best times, and how many checks and hints you used.",
);

/**
 * @typedef {import("../shell/context.js").Context} Context
 * @typedef {string | Node[] | undefined | void} News
 * @typedef {(action: () => Promise<News>) => () => Promise<void>} Telling
 * @typedef {{parts: Node[], refresh: () => void}} Section
 */

/** @param {Context} context */
export function offerMyWork(context) {
  const { store, file } = context;
  const openers = all(document, ".my-work").map((place) =>
    place.appendChild(button(tr("My work"), () => openMyWork(context))),
  );
  const notes = all(document, ".sidebar-my-work .my-work, .keep-it p").map((place) =>
    place.appendChild(make("span", { class: "work-note" })),
  );
  for (const place of store.device.owner ? [] : all(document, ".export-work")) {
    place.append(button(tr("Export my work"), () => exportWork(store)));
  }
  const refresh = () => {
    const { name } = store.learner;
    for (const opener of openers)
      show(opener, name ? tr("My work: {name}", { name }) : tr("My work"));
    const words = reminder(context);
    for (const note of notes) show(note, words);
  };
  for (const source of [store, file]) source.addEventListener("change", refresh);
  refresh();
}

/** This runs after every key, and most keys change nothing. @param {Node} place @param {string} words */
function show(place, words) {
  if (place.textContent !== words) place.textContent = words;
}

/** @param {Context} context */
function reminder({ store, file }) {
  const clashes = store.kept().filter(({ clash }) => clash).length;
  if (clashes)
    return trn(
      "{n} piece of work changed in two places.",
      "{n} pieces of work changed in two places.",
      clashes,
    );
  if (file.status.state === "saved" && !file.status.words)
    return tr("Saving to your file.");
  // The launch page speaks for the learning platform.
  const count = store.device.owner ? 0 : unheld(store).length;
  return count
    ? trn(
        "{n} piece of work not exported yet.",
        "{n} pieces of work not exported yet.",
        count,
      )
    : "";
}

/** @param {Context} context */
function openMyWork(context) {
  const { store, file } = context;
  const news = make("div", { role: "status" });
  /** @type {Telling} */
  const telling = (action) => async () => {
    try {
      const said = (await action()) ?? [];
      news.replaceChildren(...(typeof said === "string" ? [said] : said));
    } catch (error) {
      showTrouble(news, error);
    }
    news.scrollIntoView({ block: "nearest" });
  };
  const name = nameField(store.learner.name);
  const rename = telling(() => saveName(name.value, store));
  name.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    // Or the same key would answer the question that this may ask.
    event.preventDefault();
    rename();
  };
  // A learning platform names its pupil, and nobody else's work is within reach.
  const isPupil = Boolean(store.device.owner);
  const sections = [
    clashing(store),
    listedPrograms(store),
    carrying(context, telling, name, news),
    ...(isPupil ? [] : [sharing(store, telling, name)]),
  ];
  const naming = row(
    make("label", {}, tr("Your name"), " ", name),
    button(tr("Save name"), rename),
  );
  let named = store.learner;
  const refresh = () => {
    const { learner } = store;
    if (learner.id !== named.id) news.replaceChildren();
    const isOther = learner.id !== named.id || learner.name !== named.name;
    // On a slow device, a new learner may be typing their name before their place is made.
    const isNewcomers = !learner.name && name.value !== named.name;
    if (isOther && !isNewcomers) name.value = learner.name;
    named = learner;
    for (const section of sections) section.refresh();
  };
  refresh();
  const dialog = openDialog(
    tr("My work"),
    ...(isPupil ? [paragraph(IN_THE_PLATFORM)] : [paragraph(IN_THE_BROWSER), naming]),
    ...sections.flatMap(({ parts }) => parts),
    news,
  );
  for (const source of [store, file]) {
    source.addEventListener("change", refresh);
    dialog.addEventListener("close", () =>
      source.removeEventListener("change", refresh),
    );
  }
}

/**
 * @param {Context} context
 * @param {Telling} telling
 * @param {HTMLInputElement} name
 * @param {HTMLElement} news
 * @returns {Section}
 */
function carrying(context, telling, name, news) {
  const { store, file } = context;
  const picker = make("input", { type: "file", hidden: "" });
  picker.onchange = telling(async () => {
    const [chosen] = picker.files ?? [];
    picker.value = "";
    news.replaceChildren(tr("Reading the file…"));
    return chosen && (await importWork(chosen, context)).said;
  });
  const state = make("p", { "aria-live": "polite" });
  const open = button(
    tr("Open my file"),
    telling(() => openTheirFile(context)),
  );
  const create = button(
    tr("Save to a new file"),
    telling(() => saveToNewFile(context, name.value)),
  );
  const mend = button("", () => file.unlock(), "main");
  const stop = button(tr("Stop saving to it"), () =>
    file.link(store.learner.id, undefined),
  );
  const choices = row(mend, open, create, stop);
  const linking = canLinkFile();
  const kind = linking ? "plain" : "main";
  const parts = [
    make("h3", {}, tr("Take it with you")),
    state,
    ...(linking ? [choices] : []),
    make(
      "p",
      { class: "quiet" },
      HOLDS,
      ...(linking ? [" ", tr("Export makes a copy to hand in.")] : []),
    ),
    row(
      button(
        tr("Export"),
        telling(() => exportWork(store, name.value)),
        kind,
      ),
      button(tr("Import"), () => picker.click()),
      picker,
    ),
  ];
  const advice = linking
    ? tr(
        "Choose a file on your own drive or stick, and your work saves itself there. " +
          "If you have one already, open it: a new file in its place would wipe it.",
      )
    : tr("Keep an exported file somewhere safe.");
  const refresh = () => {
    const { status } = file;
    const hadFocus = choices.contains(document.activeElement);
    const why = store.device.owner
      ? tr("You need a file only if the bar above the course asks for one.")
      : [tr("School computers are often wiped."), advice].join(" ");
    show(state, inWords(status) || why);
    show(mend, REMEDIES[status.state]);
    mend.hidden = !mend.textContent;
    stop.hidden = status.state === "none";
    open.hidden = create.hidden = status.state === "saved";
    open.classList.toggle("main", stop.hidden && isUnused(store));
    create.classList.toggle("main", stop.hidden && !isUnused(store));
    if (hadFocus && choices.querySelector(":focus:not([hidden])") === null) {
      one(choices, "button:not([hidden])").focus();
    }
  };
  return { parts, refresh };
}

/** @param {Context["store"]} store @param {Telling} telling @param {HTMLElement} name @returns {Section} */
function sharing(store, telling, name) {
  const select = make("select");
  const switcher = make("label", {}, tr("Switch learner"), " ", select);
  select.onchange = telling(async () => {
    await store.move(switching(select.value));
    const { learner } = store;
    return learner.name
      ? tr("Switched to {name}.", { name: learner.name })
      : tr("Switched to the learner with no name.");
  });
  const add = telling(() => startAfresh(store).finally(() => name.focus()));
  const remove = telling(() => erase(store));
  const tools = row(
    switcher,
    button(tr("New learner"), add),
    button(tr("Erase this learner"), remove),
  );
  const refresh = () => {
    select.replaceChildren(...learnerOptions(store));
    select.value = store.learner.id;
    switcher.hidden = store.learners.length < 2;
  };
  return { parts: [make("h3", {}, tr("Sharing this computer?")), tools], refresh };
}

/** @param {Context["store"]} store @returns {Section} */
function clashing(store) {
  const clashes = () => store.kept().filter(({ clash }) => clash);
  /** @param {boolean} takesOther */
  const settle = (takesOther) => () => {
    for (const { kind, name, history } of clashes()) {
      const other = takesOther && history.find(({ why }) => why === "clash");
      const swap = other ? { draft: other.code, because: "restore" } : {};
      store.update(kind, name, { ...swap, clash: false });
    }
    store.announce();
  };
  const words = paragraph();
  const tools = row(
    button(tr("Keep what is here"), settle(false)),
    button(tr("Use the other versions"), settle(true)),
  );
  const notice = make("div", { class: "clash", "aria-live": "polite" }, words, tools);
  const refresh = () => {
    notice.hidden = clashes().length === 0;
    show(
      words,
      tr(
        "Changed in two places: {names}. Both versions are kept. " +
          "To compare them, open Earlier versions under the editor.",
        { names: namesOf(clashes()) },
      ),
    );
  };
  return { parts: [notice], refresh };
}
