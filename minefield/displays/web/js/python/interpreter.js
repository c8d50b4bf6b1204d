// What both kinds of worker do with Pyodide, once they have its files.

// Past this, Python gets a MemoryError, before a small computer loses the tab.
const MOST_MEMORY = 512 * 1024 * 1024;
const PAGE_OF_MEMORY = 65536;
const HOME = "/tmp/minefield";

/**
 * @typedef {(reply: import("./python.js").Reply) => void} Post
 * @typedef {(name: string, argumentsAsJson: string) => string} CallPython
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 */

/** Call this before Pyodide is loaded. @param {Post} post */
export function watchWebAssembly(post) {
  const realGrow = WebAssembly.Memory.prototype.grow;
  const realInstantiate = WebAssembly.instantiateStreaming;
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
}

/** @param {Pyodide} pyodide @param {Record<string, Uint8Array>} files */
export function unpack(pyodide, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = `${HOME}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content);
  }
}

/**
 * @param {Pyodide} pyodide with a bundle unpacked
 * @param {string} moduleName
 * @param {Post} post
 * @returns {CallPython}
 */
export function boot(pyodide, moduleName, post) {
  pyodide.pyimport("sys").path.insert(0, HOME);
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
