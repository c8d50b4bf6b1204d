// Notebooks belong to a learner: they are erased with them, and version 1's, which were
// everybody's, go to whoever they can be shown to belong to.
import { eraseNotebooks, handOver, notebookIn, sharedFiles } from "./storage.js";

/** @import { Store } from "../../displays/web/js/work/store.js" */
/** @import { StoredFile } from "./storage.js" */

const ANSWER = /^\s*%%(?:check|listing).*\n/;

/**
 * Every page does this, so that what a closed tab left half done is finished.
 * @param {Store} store
 * @returns {Promise<StoredFile[]>} the files whose owner only a learner can name
 */
export async function settleNotebooks(store) {
  // A deletion waits for open notebooks to let go, and nothing need wait for it.
  const erase = async () => Promise.all(store.erased.map(eraseNotebooks));
  store.addEventListener("erased", () => erase().catch(console.warn));
  erase().catch(console.warn);
  try {
    // With no list of learners to go by, nobody can be given anything.
    return store.trouble ? [] : await shareOut(await sharedFiles(), store);
  } catch (error) {
    console.warn(error); // The files are where they were, for the next page to try.
    return [];
  }
}

/** @param {StoredFile[]} files @param {Store} store */
async function shareOut(files, store) {
  const learners = store.learners.map(({ id }) => id);
  if (!files.length) return [];
  // Once somebody has been erased, the one who is left may not be the author.
  if (learners.length === 1 && !store.erased.length) {
    await handOver(files, learners[0]);
    return [];
  }
  const ran = await Promise.all(learners.map((id) => cellsRunBy(id, store)));
  const unclaimed = [];
  for (const file of files) {
    const answers = answersIn(file);
    const authors = learners.filter((_, n) => answers.some((a) => ran[n].includes(a)));
    if (authors.length === 1) await handOver([file], authors[0]);
    else unclaimed.push(file);
  }
  return unclaimed;
}

/** @param {string} learner @param {Store} store */
async function cellsRunBy(learner, store) {
  const { rows } = await store.database.read(() => learner);
  return rows.flatMap(({ record }) => record.notebook?.trim() || []);
}

/** @param {StoredFile} file */
function answersIn(file) {
  const { cells } = notebookIn(file);
  return (Array.isArray(cells) ? cells : [])
    .map((cell) => [cell?.source].flat().join(""))
    .filter((source) => ANSWER.test(source))
    .map((source) => source.replace(ANSWER, "").trim());
}
