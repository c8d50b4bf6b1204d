// What both kinds of worker do with Pyodide, once they have its files.

// Past this, Python gets a MemoryError, before a small computer loses the tab.
const MOST_MEMORY = 512 * 1024 * 1024;
const PAGE_OF_MEMORY = 65536;
const HOME = "/tmp/minefield";
const A_FILE = 0o100666;
// Pyodide insists on an address for its files. Nothing is ever asked of it.
const NOWHERE = "file:///pyodide/";

/**
 * @typedef {(reply: import("./python.js").Reply) => void} Post
 * @typedef {(name: string, argumentsAsJson: string) => string} CallPython
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 */

/**
 * Pyodide's own files.
 * @typedef {object} Engine
 * @property {typeof import("pyodide").loadPyodide} loadPyodide
 * @property {(settings: any) => Promise<any>} glue what pyodide.asm.mjs exports
 * @property {Promise<WebAssembly.Module>} wasm
 * @property {Promise<BufferSource>} library the standard library, or its core, as a zip
 * @property {string} lock
 */

/** Call this before Pyodide is loaded. */
export function limitMemory() {
  const realGrow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_OF_MEMORY > MOST_MEMORY) {
      throw new RangeError("out of memory");
    }
    return realGrow.call(this, pages);
  };
}

/**
 * Emscripten compiles a tiny module for each of hundreds of JavaScript functions, though
 * they have only a few signatures between them.
 * @returns {typeof WebAssembly.Module} one that compiles the same bytes once
 */
function compilingOnce() {
  /** @type {Map<string, WebAssembly.Module>} */
  const modules = new Map();
  return new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = modules.get(`${bytes}`) ?? new Module(bytes);
      modules.set(`${bytes}`, module);
      return module;
    },
  });
}

/**
 * Start Pyodide from files that are here, or on their way.
 * @param {Engine} engine
 * @param {import("pyodide").PyodideConfig} [options]
 * @returns {Promise<Pyodide>}
 */
export async function load({ loadPyodide, glue, wasm, library, lock }, options) {
  const realFetch = self.fetch;
  const { instantiateStreaming, Module } = WebAssembly;
  WebAssembly.Module = compilingOnce();
  self.fetch = async (url) =>
    new Response(/\.zip$/.test(`${url}`) ? await library : "");
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => {
        try {
          const module = await wasm;
          return { module, instance: await WebAssembly.instantiate(module, imports) };
        } catch (error) {
          // Pyodide would log this failure, and then wait for ever.
          reject(error);
          throw error;
        }
      };
      const given = { lockFileContents: lock, createPyodideModule: glue, ...options };
      loadPyodide({ indexURL: NOWHERE, ...given }).then(resolve, reject);
    });
  } finally {
    self.fetch = realFetch;
    Object.assign(WebAssembly, { instantiateStreaming, Module });
  }
}

/** @param {Pyodide} pyodide @param {Record<string, Uint8Array>} files */
export function unpack({ FS }, files, home = HOME) {
  /** @type {Map<string, any>} */
  const folders = new Map();
  for (const [name, content] of Object.entries(files)) {
    const cut = name.lastIndexOf("/") + 1;
    const path = `${home}/${name.slice(0, cut)}`;
    if (!folders.has(path)) {
      FS.mkdirTree(path);
      folders.set(path, FS.lookupPath(path, {}).node);
    }
    // writeFile would walk the whole path again, three times for each file.
    const folder = folders.get(path);
    const node = folder.node_ops.mknod(folder, name.slice(cut), A_FILE, 0);
    node.stream_ops.write({ node }, content, 0, content.length, 0, true);
  }
}

/**
 * Import a module. Python has then seen nothing of any learner, or of this visit.
 * @param {Pyodide} pyodide with a bundle unpacked
 * @param {string} moduleName
 */
export function prepare(pyodide, moduleName) {
  pyodide.pyimport("sys").path.insert(0, HOME);
  pyodide.pyimport("minefield_boot").prepare(moduleName);
}

/**
 * @param {Pyodide} pyodide that has been prepared
 * @param {string} moduleName
 * @param {Post} post
 * @returns {CallPython}
 */
export function boot(pyodide, moduleName, post) {
  return pyodide
    .pyimport("minefield_boot")
    .boot(moduleName, () => post({ pulse: true }));
}

/**
 * Answers go back in the order of their requests, even if one has to wait for a file.
 * @template Request
 * @param {(request: Request) => Promise<string>} answer
 * @param {Post} post
 * @returns {(event: MessageEvent<Request>) => void}
 */
export function inTurn(answer, post) {
  let queue = Promise.resolve();
  return ({ data }) => {
    queue = queue
      .then(() => answer(data))
      .then(
        (result) => post({ result }),
        (error) => post({ crash: String(error) }),
      );
  };
}
