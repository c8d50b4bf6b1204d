// Fetch the files of a copy that this device does not have yet.
import { sharedAddress } from "../shell/address.js";
import { tr } from "../shell/words.js";
import { escaped, FRESH } from "./shelf.js";

const AT_ONCE = 4;
// A connection can die without saying so.
const SILENCE = 30_000;

/**
 * A file as minefield/site/publishing/offline.py lists it.
 * @typedef {{path: string, hash: string, size: number, notebooks: boolean}} Entry
 */

/** An error in words for the learner. */
export class Trouble extends Error {}

/**
 * @param {string} path
 * @param {RequestCache} cache
 * @param {AbortSignal} [cancel]
 * @param {(bytes: number) => void} [onBytes] told how much has come so far
 */
async function fetchWhole(path, cache, cancel, onBytes) {
  const fetching = new AbortController();
  const abort = () => fetching.abort();
  let timer = setTimeout(abort, SILENCE);
  cancel?.addEventListener("abort", abort);
  try {
    const url = sharedAddress(escaped(path));
    const options = { cache, signal: fetching.signal, headers: { [FRESH]: "yes" } };
    const response = await fetch(url, options);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    let bytes = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(abort, SILENCE);
      parts.push(part.value);
      bytes += part.value.length;
      onBytes?.(bytes);
    }
    return new Blob(parts, { type: response.headers.get("content-type") ?? "" });
  } catch (cause) {
    throw new Trouble(
      tr("The download stopped at {file}. Check your connection.", { file: path }),
      {
        cause,
      },
    );
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", abort);
  }
}

/** @param {string} path */
const altered = (path) =>
  new Trouble(
    tr(
      "{file} did not arrive as it was published. The course may be changing at this " +
        "moment, or a web filter may be blocking that file.",
      { file: path },
    ),
  );

/** @param {string} path @param {AbortSignal} [cancel] */
export async function fetchJson(path, cancel) {
  const text = await (await fetchWhole(path, "no-store", cancel)).text();
  try {
    return JSON.parse(text);
  } catch {
    throw altered(path);
  }
}

/** @param {Blob} blob @param {string} hash the start of a SHA-256 */
async function matches(blob, hash) {
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  const digits = [...new Uint8Array(digest)].map((n) =>
    n.toString(16).padStart(2, "0"),
  );
  return digits.join("").startsWith(hash);
}

/**
 * @param {Entry} entry
 * @param {AbortSignal} cancel
 * @param {(bytes: number) => void} onBytes
 */
async function fetchChecked({ path, hash }, cancel, onBytes) {
  // The browser may have it already from an ordinary visit, but that one may be stale.
  for (const cache of /** @type {const} */ (["no-cache", "reload"])) {
    const blob = await fetchWhole(path, cache, cancel, onBytes);
    if (await matches(blob, hash)) return blob;
  }
  throw altered(path);
}

/**
 * Each file is stored as it arrives, so a second try goes on from where this one stopped.
 * @param {Entry[]} entries
 * @param {import("./shelf.js").Shelf} shelf
 * @param {AbortSignal} cancel
 * @param {(fraction: number) => void} onProgress
 */
export async function download(entries, shelf, cancel, onProgress) {
  const cache = await shelf.open();
  const here = new Set((await cache.keys()).map(({ url }) => url));
  const queue = entries.filter(({ path, hash }) => !here.has(shelf.key(path, hash)));
  /** @param {Entry[]} some */
  const sizeOf = (some) => some.reduce((sum, { size }) => sum + size, 0);
  const total = sizeOf(entries);
  let done = total - sizeOf(queue);
  /** @type {unknown[]} */
  const failures = [];
  const work = async () => {
    for (let entry = queue.shift(); entry; entry = queue.shift()) {
      if (failures.length || cancel.aborted) return;
      let counted = 0;
      const blob = await fetchChecked(entry, cancel, (bytes) => {
        done += bytes - counted;
        counted = bytes;
        onProgress(done / total);
      });
      await cache.put(shelf.key(entry.path, entry.hash), new Response(blob));
    }
  };
  const lanes = Array.from({ length: AT_ONCE }, () =>
    work().catch((error) => failures.push(error)),
  );
  await Promise.all(lanes);
  if (failures.length) throw failures[0];
  if (cancel.aborted) throw new Trouble(tr("The download was stopped."));
}
