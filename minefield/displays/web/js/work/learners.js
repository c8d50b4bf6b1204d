// Naming, adding, choosing and erasing the learners who share a device.
import { make } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { unheld, whose } from "./files.js";
import { ask, paragraph, row } from "./question.js";
import { isWork } from "./record.js";
import {
  admitting,
  amending,
  erasing,
  isSameName,
  newLearner,
  seating,
  switching,
} from "./roster.js";

const LONGEST_NAME = "60";

/** @typedef {import("./store.js").Store} Store */

export function nameField(value = "") {
  const limits = { maxlength: LONGEST_NAME, autocomplete: "off" };
  return make("input", { type: "text", value, ...limits });
}

/** @param {Store} store */
export const learnerOptions = (store) =>
  store.learners.map(({ id, name }) =>
    make("option", { value: id }, name || tr("(no name yet)")),
  );

/** @param {string} typed @param {Store} store @param {string} [id] who may have it already */
function freeName(typed, store, id) {
  const name = typed.trim();
  if (!name) throw new Error(tr("Type a name first."));
  if (store.learners.some((other) => other.id !== id && isSameName(other.name, name))) {
    throw new Error(
      tr("{name} is on this device already. If that is someone else, add an initial.", {
        name,
      }),
    );
  }
  return name;
}

/** @param {string} name @param {Store} store */
async function addLearner(name, store) {
  const learner = newLearner(name);
  await store.move(admitting(learner), switching(learner.id));
  return learner.id;
}

/** Typing over a name must not hand its work to the next person. @param {string} typed @param {Store} store */
export async function saveName(typed, store) {
  const { id, name: before, file } = store.learner;
  const name = freeName(typed, store, id);
  const rename = async () => {
    await store.move(amending(id, () => ({ name })));
    return tr("This work now belongs to {name}.", { name });
  };
  const isAtStake = file || store.kept().some(isWork);
  if (!before || isSameName(before, name) || !isAtStake) return rename();
  const start = async () => {
    await addLearner(name, store);
    return tr("A fresh start for {name}.", { name });
  };
  const words = paragraph(
    tr("The work that is here was done by {name}.", { name: before }),
  );
  return ask(tr("Are you {name}?", { name: before }), [words], {
    [tr("No, I am a new learner")]: start,
    [tr("Yes, change my name")]: rename,
  });
}

/** Return the learner's id once they have a name. @param {Store} store */
export async function askForName(store, typed = "") {
  const { id, name } = store.learner;
  if (name) return id;
  const field = nameField(typed);
  const why = tr(
    "Your name goes in the file, so that nobody takes it for someone else's.",
  );
  const content = [paragraph(why), row(make("label", {}, tr("Your name"), " ", field))];
  return ask(tr("What is your name?"), content, {
    async [tr("Continue")]() {
      const name = freeName(field.value, store, id);
      await store.move(amending(id, () => ({ name })));
      return id;
    },
  });
}

/**
 * Switch to the owner of a file, asking if there is any doubt, and return their id.
 * @param {import("./portable.js").Contents} contents
 * @param {Store} store
 */
export async function askWhose(contents, store) {
  const { learner, isSure } = whose(contents, store);
  if (isSure) return learner?.id;
  if (store.device.owner) return askIfTheirs(contents, store);
  const newcomer = make("option", { value: "" }, tr("A new learner"));
  const select = make("select", {}, ...learnerOptions(store), newcomer);
  const field = nameField(contents.learner);
  const naming = row(make("label", {}, tr("Their name"), " ", field));
  select.value = learner?.id ?? "";
  naming.hidden = Boolean(select.value);
  select.onchange = () => {
    naming.hidden = Boolean(select.value);
  };
  const words = paragraph(nameIn(contents), " ", tr("Choose whose work to add it to."));
  const content = [
    words,
    // Translators: the label of a list of learners. "It" is a file of work.
    row(make("label", {}, tr("It belongs to"), " ", select)),
    naming,
  ];
  return ask(tr("Whose work is this?"), content, {
    async [tr("Continue")]() {
      if (!select.value) return addLearner(freeName(field.value, store), store);
      await store.move(switching(select.value));
      return select.value;
    },
  });
}

/**
 * A learning platform has said who is here, so a file is either theirs or not wanted.
 * @param {import("./portable.js").Contents} contents
 * @param {Store} store
 */
function askIfTheirs(contents, store) {
  return ask(tr("Is this your work?"), [paragraph(nameIn(contents))], {
    [tr("Yes, add it to my work")]: async () => store.learner.id,
    [tr("No")]: async () => "",
  });
}

/** @param {import("./portable.js").Contents} contents */
const nameIn = ({ learner }) =>
  learner
    ? tr("The name in this file is {name}.", { name: learner })
    : tr("This file has no name in it.");

/** @param {Store} store */
export async function startAfresh(store) {
  const nameless = store.learners.find(({ name }) => !name);
  if (!nameless) await addLearner("", store);
  else await store.move(switching(nameless.id));
  if (store.kept().some(isWork)) {
    throw new Error(
      tr("First give a name to the work that is here, so that it can be found."),
    );
  }
  return tr("A fresh start. Type your name above.");
}

/** @param {Store} store */
export async function erase(store) {
  const { id, name } = store.learner;
  const question = name
    ? tr("Erase all the work of {name} from this device?", { name })
    : tr("Erase all the work of this learner from this device?");
  const warning = unheld(store).length ? [tr("Some of it is not in any file.")] : [];
  if (!confirm([question, ...warning].join(" "))) return "";
  await store.move(erasing(id), seating(newLearner()));
  return name
    ? tr("The work of {name} is erased.", { name })
    : tr("The work of this learner is erased.");
}
