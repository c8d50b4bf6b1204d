// Someone who has run code on this device need not wait for Python to start.
import { TOP } from "../shell/address.js";

const KEY = `minefield-has-run:${TOP.pathname}`;

/** @param {import("./python.js").Python} python */
export function startAhead(python) {
  try {
    python.addEventListener("change", function note() {
      if (python.state !== "busy") return;
      python.removeEventListener("change", note);
      remember();
    });
    const isForWork = document.querySelector("[data-exercise], .workspace");
    // A row of tabs that are opened for later would each hold a Python.
    if (isForWork && !document.hidden && localStorage.getItem(KEY)) {
      // If this fails, the call that needs Python tries again and says why.
      python.start(true).catch(() => {});
    }
  } catch {
    // Storage is blocked, so Python starts when it is needed.
  }
}

function remember() {
  try {
    localStorage.setItem(KEY, "yes");
  } catch {
    // The same.
  }
}
