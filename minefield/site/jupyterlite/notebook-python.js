// What a notebook's kernel takes for pyodide.mjs. Its Python may have a head start; see
// kernel-worker.js.
import { address } from "../../displays/web/js/shell/address.js";

/** @typedef {{packages: string[], stdout?: Function, stderr?: Function}} Options */

/** @type {Promise<any> | undefined} */
let warming;

/** @param {Options} options */
async function load(options) {
  const indexURL = address("runtime/pyodide/");
  const pyodide = await import(`${indexURL}pyodide.mjs`);
  return pyodide.loadPyodide({ ...options, indexURL });
}

/** Do the slow part of the kernel's start before it is asked for. @param {string[]} packages */
export function warmUp(packages) {
  warming = load({ packages }).then((pyodide) => {
    pyodide.runPython("import piplite, pyodide_kernel, minefield.displays.notebook");
    return pyodide;
  });
}

/** @param {Options} options */
export async function loadPyodide(options) {
  if (!warming) return load(options);
  const pyodide = await warming;
  pyodide.setStdout({ batched: options.stdout });
  pyodide.setStderr({ batched: options.stderr });
  return pyodide;
}
