// The worker's downloads. The page is told how far they are, and which one has failed.
import { address, sharedAddress } from "../shell/address.js";
import { filesIn, release, unwrapped } from "./archive.js";

// The page is told of new bytes at most this often, in milliseconds.
const REPORT_EVERY = 100;
const WASM = "application/wasm";

const realFetch = self.fetch.bind(self);
/** The addresses that have been asked for, and have not all come. */
const awaited = new Set(/** @type {string[]} */ ([]));
/** The size of each file, by the last part of its address. @type {Record<string, number>} */
let sizes = {};
let [loaded, total, reported] = [0, 0, 0];

/** @param {import("./python.js").Reply} message */
export const post = (message) => self.postMessage(message);

/** @param {string} url */
const plain = (url) => url.split("?")[0];

/** @param {string} url */
export const sizeOf = (url) => sizes[plain(url).split("/").at(-1) ?? ""] ?? 0;

/** Every language has the same Pyodide. @param {string} name */
export const pyodideAddress = (name) => sharedAddress(`runtime/pyodide/${name}`);

function report() {
  reported = performance.now();
  const [awaiting = ""] = awaited;
  post({ progress: total && Math.min(loaded / total, 1), awaiting: plain(awaiting) });
}

/** @param {string} url */
function awaitPart(url) {
  awaited.add(url);
  report();
}

/** @param {string} url */
function arrived(url) {
  awaited.delete(url);
  report();
}

/**
 * Pyodide hides or swallows its failed downloads, so name them here.
 * @param {string} url
 * @returns {Promise<never>}
 */
async function blocked(url) {
  awaitPart(url);
  // The browser may have kept the bad copy, and would give it to the next try too.
  await realFetch(url, { cache: "reload" }).catch(() => {});
  post({ blocked: plain(url) });
  return new Promise(() => {});
}

/**
 * Fetch a part of the runtime, reporting progress.
 * @param {RequestInfo | URL} resource
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function fetchPart(resource, options) {
  const url = resource instanceof Request ? resource.url : String(resource);
  total += sizeOf(url);
  awaitPart(url);
  const response = await realFetch(url, options).catch(() => undefined);
  // A school's filter often answers with a page of its own, and calls that a success.
  const isPage = response?.headers.get("content-type")?.startsWith("text/html");
  if (!response?.ok || !response.body || isPage) return blocked(url);
  if (url.endsWith(".wasm")) return forCompiling(url, response);
  return new Response(counted(url, response));
}

/**
 * Never compile from a stream that a script feeds. If the page is left half-way, Firefox
 * freezes the script, and the next page's Python waits behind it for ever.
 * @param {string} url
 * @param {Response} response
 */
async function forCompiling(url, response) {
  const headers = { "content-type": WASM };
  // Some servers do not know this type, and WebAssembly insists on it.
  if (response.headers.get("content-type") !== WASM) {
    return new Response(await new Response(counted(url, response)).arrayBuffer(), {
      headers,
    });
  }
  await counted(url, response.clone()).pipeTo(new WritableStream());
  // Given the response itself, a browser keeps the compiled code for the next visit.
  return response;
}

/** Pass on a response's bytes, if they all come. @param {string} url @param {Response} response */
function counted(url, response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let size = 0;
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await reader.read().catch(() => blocked(url));
        if (!done) {
          size += value.length;
          loaded += value.length;
          if (performance.now() > reported + REPORT_EVERY) report();
          return controller.enqueue(value);
        }
        // A proxy or a broken upload can end a file early, and call that a success too.
        if (size < sizeOf(url)) return blocked(url);
        arrived(url);
        controller.close();
      },
    },
    // It is read as it comes, so that only the network can make it seem stalled.
    { highWaterMark: Number.POSITIVE_INFINITY },
  );
}

/** @param {string} name @param {string} exported what a whole copy gives, at its end */
export async function importPart(name, exported) {
  const url = pyodideAddress(name);
  awaitPart(url);
  /** @param {string} from */
  const tryFrom = async (from) => (await import(from).catch(() => {}))?.[exported];
  // The browser may have kept a bad copy, and it never imports one address twice.
  const tryAfresh = () =>
    realFetch(url, { cache: "reload" })
      .then((response) => response.arrayBuffer())
      .then(
        () => tryFrom(`${url}?${Date.now()}`),
        () => {},
      );
  const part = (await tryFrom(url)) ?? (await tryAfresh());
  if (!part) return blocked(url);
  arrived(url);
  return part;
}

/**
 * As minefield/site/packaging/runtime.py writes it.
 * @typedef {{version: string, size: number}} Described
 * @typedef {object} Manifest
 * @property {Record<string, Described & {fromCore?: boolean}>} bundles
 * @property {Described} core of the standard library
 * @property {Record<string, number>} sizes of Pyodide's files
 */

/** @returns {Promise<Manifest>} */
export async function fetchManifest() {
  const url = address("runtime/manifest.json");
  const response = await fetchPart(url, { cache: "no-cache" });
  const manifest = await response.json().catch(() => blocked(url));
  sizes = manifest.sizes;
  return manifest;
}

/** @param {string} path @param {Described} described */
export async function fetchArchive(path, { version, size }) {
  sizes[path.split("/").at(-1) ?? ""] = size;
  const url = `${path}?v=${version}`;
  const data = await (await fetchPart(url)).arrayBuffer();
  return unwrapped(data).catch(() => blocked(url));
}

/** @param {string} name @param {Manifest} manifest */
export async function fetchBundle(name, { bundles }) {
  const { zip, crc } = await fetchArchive(
    address(`runtime/${name}.zip`),
    bundles[name],
  );
  // Done here, this fills the wait for Python, which would take longer over it.
  const files = filesIn(zip);
  release(zip);
  return { files, crc };
}

/**
 * All that an isolated Python needs, since it can fetch nothing itself.
 * @typedef {object} Kit
 * @property {string} script its worker's
 * @property {Record<string, ArrayBuffer>} pyodide by the name of each file
 * @property {Record<string, Uint8Array>} bundle
 */

/** @param {string} bundleName @returns {Promise<Kit>} */
export async function fetchKit(bundleName) {
  const manifest = await fetchManifest();
  /** @param {string} name @param {string} [exported] */
  const fetchFile = async (name, exported) => {
    // Only importing a module shows that it is whole. The browser then has a copy.
    if (exported) await importPart(name, exported);
    const response = await fetchPart(pyodideAddress(name));
    return [name, await response.arrayBuffer()];
  };
  const [script, bundle, ...files] = await Promise.all([
    fetchIsolatedScript(),
    fetchBundle(bundleName, manifest),
    fetchFile("pyodide.mjs", "loadPyodide"),
    fetchFile("pyodide.asm.mjs", "default"),
    fetchFile("pyodide.asm.wasm"),
    fetchFile("python_stdlib.zip"),
    fetchFile("pyodide-lock.json"),
  ]);
  return { script, bundle: bundle.files, pyodide: Object.fromEntries(files) };
}

async function fetchIsolatedScript() {
  const url = address("_static/minefield/isolated-worker.js");
  const script = await (await fetchPart(url)).text();
  // The build wraps the whole script in one call.
  return script.trimEnd().endsWith("})();") ? script : blocked(url);
}
