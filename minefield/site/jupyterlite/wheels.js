// The kernel's packages. All are fetched at once, so that a lesson can go on without the
// network, but each is unpacked only when Python first imports it.
import { unzipSync } from "fflate";
import { unpack } from "../../displays/web/js/python/interpreter.js";
import { fetchPart } from "../../displays/web/js/python/parts.js";
import { address, sharedAddress } from "../../displays/web/js/shell/address.js";

/** @import { Lockfile, PyodideAPI } from "pyodide" */
/** @typedef {{name: string, imports: string[], data: Uint8Array}} Wheel */

const FOLDER = "runtime/pyodide/";
// Only this one is in the page's language.
const OURS = "minefield";
// What a wheel would install outside Python's packages, such as a manual page.
const OUTSIDE = /^[^/]*\.data\/|\/$/;

/** It names our wheel, whose address changes with any lesson. @returns {Promise<Lockfile>} */
export async function fetchLock() {
  const url = address(`${FOLDER}pyodide-lock.json`);
  return (await fetchPart(url, { cache: "no-cache" })).json();
}

/** Fetch packages with all that they need. @param {Lockfile} lock @param {string[]} wanted */
export function fetchWheels({ packages }, wanted) {
  const names = new Set(wanted);
  for (const name of names) for (const more of packages[name].depends) names.add(more);
  const fetching = [...names].map(async (name) => {
    const { file_name, imports, sha256 } = packages[name];
    const url = (name === OURS ? address : sharedAddress)(FOLDER + file_name);
    const hash = sha256.replace(/../g, (hex) =>
      String.fromCharCode(Number(`0x${hex}`)),
    );
    const response = await fetchPart(url, { integrity: `sha256-${btoa(hash)}` });
    return { name, imports, data: new Uint8Array(await response.arrayBuffer()) };
  });
  return Promise.all(fetching);
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Wheel[]} wheels
 * @returns {(module: string) => boolean} unpacks a module's wheel, if it is still packed
 */
export function unpacker(pyodide, wheels) {
  const home = pyodide.pyimport("site").getsitepackages().get(0);
  const packed = new Set(wheels);
  // Otherwise Pyodide would fetch them again for a cell that imports one.
  for (const { name } of wheels) pyodide.loadedPackages[name] = "default channel";
  return (module) => {
    const wheel = [...packed].find(({ imports }) => imports.includes(module));
    if (!wheel) return false;
    const files = unzipSync(wheel.data, { filter: ({ name }) => !OUTSIDE.test(name) });
    unpack(pyodide, files, home);
    return packed.delete(wheel);
  };
}
