// Export and import. Python reads the file; see minefield/course/work.py.
import { button, make, offerFile } from "../shell/dom.js";

const LARGEST_FILE = 10_000_000;

/** @typedef {import("./store.js").Work} Work */

/** Exporting needs no Python, so it works when nothing else does. */
export function exportWork(/** @type {import("./store.js").Store} */ store) {
  const { name } = store.learner;
  const work = {
    format: "minefield-work",
    version: 1,
    learner: name,
    records: store.records.map(portable),
  };
  const owner = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "work";
  offerFile(`minefield-${owner}.json`, JSON.stringify(work, null, 1));
}

/** @param {Work} record @returns {Work} */
function portable({
  kind,
  name,
  updated,
  draft,
  passed = null,
  use = "passed",
  value,
}) {
  const start = { kind, name, updated };
  if (kind === "task") return { ...start, draft: draft ?? passed ?? "", passed, use };
  return { ...start, draft, value };
}

/**
 * @param {File} file
 * @param {import("../shell/context.js").Context} context
 * @returns {Promise<HTMLElement[]>} what to tell the learner
 */
export async function importWork(file, { python, store }) {
  // One byte over the limit is enough for Python to refuse it.
  const data = await base64(file.slice(0, LARGEST_FILE + 1));
  const work = await python.call("read_export", { filename: file.name, data });
  if ("refusal" in work) throw new Error(`${work.refusal} Nothing was changed.`);
  if (work.learner) await switchTo(work.learner, store);
  const stored = store.records.map(portable);
  const plan = await python.call("merge_records", { stored, incoming: work.records });
  await store.adopt(plan.store);
  const count = plan.store.length;
  const owner = store.learner.name ? ` for ${store.learner.name}` : "";
  const done = `Imported ${count} ${count === 1 ? "piece" : "pieces"} of work${owner}.`;
  const said = [make("p", {}, count ? done : "That file has nothing newer in it.")];
  if (plan.older.length) {
    const names = plan.older.map(({ name }) => name).join(", ");
    const learner = store.learner.id;
    const question = make(
      "p",
      {},
      `This device has newer work, which was kept: ${names}. `,
    );
    const replace = button("Use the file's instead", async () => {
      for (const record of plan.older) {
        await store.update(record.kind, record.name, record, learner);
      }
      store.announce();
      question.replaceChildren(`The file's versions are now in use: ${names}.`);
    });
    question.append(replace);
    said.push(question);
  }
  return said;
}

/** @param {string} name @param {import("./store.js").Store} store */
function switchTo(name, store) {
  const known = learnerNamed(name, store);
  if (known) return store.become(known);
  const isUnused = !store.learner.name && store.records.length === 0;
  return isUnused ? store.become({ ...store.learner, name }) : store.addLearner(name);
}

/** @param {string} name @param {import("./store.js").Store} store */
export function learnerNamed(name, store) {
  const options = /** @type {const} */ ({ sensitivity: "accent" });
  return store.learners.find((l) => l.name.localeCompare(name, "en", options) === 0);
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
