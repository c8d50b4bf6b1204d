// Where code has been run before, Python starts while the page is still being read in.
// python/ahead.js makes the note, and takes the worker over.
try {
  const script = new URL(document.currentScript?.dataset.worker ?? "", location.href);
  const hasRun = localStorage.getItem(
    `minefield-has-run:${new URL("../../", script).pathname}`,
  );
  // A row of tabs that are opened for later would each hold a Python.
  if (hasRun && !document.hidden) {
    const start = { bundle: "course", module: "minefield.displays.web.page" };
    const worker = new Worker(script, { type: "module", name: JSON.stringify(start) });
    /** @type {Event[]} */
    const heard = [];
    worker.onmessage = worker.onerror = (/** @type {Event} */ e) => heard.push(e);
    worker.postMessage({ start });
    Object.assign(self, { pythonAhead: { worker, heard } });
  }
} catch {
  // Storage is blocked, so Python starts when it is needed.
}
