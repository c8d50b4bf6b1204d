// A short written answer, which is kept for the teacher to read.
import { make, one } from "../shell/dom.js";
import { formatNumber } from "../shell/formats.js";
import { tr } from "../shell/words.js";

const LONGEST = 2000;

/** @param {HTMLElement} box @param {import("../shell/context.js").Sitting} context */
export function setUpWritten(box, { store, learner, signal }) {
  const name = box.dataset.written ?? "";
  const field = make("textarea", {
    "aria-label": tr("Your answer"),
    rows: "4",
    maxlength: String(LONGEST),
  });
  const note = make("p", { class: "quiet" });
  const showNote = () => {
    const isFull = field.value.length >= LONGEST;
    note.textContent = isFull
      ? tr("An answer can be at most {limit} characters long.", {
          limit: formatNumber(LONGEST),
        })
      : tr("Your answer is saved as you type.");
  };
  const showSaved = () => {
    const saved = store.find("task", name, learner)?.draft ?? "";
    if (field.value !== saved) field.value = saved;
    showNote();
  };
  field.addEventListener("input", () => {
    const draft = field.value;
    store.update("task", name, { draft, blank: !draft.trim() }, learner);
    showNote();
  });
  one(box, ".starter").replaceChildren(field, note);
  store.addEventListener("outside", showSaved, { signal });
  showSaved();
}
