// Python itself, in a worker so that the page can end it. See python.js.
import { unzipSync } from "fflate";
import { address } from "../shell/address.js";

// Past this, Python gets a MemoryError, before a small computer loses the tab.
const MOST_MEMORY = 512 * 1024 * 1024;
const PAGE_OF_MEMORY = 65536;
const HOME = "/tmp/minefield";

const realFetch = self.fetch.bind(self);
const realGrow = WebAssembly.Memory.prototype.grow;
/** @type {Record<string, number>} */
let sizes = {};
let loaded = 0;
/** @type {(name: string, argumentsAsJson: string) => string} */
let callPython;

/** @param {import("./python.js").Reply} message */
const post = (message) => self.postMessage(message);

WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * PAGE_OF_MEMORY > MOST_MEMORY) {
    throw new RangeError("out of memory");
  }
  return realGrow.call(this, pages);
};

/** Pyodide hides or swallows its failed downloads, so name them here. @param {string} url */
function blocked(url) {
  post({ blocked: url.split("?")[0] });
  return new Promise(() => {});
}

/**
 * Fetch a part of the runtime, reporting progress.
 * @param {RequestInfo | URL} resource
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
async function fetchPart(resource, options) {
  const url = resource instanceof Request ? resource.url : String(resource);
  const response = await realFetch(url, options).catch(() => undefined);
  // A school's filter often answers with a page of its own, and calls that a success.
  const isPage = response?.headers.get("content-type")?.startsWith("text/html");
  if (!response?.ok || !response.body || isPage) return blocked(url);
  const reader = response.body.getReader();
  const body = new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read().catch(() => blocked(url));
      if (done) return controller.close();
      loaded += value.length;
      const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
      if (total) post({ progress: Math.min(loaded / total, 1) });
      controller.enqueue(value);
    },
  });
  // Some servers do not know this type, and WebAssembly insists on it.
  const type = url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(body, { headers: { "content-type": type } });
}

/** @param {string} name */
function importPart(name) {
  const url = address(`runtime/pyodide/${name}`);
  return import(url).catch(() => blocked(url));
}

/** @param {string} bundle */
async function fetchBundle(bundle) {
  const url = address("runtime/manifest.json");
  const manifest = await (await fetchPart(url, { cache: "no-cache" })).json();
  const { version, size } = manifest.bundles[bundle];
  sizes = { ...manifest.sizes, [bundle]: size };
  const response = await fetchPart(address(`runtime/${bundle}.zip?v=${version}`));
  // Done here, this fills the wait for Python, which would take longer over it.
  return unzipSync(new Uint8Array(await response.arrayBuffer()));
}

/** @param {string} bundle @param {string} moduleName */
async function start(bundle, moduleName) {
  self.fetch = fetchPart;
  const archive = fetchBundle(bundle);
  importPart("pyodide.asm.mjs");
  const { loadPyodide } = await importPart("pyodide.mjs");
  const pyodide = await loadPyodide({ indexURL: address("runtime/pyodide/") });
  for (const [name, content] of Object.entries(await archive)) {
    const path = `${HOME}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content);
  }
  self.fetch = realFetch;
  pyodide.pyimport("sys").path.insert(0, HOME);
  callPython = pyodide
    .pyimport("minefield_boot")
    .boot(moduleName, () => post({ pulse: true }));
}

/** @param {MessageEvent<import("./python.js").Request>} event */
self.onmessage = async ({ data }) => {
  try {
    if (data.start) await start(data.start.bundle, data.start.module);
    post({ result: data.start ? "null" : callPython(data.name, data.json) });
  } catch (error) {
    post({ crash: String(error) });
  }
};
