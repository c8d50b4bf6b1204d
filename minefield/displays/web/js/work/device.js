// What a store needs of the browser that it is in. A test gives each device its own.
import { ROOT } from "../shell/address.js";

/**
 * @typedef {object} Device
 * @property {string} name of the database
 * @property {() => Storage} storage throws in a worker, or where it is blocked
 * @property {Pick<BroadcastChannel, "postMessage" | "onmessage">} channel to other tabs
 * @property {() => number} now
 */

/** Two courses on one host have different addresses, so they never mix. */
export const NAME = `minefield:${ROOT.pathname}`;

/** @returns {Device} */
export const thisDevice = () => ({
  name: NAME,
  storage: () => localStorage,
  channel: new BroadcastChannel(NAME),
  now: () => Date.now(),
});
