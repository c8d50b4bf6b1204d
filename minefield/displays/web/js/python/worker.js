// Python itself, in a worker so that the page can end it. See python.js.
import { release } from "./archive.js";
import { boot, inTurn, limitMemory, load, prepare, unpack } from "./interpreter.js";
import { follow, LIBRARY, libraryNow } from "./library.js";
import {
  fetchArchive,
  fetchBundle,
  fetchKit,
  fetchManifest,
  fetchPart,
  importPart,
  post,
  pyodideAddress,
} from "./parts.js";
import { restoring, takeSnapshot } from "./snapshot.js";
import { findSnapshot, keepSnapshot } from "./snapshots.js";

// Only reading a user's file needs it, so a lesson's first check does not wait for it.
const DECODER = "charset_normalizer";
// Milliseconds. A call that is waiting, and the page's answer to it, go before chores.
const PAUSE = 150;

/** @typedef {import("./interpreter.js").Engine} Engine */

/** @type {import("./interpreter.js").CallPython} */
let callPython;
/** @type {() => Promise<void>} */
let addDecoder;
let isFromCore = false;

/**
 * Ask for everything at once.
 * @param {string} name a bundle's
 * @param {WebAssembly.Module} [compiled] by an earlier worker
 */
async function fetchAll(name, compiled) {
  const described = fetchManifest();
  const scripts = Promise.all([
    importPart("pyodide.mjs", "loadPyodide"),
    importPart("pyodide.asm.mjs", "default"),
  ]);
  const manifest = await described;
  const wasm = compiled
    ? Promise.resolve(compiled)
    : WebAssembly.compileStreaming(fetchPart(pyodideAddress("pyodide.asm.wasm")));
  isFromCore = Boolean(manifest.bundles[name].fromCore);
  const library = isFromCore
    ? fetchArchive(pyodideAddress("python_core.zip"), manifest.core)
    : fetchPart(LIBRARY).then(async (part) => ({
        zip: await part.arrayBuffer(),
        crc: 0,
      }));
  const bundle = fetchBundle(name, manifest);
  const lock = await (await fetchPart(pyodideAddress("pyodide-lock.json"))).text();
  const [loadPyodide, glue] = await scripts;
  /** @type {Engine} */
  const engine = { loadPyodide, glue, wasm, lock, library: library.then((l) => l.zip) };
  // It names the files that did come, which a cache may have kept from before.
  const origin = Promise.all([library, bundle]).then(([core, ours]) =>
    [core.crc, ours.crc, new Date().getTimezoneOffset()].join(),
  );
  return { manifest, engine, bundle, origin };
}

/** @param {Engine} engine @param {import("./snapshot.js").Snapshot} snapshot */
async function restore(engine, snapshot) {
  try {
    return await load(engine, restoring(snapshot, engine.glue));
  } catch (error) {
    console.warn("Python is starting without its snapshot.", error);
    return undefined;
  }
}

/** @param {{bundle: string, module: string}} wanted @param {WebAssembly.Module} [compiled] */
async function start({ bundle: name, module }, compiled) {
  const finding = findSnapshot(module);
  const { manifest, engine, bundle, origin } = await fetchAll(name, compiled);
  const snapshot = await finding;
  const fits = isFromCore && snapshot && snapshot.origin === (await origin);
  const restored = fits ? await restore(engine, snapshot) : undefined;
  const pyodide = restored ?? (await load(engine));
  // Pyodide keeps its options for good, and through them the snapshot.
  if (snapshot) snapshot.blocks = release(snapshot.blocks);
  unpack(pyodide, (await bundle).files);
  if (!restored) {
    prepare(pyodide, module);
    // This is before the first call, so it holds nothing of any learner.
    if (isFromCore) keepLater(pyodide, module, await origin);
  }
  connect(pyodide, module, manifest);
  if (!compiled) post({ compiled: await engine.wasm });
}

/** @param {import("pyodide").PyodideAPI} pyodide @param {string} module @param {string} origin */
function keepLater(pyodide, module, origin) {
  try {
    const finished = takeSnapshot(pyodide, origin);
    setTimeout(async () => {
      const snapshot = finished();
      await keepSnapshot(module, snapshot);
      release(snapshot.blocks);
    }, PAUSE);
  } catch (error) {
    console.warn("No snapshot of Python could be made.", error);
  }
}

/**
 * Give Python its ways back to this worker, which no snapshot can hold.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} module
 * @param {import("./parts.js").Manifest} manifest
 */
function connect(pyodide, module, manifest) {
  /** @param {string} path */
  const writeLibrary = (path) =>
    pyodide.FS.writeFile(path, new Uint8Array(libraryNow()));
  if (isFromCore) pyodide.pyimport("sitecustomize").open_the_library(writeLibrary);
  callPython = boot(pyodide, module, post);
  addDecoder = async () => {
    unpack(pyodide, (await fetchBundle(DECODER, manifest)).files);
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
    await (ahead ?? start(request.start, request.compiled));
    return "null";
  }
  try {
    return callPython(request.name, request.json);
  } catch (error) {
    if (Object(error).type !== "ModuleNotFoundError") throw error;
    await addDecoder();
    return callPython(request.name, request.json);
  } finally {
    if (isFromCore) setTimeout(follow, PAUSE);
  }
}

limitMemory();
// A page that is being laid out delivers no messages, so it may name what it will ask for.
const ahead = self.name ? start(JSON.parse(self.name)) : undefined;
self.onmessage = inTurn(answer, post);
