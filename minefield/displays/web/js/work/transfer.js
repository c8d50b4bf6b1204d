// Export and import, and what the learner is told of them.
import { button, offerFile } from "../shell/dom.js";
import { formatList } from "../shell/formats.js";
import { tr, trn } from "../shell/words.js";
import { nameOf } from "../workspace/programs.js";
import { holding, readFile, takeIn } from "./files.js";
import { askForName, askWhose } from "./learners.js";
import { filenameOf, fileOf, LARGEST_FILE } from "./portable.js";
import { ask, paragraph } from "./question.js";
import { hasHistory, isWork, keyOf } from "./record.js";

/**
 * @typedef {import("../shell/context.js").Context} Context
 * @typedef {import("./record.js").Kept} Kept
 * @typedef {import("./store.js").Store} Store
 */

const MOST_NAMED = 8;

/** @param {Kept[]} records */
export function namesOf(records) {
  const names = records.map((record) => {
    const { kind, name, title } = record;
    // Translators: an item in a list. {name} is the name of an exercise.
    if (kind === "listing") return tr("your program in the unit with {name}", { name });
    return kind === "file" ? nameOf(record) : (title ?? name);
  });
  if (names.length <= MOST_NAMED) return formatList(names);
  const first = names.slice(0, MOST_NAMED).join(", ");
  return trn(
    "{names} and {n} more",
    "{names} and {n} more",
    names.length - MOST_NAMED,
    { names: first },
  );
}

/** @param {Store} store @param {string} [typed] a name that they have not saved yet */
export async function exportWork(store, typed) {
  if ((await askForName(store, typed)) !== store.learner.id) return;
  const { learner } = store;
  const { text, records, isWhole } = fileOf(learner, store.kept());
  offerFile(filenameOf(learner), text);
  store.move(holding(records, store, learner.id));
  if (isWhole) return;
  const keys = new Set(records.map(keyOf));
  const left = store.kept().filter((record) => !keys.has(keyOf(record)));
  const words = paragraph(
    tr("A file can hold up to {size} MB.", { size: LARGEST_FILE / 1e6 }),
    " ",
    left.length
      ? tr("This one leaves out {names}.", { names: namesOf(left) })
      : tr("This one leaves out your oldest versions."),
    " ",
    tr("All of it is still on this device."),
  );
  await ask(tr("Not everything fitted"), [words], { [tr("OK")]: async () => {} });
}

/**
 * Python reads a file that is old, or that something else has saved or damaged.
 * @param {Context["python"]} python
 * @returns {import("./files.js").Reader}
 */
export const readingWith = (python) => async (file) => {
  const data = await base64(file);
  const work = await python.call("read_export", { filename: file.name, data });
  if ("refusal" in work) throw new Error(work.refusal);
  return work;
};

/**
 * @param {File} file
 * @param {Context} context
 * @returns {Promise<{id?: string, said: HTMLElement[]}>} whose it was, and what to say
 */
export async function importWork(file, { python, store }) {
  const contents = await readFile(file, readingWith(python)).catch((error) => {
    throw new Error([error.message, tr("Nothing was changed.")].join(" "));
  });
  const id = await askWhose(contents, store);
  if (!id) return { said: [paragraph(tr("Nothing was imported."))] };
  const { changed, passedOver } = await takeIn(contents, store, id, true);
  const older = passedOver.filter(
    (record) => hasHistory(record) && !store.find(record.kind, record.name, id)?.clash,
  );
  const olderKeys = new Set(older.map(keyOf));
  const count = changed.filter((r) => isWork(r) && !olderKeys.has(keyOf(r))).length;
  const { name } = store.learner;
  const done = name
    ? trn(
        "Imported {n} piece of work for {name}.",
        "Imported {n} pieces of work for {name}.",
        count,
        { name },
      )
    : trn("Imported {n} piece of work.", "Imported {n} pieces of work.", count);
  const said = [paragraph(count ? done : tr("That file has nothing newer in it."))];
  if (contents.skipped) said.push(paragraph(contents.skipped));
  if (older.length) said.push(offerOlder(older, store, id));
  return { id, said };
}

/** @param {Kept[]} older @param {Store} store @param {string} id */
function offerOlder(older, store, id) {
  const names = namesOf(older);
  const replace = button(tr("Use the file's instead"), () => {
    for (const { kind, name, draft } of older) {
      store.update(kind, name, { draft, because: "import" }, id);
    }
    store.announce();
    offer.replaceChildren(
      tr("The file's versions are now in use: {names}.", { names }),
    );
  });
  const offer = paragraph(
    tr("This device has newer work, which was kept: {names}.", { names }),
    " ",
    replace,
  );
  return offer;
}

/** @param {Blob} blob @returns {Promise<string>} */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(tr("That file could not be read.")));
    reader.readAsDataURL(blob);
  });
}
