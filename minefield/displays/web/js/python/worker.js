// Python itself, in a worker so that the page can end it. See python.js.
import { address } from "../shell/address.js";
import { fetchBundle, fetchManifest, fetchPart, importPart, post } from "./parts.js";

// Past this, Python gets a MemoryError, before a small computer loses the tab.
const MOST_MEMORY = 512 * 1024 * 1024;
const PAGE_OF_MEMORY = 65536;
const HOME = "/tmp/minefield";
// Only reading a user's file needs it, so a lesson's first check does not wait for it.
const DECODER = "charset_normalizer";

const realFetch = self.fetch;
const realGrow = WebAssembly.Memory.prototype.grow;
const realInstantiate = WebAssembly.instantiateStreaming;
/** @type {(name: string, argumentsAsJson: string) => string} */
let callPython;
/** @type {() => Promise<void>} */
let addDecoder;

WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * PAGE_OF_MEMORY > MOST_MEMORY) {
    throw new RangeError("out of memory");
  }
  return realGrow.call(this, pages);
};

// Pyodide would log this failure, and then wait for ever.
WebAssembly.instantiateStreaming = (source, imports) =>
  realInstantiate(source, imports).catch((error) => {
    post({ crash: String(error) });
    throw error;
  });

/** @param {string} bundle @param {string} moduleName */
async function start(bundle, moduleName) {
  self.fetch = fetchPart;
  const manifest = fetchManifest();
  const archive = manifest.then((bundles) => fetchBundle(bundle, bundles));
  const glue = importPart("pyodide.asm.mjs", "default");
  const loadPyodide = await importPart("pyodide.mjs", "loadPyodide");
  const bundles = await manifest;
  const pyodide = await loadPyodide({ indexURL: address("runtime/pyodide/") })
    // If it failed for want of that file, naming the file says more.
    .catch((/** @type {unknown} */ error) => glue.then(() => Promise.reject(error)));
  /** @param {Record<string, Uint8Array>} files */
  const unpack = (files) => {
    for (const [name, content] of Object.entries(files)) {
      const path = `${HOME}/${name}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, content);
    }
  };
  unpack(await archive);
  self.fetch = realFetch;
  pyodide.pyimport("sys").path.insert(0, HOME);
  callPython = pyodide
    .pyimport("minefield_boot")
    .boot(moduleName, () => post({ pulse: true }));
  addDecoder = async () => {
    unpack(await fetchBundle(DECODER, bundles));
    pyodide.pyimport("importlib").invalidate_caches();
  };
}

/** @param {import("./python.js").Request} request */
async function answer(request) {
  if (request.start) {
    await start(request.start.bundle, request.start.module);
    return "null";
  }
  try {
    return callPython(request.name, request.json);
  } catch (error) {
    if (Object(error).type !== "ModuleNotFoundError") throw error;
    await addDecoder();
    return callPython(request.name, request.json);
  }
}

// Answers go back in the order of their requests, even if one has to wait for a file.
let queue = Promise.resolve();

/** @param {MessageEvent<import("./python.js").Request>} event */
self.onmessage = ({ data }) => {
  queue = queue
    .then(() => answer(data))
    .then(
      (result) => post({ result }),
      (error) => post({ crash: String(error) }),
    );
};
