// Starts Pyodide, imports some modules, and lists all that are loaded, and all that are
// frozen into Python itself.
// node imported.cjs PYODIDE_FOLDER LIBRARY_ZIP ANSWER_FILE MODULE...
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");

const [indexURL, stdLibURL, answer, ...modules] = process.argv.slice(2);

async function main() {
  const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
  const pyodide = await loadPyodide({ indexURL, stdLibURL });
  for (const name of modules) {
    try {
      pyodide.pyimport("importlib").import_module(name);
    } catch (error) {
      // A browser has no tkinter, for one.
      if (error.type !== "ModuleNotFoundError") throw error;
    }
  }
  const read = [...pyodide.pyimport("sys").modules.keys()];
  const frozen = [...pyodide.pyimport("_imp")._frozen_module_names()];
  writeFileSync(answer, JSON.stringify([read, frozen]));
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
