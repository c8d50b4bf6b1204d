// The strip that stays at the top of a lesson while something needs the learner.
import { ADRIFT, isAdrift, pupil } from "../platform/seat.js";
import { fetchUnits } from "../shell/address.js";
import { button, make } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { inWords, isFramed, REMEDIES } from "./saving.js";
import { exportWork } from "./transfer.js";

const CHANGED = tr("This lesson has changed, so reload it. Your answers are saved.");
const EXPORT = tr("Export it before you leave this page.");
const FRAMED = tr(
  "This lesson is inside another site, so your browser may keep this work apart from " +
    "the rest, or forget it.",
);

/** @param {import("../shell/context.js").Context} context */
export function watchForTrouble({ unit, python, store, file }) {
  if (!document.querySelector(".task, .listing, .workspace, .review")) return;
  const strip = make("div", { class: "page-warning", role: "alert" });
  document.querySelector("article")?.prepend(strip);
  const words = make("span");
  const rescue = button(tr("Export my work"), () => exportWork(store), "main");
  const reload = button(tr("Reload"), () => location.reload(), "main");
  const outside = { class: "button main", href: location.href, target: "_blank" };
  const leave = make("a", outside, tr("Open it in its own tab"));
  const mend = button("", () => file.unlock(), "main");
  let isOld = false;

  /** @returns {[string, Node?]} */
  const mostUrgent = () => {
    // While work is not being saved, a reload would lose it.
    if (store.trouble) {
      return [`${store.trouble} ${EXPORT}`, rescue];
    }
    if (isOld) return [CHANGED, reload];
    if (isAdrift) return [ADRIFT];
    if (isFramed() && !pupil) return [FRAMED, leave];
    const label = REMEDIES[file.status.state];
    if (mend.textContent !== label) mend.textContent = label;
    return label ? [inWords(file.status), mend] : [""];
  };
  const refresh = () => {
    const [text, remedy] = mostUrgent();
    if (text === words.textContent) return;
    words.textContent = text;
    strip.replaceChildren(...(text ? [words, remedy ?? ""] : []));
    document.documentElement.classList.toggle("has-warning", Boolean(text));
  };
  for (const source of [store, file]) source.addEventListener("change", refresh);
  refresh();

  // Python is fetched long after the page, so it may be of a later publication.
  const edition = document.querySelector("meta[name=minefield-edition]");
  python.addEventListener("starting", async () => {
    const published = (await fetchUnits()).find(({ name }) => name === unit);
    if (!edition || !published) return;
    isOld = published.edition !== edition.getAttribute("content");
    refresh();
  });
}
