// Python for someone else's code. It starts inside isolation.js's frame, with no network.
import { boot, inTurn, unpack, watchWebAssembly } from "./interpreter.js";

// Pyodide insists on an address for its files. Nothing is ever asked of it.
const NOWHERE = "file:///pyodide/";

/** @type {import("./interpreter.js").CallPython} */
let callPython;

/** @param {ArrayBuffer} source */
const importBytes = (source) =>
  import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/** @param {import("./parts.js").Kit["pyodide"]} files */
async function loadFrom(files) {
  const realFetch = self.fetch;
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (url) =>
    new Response(files[String(url).slice(NOWHERE.length)], { headers });
  const { loadPyodide } = await importBytes(files["pyodide.mjs"]);
  const glue = await importBytes(files["pyodide.asm.mjs"]);
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: glue.default,
  });
  self.fetch = realFetch;
  return pyodide;
}

/** @param {MessageEvent<import("./parts.js").Kit>} event */
self.onmessage = ({ data: kit, ports: [page] }) => {
  /** @type {import("./interpreter.js").Post} */
  const post = (reply) => page.postMessage(reply);
  /** @param {import("./python.js").Request} request */
  const answer = async (request) => {
    if ("name" in request) return callPython(request.name, request.json);
    if ("start" in request) {
      const pyodide = await loadFrom(kit.pyodide);
      unpack(pyodide, kit.bundle);
      callPython = boot(pyodide, request.start.module, post);
    }
    return "null";
  };
  watchWebAssembly(post);
  page.onmessage = inTurn(answer, post);
};
