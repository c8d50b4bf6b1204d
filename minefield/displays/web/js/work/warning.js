// The strip that stays at the top of a lesson while something needs the learner.
import { fetchUnits } from "../shell/address.js";
import { button, make } from "../shell/dom.js";
import { exportWork } from "./transfer.js";

const CHANGED = "This lesson has changed, so reload it. Your answers are saved.";

/** @param {import("../shell/context.js").Context} context */
export function watchForTrouble({ unit, python, store }) {
  if (!document.querySelector(".task, .listing")) return;
  const strip = make("div", { class: "page-warning", role: "alert" });
  document.querySelector("article")?.prepend(strip);
  const words = make("span");
  const rescue = button("Export my work", () => exportWork(store), "main");
  const reload = button("Reload", () => location.reload(), "main");
  let isOld = false;

  const refresh = () => {
    // While work is not being saved, a reload would lose it.
    const [text, remedy] = store.trouble
      ? [`${store.trouble} Export it before you leave this page.`, rescue]
      : [isOld ? CHANGED : "", reload];
    if (text === words.textContent) return;
    words.textContent = text;
    strip.replaceChildren(...(text ? [words, remedy] : []));
    document.documentElement.classList.toggle("has-warning", Boolean(text));
  };
  store.addEventListener("change", refresh);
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
