// What a notebook's kernel takes for pyodide.mjs. The page's side is kernel-worker.js.
import { connect } from "../../displays/notebook/kernel.js";
import {
  fetchManifest,
  fetchPart,
  importPart,
  post,
} from "../../displays/web/js/python/parts.js";
import { ROOT, sharedAddress } from "../../displays/web/js/shell/address.js";
import { fetchLock, fetchWheels, unpacker } from "./wheels.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { About, Report } from "./kernel-worker.js" */
/** @typedef {(text: string) => void} Printer */
/** @typedef {{packages: string[], stdout?: Printer, stderr?: Printer}} Options */

const realFetch = self.fetch;
/** @type {Promise<PyodideAPI> | undefined} */
let warming;

/** Do the slow part of the kernel's start before it is asked for. @param {string[]} packages */
export function warmUp(packages) {
  warming = load({ packages });
}

/** @param {Options} options */
export async function loadPyodide(options) {
  const pyodide = await (warming ?? load(options));
  pyodide.setStdout({ batched: options.stdout ?? console.log });
  pyodide.setStderr({ batched: options.stderr ?? console.error });
  return pyodide;
}

/** @param {Options} options @returns {Promise<PyodideAPI>} */
async function load({ packages, ...options }) {
  self.fetch = fetchPart;
  try {
    const sizes = fetchManifest();
    const lockFileContents = fetchLock();
    const glue = importPart("pyodide.asm.mjs", "default");
    const loader = await importPart("pyodide.mjs", "loadPyodide");
    await sizes;
    const indexURL = sharedAddress("runtime/pyodide/");
    const [pyodide, wheels] = await Promise.all([
      loader({
        ...options,
        indexURL,
        packageBaseUrl: indexURL,
        lockFileContents,
        createPyodideModule: async (/** @type {unknown} */ settings) =>
          (await glue)(settings),
      }),
      lockFileContents.then((lock) => fetchWheels(lock, packages)),
    ]);
    const unpack = unpacker(pyodide, wheels);
    unpack("minefield");
    const { start } = pyodide.pyimport("minefield.displays.kernel_start");
    joinTheSite(pyodide, start(unpack));
    self.fetch = realFetch;
    return pyodide;
  } catch (error) {
    post({ crash: String(error) });
    return new Promise(() => {});
  }
}

/**
 * Let Python reach the learner's work, and see each cell first.
 * @param {PyodideAPI} pyodide
 * @param {any} kernel
 */
function joinTheSite(pyodide, kernel) {
  const about = () => ask(kernel._parent_header.get("header").get("session"));
  /** @type {import("../../displays/notebook/messages.js").Site} */
  const site = {
    root: () => ROOT.href,
    unit: async () => (await about()).unit,
    connect: async () => connect((await about()).learner),
  };
  pyodide.registerJsModule("minefield_site", site);
  // Later, Python would look for it among the learner's files first, which is slow.
  pyodide.pyimport("minefield_site");
  const { before_cell } = pyodide.pyimport("minefield.displays.notebook");
  kernel.lite_transform_manager.cleanup_transforms.append(before_cell);
}

/** @param {string} client @returns {Promise<About["about"]>} */
function ask(client) {
  return new Promise((resolve) => {
    /** @param {MessageEvent<Partial<About>>} event */
    const hear = ({ data }) => {
      if (!data?.about) return;
      self.removeEventListener("message", hear);
      resolve(data.about);
    };
    self.addEventListener("message", hear);
    self.postMessage(/** @satisfies {Report} */ ({ client }));
  });
}
