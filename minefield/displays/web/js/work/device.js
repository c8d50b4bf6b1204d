// What a store needs of the browser that it is in. A test gives each device its own.
import { isAdrift, isPupil, pupil } from "../platform/seat.js";
import { isPresenting, TOP } from "../shell/address.js";

/**
 * @typedef {import("./roster.js").Learner} Learner
 * @typedef {Pick<import("./database.js").Database,
 *   "exchange" | "read" | "fileOf" | "keepFile">} Tables
 *
 * @typedef {object} Device
 * @property {string} name of the database
 * @property {() => Storage} storage throws in a worker, or where it is blocked
 * @property {Pick<BroadcastChannel, "postMessage" | "onmessage">} channel to other tabs
 * @property {() => number} now
 * @property {Learner} [owner] the only learner that it ever has
 * @property {Tables} [database] in place of the browser's
 */

/**
 * Two courses on one host have different addresses, so they never mix. But a learning
 * platform gives each upload a new address, and a pupil there has a database to themself.
 * @param {string} learner
 */
export const homeOf = (learner) => (isPupil(learner) ? learner : TOP.pathname);

/** @param {Learner} learner @returns {Device} the one that has their work */
export function deviceOf(learner) {
  return {
    ...named(homeOf(learner.id)),
    owner: isPupil(learner.id) ? learner : undefined,
  };
}

/** @returns {Device} */
export function thisDevice() {
  if (isPresenting || isAdrift) return scratch();
  return pupil ? deviceOf(pupil) : named(TOP.pathname);
}

/** @param {string} home @returns {Device} */
const named = (home) => ({
  name: `minefield:${home}`,
  storage: () => localStorage,
  channel: new BroadcastChannel(`minefield:${home}`),
  now: () => Date.now(),
});

/** It shows nobody's work, and forgets its own with the page. @returns {Device} */
function scratch() {
  /** @type {import("./roster.js").Roster} */
  let roster = { learners: [], current: "", erased: [] };
  return {
    name: "",
    storage() {
      throw new Error("Nothing is stored.");
    },
    channel: { postMessage() {}, onmessage: null },
    now: () => Date.now(),
    database: {
      async exchange(move) {
        roster = move(roster);
        return { roster, rows: [] };
      },
      read: async () => ({ roster, rows: [] }),
      fileOf: async () => undefined,
      keepFile: async () => "",
    },
  };
}
