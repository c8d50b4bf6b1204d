// Who has work on this device. Each change is a function from one roster to the next,
// so that it can be made to the roster as any other tab has left it.
import { randomId } from "./descent.js";

/**
 * @typedef {object} Learner
 * @property {string} id on this device, and never used again
 * @property {string} name
 * @property {string[]} owners the ids that this learner's files carry, from any device
 * @property {string[]} [held] fingerprints of the records that some file holds
 * @property {string} [file] names the file that their work saves itself to
 */
/**
 * @typedef {{learners: Learner[], current: string, erased: string[]}} Roster
 * @typedef {(roster: Roster) => Roster} Move
 */

/** @returns {Learner} */
export function newLearner(name = "") {
  const id = randomId();
  return { id, name, owners: [id] };
}

/** @param {Roster} roster @param {string} id */
export const learnerIn = (roster, id) => roster.learners.find((l) => l.id === id);

/** Add a learner, unless they are here or were erased. @param {Learner} learner @returns {Move} */
export const admitting = (learner) => (roster) => {
  if (learnerIn(roster, learner.id) || roster.erased.includes(learner.id))
    return roster;
  const current = learnerIn(roster, roster.current) ? roster.current : learner.id;
  return { ...roster, learners: [...roster.learners, learner], current };
};

/** Version 1's learners have no owners, and "first" is on every device. @type {Move} */
export const upgrading = (roster) => ({
  ...roster,
  learners: roster.learners.map((l) => (l.owners ? l : { ...l, owners: [randomId()] })),
});

/** See that somebody is current. @param {Learner} newcomer @returns {Move} */
export const seating = (newcomer) => (roster) => {
  if (learnerIn(roster, roster.current)) return roster;
  const [first] = roster.learners;
  return first ? { ...roster, current: first.id } : admitting(newcomer)(roster);
};

/** @param {string} id @returns {Move} */
export const switching = (id) => (roster) =>
  learnerIn(roster, id) ? { ...roster, current: id } : roster;

/** @param {string} id @param {(learner: Learner) => Partial<Learner>} change @returns {Move} */
export const amending = (id, change) => (roster) => ({
  ...roster,
  learners: roster.learners.map((l) => (l.id === id ? { ...l, ...change(l) } : l)),
});

/** @param {string} id @returns {Move} */
export const erasing = (id) => (roster) => ({
  ...roster,
  learners: roster.learners.filter((learner) => learner.id !== id),
  erased: [...new Set([...roster.erased, id])],
});

/** @param {string} name @param {string} other */
export const isSameName = (name, other) =>
  name.localeCompare(other, "en", { sensitivity: "accent" }) === 0;
