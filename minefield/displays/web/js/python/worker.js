// Python itself, in a worker so that the page can end it. See python.js.
import { address } from "../shell/address.js";
import { boot, inTurn, unpack, watchWebAssembly } from "./interpreter.js";
import {
  fetchBundle,
  fetchKit,
  fetchManifest,
  fetchPart,
  importPart,
  post,
} from "./parts.js";

// Only reading a user's file needs it, so a lesson's first check does not wait for it.
const DECODER = "charset_normalizer";

const realFetch = self.fetch;
/** @type {import("./interpreter.js").CallPython} */
let callPython;
/** @type {() => Promise<void>} */
let addDecoder;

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
  unpack(pyodide, await archive);
  self.fetch = realFetch;
  callPython = boot(pyodide, moduleName, post);
  addDecoder = async () => {
    unpack(pyodide, await fetchBundle(DECODER, bundles));
    pyodide.pyimport("importlib").invalidate_caches();
  };
}

/** @param {import("./python.js").Request} request */
async function answer(request) {
  if ("kitFor" in request) {
    post({ kit: await fetchKit(request.kitFor) });
    return "null";
  }
  if ("start" in request) {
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

watchWebAssembly(post);
self.onmessage = inTurn(answer, post);
