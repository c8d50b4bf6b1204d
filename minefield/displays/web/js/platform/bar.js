// The strip above the course in a learning platform: who is here, and is their work safe?
import { button, make } from "../shell/dom.js";
import { formatNumber } from "../shell/formats.js";
import { fullScreenButton } from "../shell/full-screen.js";
import { tr } from "../shell/words.js";
import { exportWork } from "../work/transfer.js";

/** @typedef {import("./saver.js").Saver} Saver */

const STATES = {
  saved: tr("Saved"),
  waiting: tr("Saving soon…"),
  failed: tr("Not saved"),
};
const EXPORT = tr("Export your work before you leave this computer.");
const FAILED = tr(
  "Your latest work has not reached the learning platform. The course will keep " +
    "trying. If this message stays, export your work before you leave this computer.",
);
const FULL = tr("The learning platform is full, so some of your work is only here.");
const PREVIEW = tr(
  "This is a preview, so the learning platform may not keep your work.",
);
const CUT = tr(
  "Last time, the learning platform did not keep all of your work. If something is " +
    "missing here, open the course on the last computer that you used.",
);
const ELSEWHERE = tr(
  "Some older answers did not fit in the learning platform. They still count in your " +
    "score. To see them here, import your file under My work.",
);

/** @param {Saver} saver @returns {string} what the pupil must act on */
function dangerIn(saver) {
  const { unreadable, state, atRisk } = saver;
  if (unreadable) {
    return [
      unreadable,
      tr("New work cannot be saved there. Tell your teacher."),
      EXPORT,
    ].join(" ");
  }
  if (state === "failed") return FAILED;
  return atRisk.length ? `${FULL} ${EXPORT}` : "";
}

/** @param {Saver} saver */
function noteOn({ platform, wasCut, lacksAnswers }) {
  if (platform.isPreview) return PREVIEW;
  if (wasCut) return CUT;
  return lacksAnswers ? ELSEWHERE : "";
}

/** @param {HTMLElement} place @param {Saver} saver */
export function showBar(place, saver) {
  const { store } = saver;
  const [name, score, state] = [make("b"), make("span"), make("span")];
  const note = make("p", { class: "launch-note quiet", role: "status" });
  const warning = make("div", { class: "page-warning", role: "alert" });
  const rescue = button(tr("Export my work"), () => exportWork(store), "main");
  let shown = "";
  const refresh = () => {
    // The pages cannot hand over work that the browser will not store. They say so.
    const isCutOff = Boolean(store.trouble || saver.unreadable);
    const isPart = saver.state === "saved" && saver.atRisk.length;
    name.textContent = store.learner.name;
    score.textContent = tr("Score: {score}%", { score: formatNumber(saver.score) });
    state.textContent = isCutOff
      ? STATES.failed
      : isPart
        ? tr("Partly saved")
        : STATES[saver.state];
    const [danger, words] = [dangerIn(saver), noteOn(saver)];
    if (note.textContent !== words) note.textContent = words;
    if (danger === shown) return;
    shown = danger;
    warning.replaceChildren(...(danger ? [make("span", {}, danger), rescue] : []));
  };
  const bar = make(
    "div",
    { class: "launch-bar" },
    name,
    score,
    state,
    fullScreenButton(),
  );
  place.append(bar, note, warning);
  saver.addEventListener("change", refresh);
  refresh();
}
