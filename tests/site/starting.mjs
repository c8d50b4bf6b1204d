// Starts a built site's Python as its worker does, twice: node starting.mjs SITE < CODE
// The second start is from a snapshot, and runs the code. It prints what that gave.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesIn, unwrapped } from "../../minefield/displays/web/js/python/archive.js";
import {
  boot,
  prepare,
  unpack,
} from "../../minefield/displays/web/js/python/interpreter.js";
import {
  restoring,
  takeSnapshot,
} from "../../minefield/displays/web/js/python/snapshot.js";

const MODULE = "minefield.displays.web.page";
const runtime = (name) => join(process.argv[2], "runtime", name);
const opened = async (name) =>
  (await unwrapped(new Uint8Array(readFileSync(runtime(name))).buffer)).zip;

const { loadPyodide } = await import(pathToFileURL(runtime("pyodide/pyodide.mjs")));
const glue = await import(pathToFileURL(runtime("pyodide/pyodide.asm.mjs")));
const folder = mkdtempSync(join(tmpdir(), "core-"));
const stdLibURL = join(folder, "core.zip");
writeFileSync(stdLibURL, new Uint8Array(await opened("pyodide/python_core.zip")));

async function started(options) {
  const indexURL = runtime("pyodide");
  const pyodide = await loadPyodide({ indexURL, stdLibURL, stdout() {}, ...options });
  unpack(pyodide, filesIn(await opened("course.zip")));
  return pyodide;
}

const first = await started();
prepare(first, MODULE);
// More than the memory that Pyodide starts with.
first.runPython("large = b'x' * 40_000_000");
const second = await started(restoring(takeSnapshot(first, "")(), glue.default));
rmSync(folder, { recursive: true });

let fetched = 0;
second.pyimport("sitecustomize").open_the_library((path) => {
  fetched += 1;
  second.FS.writeFile(path, readFileSync(runtime("pyodide/python_stdlib.zip")));
});
boot(second, MODULE, () => {});
second.globals.set("fetched", () => fetched);
try {
  console.log(second.runPython(readFileSync(0, "utf8")));
} catch (error) {
  console.log(error.message);
}
