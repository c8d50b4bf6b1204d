// The earlier versions of a task or a program, folded away until they are wanted.
import { announce } from "../shell/announce.js";
import { button, make } from "../shell/dom.js";
import { formatTime } from "../shell/formats.js";
import { tr } from "../shell/words.js";

/** @typedef {import("../work/history.js").Version} Version */

/** @type {Record<string, string>} */
const LABELS = {
  // Translators: this and the next ones say why a version of their code was kept.
  passed: tr("Passed"),
  checked: tr("Checked, but did not pass"),
  run: tr("When you ran it"),
  written: tr("Before your program changed it"),
  reset: tr("Before a reset"),
  import: tr("Before an import"),
  file: tr("From an older file"),
  puzzle: tr("Before the puzzle"),
  notebook: tr("Before a notebook's change"),
  restore: tr("Before you brought another back"),
  clash: tr("From another device or tab"),
};
const CLASH = tr("This was changed in two places. Both versions are kept.");

/** The draft that Reset replaced, while nothing has been written since. @param {import("../work/record.js").Kept} [record] */
export function beforeReset(record) {
  if (!record || (record.draft && !record.blank)) return undefined;
  const last = record.history.find(({ why }) => why !== "checked");
  return last?.why === "reset" ? last.code : undefined;
}

/**
 * @param {import("../shell/context.js").Sitting} context
 * @param {string} kind
 * @param {() => string} name
 * @param {(code: string) => void} bringBack
 */
export function earlierVersions({ store, learner, signal }, kind, name, bringBack) {
  const record = () => store.find(kind, name(), learner);
  /** @type {Version[]} */
  let versions = [];
  const select = make("select");
  const code = make("pre", {
    tabindex: "0",
    role: "group",
    "aria-label": tr("That version"),
    translate: "no",
  });
  const preview = () => {
    code.textContent = versions[select.selectedIndex]?.code ?? "";
  };
  select.onchange = preview;
  const restore = button(tr("Bring this one back"), () => {
    bringBack(versions[select.selectedIndex].code);
    fold.open = false;
    announce(tr("That version is back. The one that it replaced is kept."));
  });
  const tools = make(
    "div",
    { class: "tools" },
    make("label", {}, tr("Version"), " ", select),
    restore,
  );
  const summary = make("summary", {}, tr("Earlier versions"));
  const fold = make("details", {}, summary, tools, code);
  const compare = button(tr("See the other one"), () => {
    fold.open = true;
    select.focus();
  });
  const clash = make("p", { class: "clash" }, CLASH, " ", compare);
  const element = make("div", { class: "versions" }, clash, fold);

  fold.addEventListener("toggle", () => {
    if (!fold.open || !record()?.clash || document.body.dataset.printing) return;
    select.selectedIndex = Math.max(
      0,
      versions.findIndex(({ why }) => why === "clash"),
    );
    preview();
    store.update(kind, name(), { clash: false }, learner);
  });
  let listed = "";
  const refresh = () => {
    const { history = [], draft, clash: isClash } = record() ?? {};
    versions = distinct(history).filter((version) => version.code !== draft);
    element.hidden = versions.length === 0;
    clash.hidden = !isClash;
    const list = versions.map(({ order, time, why }) => [order, time, why]).join();
    if (list === listed) return;
    listed = list;
    select.replaceChildren(...versions.map((v) => make("option", {}, labelOf(v))));
    preview();
  };
  store.addEventListener("change", refresh, { signal });
  refresh();
  return element;
}

/** Code that was kept for several reasons is shown once, for the best. @param {Version[]} history */
function distinct(history) {
  /** @type {Map<string, Version>} */
  const byCode = new Map();
  /** @param {Version} version */
  const rank = ({ why }) => ["checked", "passed", "clash"].indexOf(why);
  for (const version of history) {
    const newer = byCode.get(version.code);
    if (!newer || rank(version) > rank(newer)) byCode.set(version.code, version);
  }
  return [...byCode.values()];
}

/** @param {Version} version */
function labelOf({ why, time }) {
  const label = Object.hasOwn(LABELS, why) ? LABELS[why] : tr("Before an edit");
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? label : `${label}: ${formatTime(date)}`;
}
