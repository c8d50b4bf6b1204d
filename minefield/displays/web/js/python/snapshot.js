// Python's memory after its imports, so that the next start can skip them.
// This uses Pyodide's private interface: tests/engines holds it to the pinned version.

const BLOCK = 65536;

/**
 * More than half of the memory is blank, so only the other blocks are kept.
 * @typedef {object} Snapshot
 * @property {string} origin what it was made from. It fits nothing else.
 * @property {ArrayBuffer} header Pyodide's own, which names its exact build
 * @property {number} size of the whole memory
 * @property {number[]} starts of the blocks that are kept
 * @property {ArrayBuffer} blocks
 * @property {number} checksum
 */

/** @param {Uint8Array} memory @param {number} start */
function isBlank({ buffer, byteOffset }, start) {
  const words = new Int32Array(buffer, byteOffset + start, BLOCK / 4);
  for (let i = 0; i < words.length; i++) if (words[i]) return false;
  return true;
}

/** `crypto.subtle` needs https, which a room's own server lacks. @param {Snapshot} snapshot */
function checksumOf({ header, size, starts, blocks }) {
  let sum = size;
  for (const part of [header, starts, blocks]) {
    const words = new Int32Array(/** @type {ArrayBuffer} */ (part));
    for (let i = 0; i < words.length; i++) {
      sum = Math.imul(sum ^ words[i], 0x01000193) ^ (sum >>> 15);
    }
  }
  return sum;
}

/**
 * Pyodide lists the JavaScript objects that its Python holds from the start. All but the
 * first three are held by modules that sitecustomize.py puts off.
 * @param {{getExpectedKeys(): unknown[]}} api
 */
function expectOnlyTheCore(api) {
  const all = api.getExpectedKeys;
  api.getExpectedKeys = () => all().slice(0, 3);
}

/**
 * Copy the memory now. The function that is returned does the rest of the work.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} origin
 * @returns {() => Snapshot}
 */
export function takeSnapshot(pyodide, origin) {
  const { _api: api, _module: module } = /** @type {any} */ (pyodide);
  /** @type {Int8Array} */
  const real = module.HEAP8;
  const memory = new Uint8Array(real.buffer);
  /** @type {ArrayBuffer} */
  let header;
  expectOnlyTheCore(api);
  // Given at the start, this option would wrap `js` in a proxy that breaks its getters.
  api.config._makeSnapshot = true;
  // With no memory to copy, Pyodide makes only its header.
  module.HEAP8 = new Int8Array();
  try {
    header = /** @type {any} */ (pyodide).makeMemorySnapshot().buffer;
  } finally {
    module.HEAP8 = real;
  }
  const starts = Array.from(
    { length: memory.length / BLOCK },
    (_, n) => n * BLOCK,
  ).filter((start) => !isBlank(memory, start));
  const blocks = new Uint8Array(starts.length * BLOCK);
  for (const [n, start] of starts.entries()) {
    blocks.set(memory.subarray(start, start + BLOCK), n * BLOCK);
  }
  const size = memory.length;
  const snapshot = { origin, header, size, starts, blocks: blocks.buffer, checksum: 0 };
  return () => ({ ...snapshot, checksum: checksumOf(snapshot) });
}

/**
 * Return the options that start Pyodide from a snapshot. It throws for a damaged one.
 * @param {Snapshot} snapshot
 * @param {import("./interpreter.js").Engine["glue"]} glue
 * @returns {import("pyodide").PyodideConfig}
 */
export function restoring(snapshot, glue) {
  if (snapshot.checksum !== checksumOf(snapshot)) throw new Error("It is damaged.");
  /** @param {unknown} settings */
  const createPyodideModule = async (settings) => {
    const module = await glue(settings);
    expectOnlyTheCore(module.API);
    // Pyodide would not make room: https://github.com/pyodide/pyodide/issues/6254
    if (module.HEAP8.length < snapshot.size) module.growMemory(snapshot.size);
    const memory = new Uint8Array(module.HEAP8.buffer);
    const blocks = new Uint8Array(snapshot.blocks);
    for (let start = 0, n = 0; start < snapshot.size; start += BLOCK) {
      if (snapshot.starts[n] === start) {
        memory.set(blocks.subarray(n * BLOCK, ++n * BLOCK), start);
      } else if (!isBlank(memory, start)) {
        memory.fill(0, start, start + BLOCK);
      }
    }
    return module;
  };
  return /** @type {any} */ ({ _loadSnapshot: snapshot.header, createPyodideModule });
}
