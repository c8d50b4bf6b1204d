// Someone who has run code on this device need not wait for Python to start.
// The other half is in the page itself: see site/templates/python-ahead.js.
import { ROOT } from "../shell/address.js";

/** @param {import("./python.js").Python} python */
export function startAhead(python) {
  const early = Reflect.get(self, "pythonAhead");
  Reflect.deleteProperty(self, "pythonAhead");
  if (early) python.adopt(early.worker, early.heard);
  python.addEventListener("change", function note() {
    if (python.state !== "busy") return;
    python.removeEventListener("change", note);
    try {
      localStorage.setItem(`minefield-has-run:${ROOT.pathname}`, "yes");
    } catch {
      // Storage is blocked, so Python will start when it is needed.
    }
  });
}
