// Python for someone else's code. It starts inside isolation.js's frame, with no network.
import { boot, inTurn, limitMemory, load, prepare, unpack } from "./interpreter.js";

/** @type {import("./interpreter.js").CallPython} */
let callPython;

/** @param {ArrayBuffer} source */
const importBytes = (source) =>
  import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/** @param {import("./parts.js").Kit["pyodide"]} files */
async function loadFrom(files) {
  const wasm = WebAssembly.compile(files["pyodide.asm.wasm"]);
  return load({
    loadPyodide: (await importBytes(files["pyodide.mjs"])).loadPyodide,
    glue: (await importBytes(files["pyodide.asm.mjs"])).default,
    wasm,
    library: Promise.resolve(files["python_stdlib.zip"]),
    lock: new TextDecoder().decode(files["pyodide-lock.json"]),
  });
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
      prepare(pyodide, request.start.module);
      callPython = boot(pyodide, request.start.module, post);
    }
    return "null";
  };
  limitMemory();
  page.onmessage = inTurn(answer, post);
};
