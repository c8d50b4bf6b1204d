// The strip above the course in a learning platform: who is here, and is their work safe?
import { button, make } from "../shell/dom.js";
import { fullScreenButton } from "../shell/full-screen.js";
import { exportWork } from "../work/transfer.js";

/** @typedef {import("./saver.js").Saver} Saver */

const STATES = { saved: "Saved", waiting: "Saving soon…", failed: "Not saved" };
const EXPORT = "Export your work before you leave this computer.";
const FAILED =
  "Your latest work has not reached the learning platform. The course will keep " +
  "trying. If this message stays, export your work before you leave this computer.";
const FULL = `The learning platform is full, so some of your work is only here. ${EXPORT}`;
const PREVIEW = "This is a preview, so the learning platform may not keep your work.";
const CUT =
  "Last time, the learning platform did not keep all of your work. If something is " +
  "missing here, open the course on the last computer that you used.";
const ELSEWHERE =
  "Some older answers did not fit in the learning platform. They still count in your " +
  "score. To see them here, import your file under My work.";

/** @param {Saver} saver @returns {string} what the pupil must act on */
function dangerIn(saver) {
  const { unreadable, state, atRisk } = saver;
  if (unreadable) {
    return `${unreadable} New work cannot be saved there. Tell your teacher. ${EXPORT}`;
  }
  if (state === "failed") return FAILED;
  return atRisk.length ? FULL : "";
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
  const rescue = button("Export my work", () => exportWork(store), "main");
  let shown = "";
  const refresh = () => {
    // The pages cannot hand over work that the browser will not store. They say so.
    const isCutOff = Boolean(store.trouble || saver.unreadable);
    const isPart = saver.state === "saved" && saver.atRisk.length;
    name.textContent = store.learner.name;
    score.textContent = `Score: ${Number(saver.score.toFixed(1))}%`;
    state.textContent = isCutOff
      ? STATES.failed
      : isPart
        ? "Partly saved"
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
