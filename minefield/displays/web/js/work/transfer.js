// Export and import, and what the learner is told of them.
import { button, offerFile } from "../shell/dom.js";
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

/** @param {number} count */
export const pieces = (count) => `${count} ${count === 1 ? "piece" : "pieces"} of work`;

/** @param {Kept[]} records */
export function namesOf(records) {
  const names = records.map((record) => {
    const { kind, name, title } = record;
    if (kind === "listing") return `your program in the unit with ${name}`;
    return kind === "file" ? nameOf(record) : (title ?? name);
  });
  const more = names.length > 8 ? ` and ${names.length - 8} more` : "";
  return names.slice(0, 8).join(", ") + more;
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
    `A file can hold up to ${LARGEST_FILE / 1e6} MB. This one leaves out `,
    left.length ? namesOf(left) : "your oldest versions",
    ". All of it is still on this device.",
  );
  await ask("Not everything fitted", [words], { OK: async () => {} });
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
    throw new Error(`${error.message} Nothing was changed.`);
  });
  const id = await askWhose(contents, store);
  if (!id) return { said: [paragraph("Nothing was imported.")] };
  const { changed, passedOver } = await takeIn(contents, store, id, true);
  const older = passedOver.filter(
    (record) => hasHistory(record) && !store.find(record.kind, record.name, id)?.clash,
  );
  const olderKeys = new Set(older.map(keyOf));
  const count = changed.filter((r) => isWork(r) && !olderKeys.has(keyOf(r))).length;
  const owner = store.learner.name ? ` for ${store.learner.name}` : "";
  const done = `Imported ${pieces(count)}${owner}.`;
  const said = [paragraph(count ? done : "That file has nothing newer in it.")];
  if (contents.skipped) said.push(paragraph(contents.skipped));
  if (older.length) said.push(offerOlder(older, store, id));
  return { id, said };
}

/** @param {Kept[]} older @param {Store} store @param {string} id */
function offerOlder(older, store, id) {
  const names = namesOf(older);
  const replace = button("Use the file's instead", () => {
    for (const { kind, name, draft } of older) {
      store.update(kind, name, { draft, because: "import" }, id);
    }
    store.announce();
    offer.replaceChildren(`The file's versions are now in use: ${names}.`);
  });
  const offer = paragraph(
    `This device has newer work, which was kept: ${names}. `,
    replace,
  );
  return offer;
}

/** @param {Blob} blob @returns {Promise<string>} */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsDataURL(blob);
  });
}
