/** The arcade's records in localStorage, which is written before a reload can start. */

import { pupil } from "../../web/js/platform/seat.js";
import { ROOT, TOP } from "../../web/js/shell/address.js";

/** @import { Send } from "./types.js" */

// The page's folder, as it is in English, so that every language has the same saves.
const FOLDER =
  TOP.pathname + new URL(".", location.href).pathname.slice(ROOT.pathname.length);
// Two courses on one host must not share their saves, and nor must a platform's pupils.
const PREFIX = `minefield-arcade:${pupil?.id ?? FOLDER}:`;
let isFrozen = false;

/** @returns {Record<string, string>} */
export function readRecords() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(
      ours.map(([key, text]) => [key.slice(PREFIX.length), text]),
    );
  } catch {
    return {}; // Storage is blocked, and the first write will say so.
  }
}

/**
 * @param {[string, string | null][]} changes
 * @returns {string} what went wrong, if anything did
 */
export function writeRecords(changes) {
  let failure = "";
  for (const [key, text] of changes) {
    if (isFrozen) return "QuotaExceededError";
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
    } catch (error) {
      // With no copy of a damaged record, any later write might destroy it.
      isFrozen = key.startsWith("damaged-");
      failure = error instanceof Error ? error.name : String(error);
    }
  }
  return failure;
}

/**
 * Tell Python about what other tabs write.
 * @param {Send} send
 */
export function watchRecords(send) {
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX)) return;
    send({ do: "stored", key: key.slice(PREFIX.length), text: newValue });
  });
}
