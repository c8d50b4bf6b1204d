// How far the learner has come: marks in the contents, and where to continue.
import { address } from "../shell/address.js";
import { all, make } from "../shell/dom.js";
import { tr } from "../shell/words.js";

/** @typedef {import("../shell/address.js").Unit} Unit */

// Translators: beside a unit in the contents, when every task in it is passed.
const DONE = tr("done");

/** @param {Unit} unit */
const pageOf = (unit) => address(`lessons/${unit.name}/lesson.html`);

/** @param {Unit[]} units @param {import("./store.js").Store} store */
export function showProgress(units, store) {
  const links = /** @type {HTMLAnchorElement[]} */ (
    all(document, ".sidebar-tree a, .unit-card a")
  );
  const unitAt = new Map(units.map((unit) => [pageOf(unit), unit]));
  const marks = links.flatMap((link) => {
    const unit = unitAt.get(link.href.split("#")[0]);
    if (!unit) return [];
    return { unit, mark: link.appendChild(make("span", { class: "progress" })) };
  });
  /** @param {Unit} unit */
  const passed = (unit) =>
    unit.tasks.filter((n) => store.find("task", n)?.passed).length;
  /** @param {Unit} unit */
  const lastTouched = (unit) =>
    Math.max(0, ...unit.tasks.map((name) => store.find("task", name)?.updated ?? 0));

  const refresh = () => {
    for (const { unit, mark } of marks) {
      const [done, total] = [passed(unit), unit.tasks.length];
      const text =
        done === 0 ? "" : done === total ? ` ✓ ${DONE}` : ` ${done}/${total}`;
      if (mark.textContent !== text) mark.textContent = text;
      mark.classList.toggle("done", done > 0 && done === total);
    }
    const [latest] = units
      .filter(lastTouched)
      .sort((a, b) => lastTouched(b) - lastTouched(a));
    const next = units
      .slice(units.indexOf(latest))
      .find((u) => passed(u) < u.tasks.length);
    for (const place of all(document, ".continue")) {
      place.replaceChildren();
      if (!latest) continue;
      const unit = next ?? latest;
      const { label, title } = unit;
      const words = label
        ? tr("Continue: unit {label}, {title}", { label, title })
        : tr("Continue: {title}", { title });
      place.append(make("a", { class: "button main", href: pageOf(unit) }, words));
    }
  };
  store.addEventListener("change", refresh);
  refresh();
}
