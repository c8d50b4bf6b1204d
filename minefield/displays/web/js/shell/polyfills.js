// Small things that some browsers lack, though they can run Python. With these, a
// Chromebook that no longer gets updates need not be turned away.

// Chrome has element.role from 103. Firefox has that, and the rest, from 119.
const ARIA =
  "Busy Checked ColCount ColIndex Current Disabled Expanded Hidden Label Live Modal " +
  "Pressed RowCount RowIndex Selected";

for (const name of ["role", ...ARIA.split(" ").map((word) => `aria${word}`)]) {
  if (name in Element.prototype) continue;
  const attribute = name.replace("aria", "aria-").toLowerCase();
  Object.defineProperty(Element.prototype, name, {
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value === null || value === undefined) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}

// anywidget needs this to show a notebook's game.
AbortSignal.any ??= (signals) => {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort(signal.reason);
    signal.addEventListener("abort", () => either.abort(signal.reason));
  }
  return either.signal;
};
