// The whole of Python's library, which follows its core. See sitecustomize.py.
import { post, pyodideAddress, sizeOf } from "./parts.js";

export const LIBRARY = pyodideAddress("python_stdlib.zip");

// A learner's code may change the worker's own.
const realFetch = self.fetch.bind(self);
/** The browser holds it outside the tab's memory. @type {Blob | undefined} */
let whole;
let isFollowing = false;
const following = new AbortController();

/** Fetch it quietly, so that an import will not wait, or need the network. */
export async function follow() {
  if (isFollowing) return;
  isFollowing = true;
  // The second try passes over a bad copy in the browser's cache.
  for (const cache of ["default", "reload"]) {
    const options = { cache, signal: following.signal, priority: "low" };
    const blob = await realFetch(LIBRARY, /** @type {{}} */ (options))
      .then((response) => response.blob())
      .catch(() => undefined);
    if (blob?.size === sizeOf(LIBRARY)) whole = blob;
    if (whole || !blob) return;
  }
}

/** An import cannot wait for a promise, so this holds up the worker. */
export function libraryNow() {
  try {
    if (whole)
      return new /** @type {any} */ (self).FileReaderSync().readAsArrayBuffer(whole);
  } catch {
    // The browser has lost it.
  }
  following.abort();
  post({ awaiting: LIBRARY, unseen: true });
  const data = download(false) ?? download(true);
  post(data ? { awaiting: "" } : { blocked: LIBRARY });
  if (!data) throw new Error(`${LIBRARY} did not arrive`);
  return data;
}

/** @param {boolean} afresh @returns {ArrayBuffer | undefined} */
function download(afresh) {
  const request = new XMLHttpRequest();
  request.open("GET", afresh ? `${LIBRARY}?${Date.now()}` : LIBRARY, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.response?.byteLength === sizeOf(LIBRARY)
    ? request.response
    : undefined;
}
