// Take in what pages of version 1 left in the journal: one that closed in mid-edit, a tab
// that was open during the upgrade, or an old offline copy.
import { keeping, upgraded } from "./record.js";
import { admitting, newLearner } from "./roster.js";

/** @typedef {import("./store.js").Store} Store */

/** @param {Store} store */
export async function recoverVersion1(store) {
  for (const { entry, settle } of store.journal.leftByVersion1()) {
    const { learner, kind, name, updated, ...parts } = entry;
    const owner = await ownerOf(learner, store);
    if (!owner) {
      if (store.erased.includes(learner)) settle();
      continue;
    }
    const record = store.find(kind, name, owner);
    // Both times are from this device's clock.
    if (record && record.updated > updated) {
      await store.adopt([keeping(record, upgraded(entry), "edit")], owner);
    } else {
      await store.update(kind, name, parts, owner);
    }
    if (!store.trouble) settle();
  }
}

/**
 * A page that is shut out of the database calls whoever is typing "first". Unless that
 * is the current learner, the work goes to a learner with no name, not to the wrong one.
 * @param {string} id
 * @param {Store} store
 */
async function ownerOf(id, store) {
  if (id !== "first" || store.learner.id === id) {
    return store.learners.find((learner) => learner.id === id)?.id;
  }
  const nameless = store.learners.find(({ name }) => !name) ?? newLearner();
  await store.move(admitting(nameless));
  return nameless.id;
}
