// The page that a shared link opens. It never opens this browser's stored work.
import "../shell/polyfills.js";
import { showActivity } from "../python/activity.js";
import { IsolatedPython } from "../python/isolation.js";
import { Screen } from "../screen/screen.js";
import { canRunPython, canRunScripts } from "../shell/browser-support.js";
import { offerFile, one, showTrouble } from "../shell/dom.js";
import { safeRemarks, safeUpdate } from "./distrust.js";
import { unpacked } from "./link.js";

/** @typedef {IsolatedPython<import("./messages.js").SharedCalls>} SharedPython */

const NO_GAME = "This program ended without starting a game.";
const STOPPED = "The game has stopped. Press Play to start it again.";

/** @returns {SharedPython} */
function newPython() {
  /** @type {SharedPython} */
  const python = new IsolatedPython("course", "minefield.displays.web.shared");
  showActivity(python);
  return python;
}

/** @param {string} code */
function setUpGame(code) {
  const python = newPython();
  const [cover, place, output, start] = ["cover", "screen", "output", "play"].map(
    (name) => one(document, `.shared-${name}`),
  );
  /** @type {Screen | undefined} */
  let screen;
  const clear = () => {
    if (place.contains(document.activeElement)) start.focus();
    screen?.close();
    screen = undefined;
    place.replaceChildren();
    output.replaceChildren();
    cover.hidden = false;
    start.textContent = "Play";
    start.classList.add("main");
  };
  /** @param {unknown} first */
  const show = (first) => {
    const shown = new Screen(place, (event) =>
      python.call("send", { event }).then(
        (update) => screen === shown && shown.show(safeUpdate(update)),
        () => {}, // The "ended" event says so.
      ),
    );
    screen = shown;
    cover.hidden = true;
    start.textContent = "Restart";
    start.classList.remove("main");
    shown.show(safeUpdate(first));
    shown.glass.focus();
  };
  const play = async () => {
    if (python.state === "loading") return;
    let hasStarted = false;
    try {
      await python.start();
      hasStarted = true;
      const { update, remarks } = Object(await python.call("start", { code }));
      clear();
      output.innerHTML = safeRemarks(remarks);
      if (update) show(update);
      else if (!output.querySelector(".problem")) output.append(NO_GAME);
    } catch (error) {
      // Python's own words for a stop are meant for the program's author.
      showTrouble(output, hasStarted ? STOPPED : error);
    }
  };
  python.addEventListener("ended", () => {
    if (!screen) return;
    clear();
    showTrouble(output, STOPPED);
  });
  start.addEventListener("click", play);
  cover.addEventListener("click", play);
}

/** @param {string} code */
function setUpCopy(code) {
  // The game could tamper with its own Python, so another one makes the zip.
  const python = newPython();
  const trouble = one(document, ".shared-trouble");
  one(document, ".shared-download").addEventListener("click", async () => {
    if (python.state !== "off") return;
    trouble.replaceChildren();
    try {
      const zip = atob(await python.call("download", { code }));
      offerFile(
        "my_minefield.zip",
        Uint8Array.from(zip, (byte) => byte.charCodeAt(0)),
      );
    } catch (error) {
      showTrouble(trouble, error);
    }
    python.stop();
  });
}

/** @param {string} code */
function showCode(code) {
  const lines = code.trimEnd().split(/\r\n?|\n/);
  one(document, ".shared-numbers").textContent = lines.map((_, n) => n + 1).join("\n");
  one(document, ".shared-code").textContent = lines.join("\n");
}

function openLink() {
  let code;
  try {
    code = unpacked(location.hash.slice(1));
  } catch (error) {
    return showTrouble(one(document, ".shared-refusal"), error);
  }
  showCode(code);
  if (canRunPython) {
    setUpGame(code);
    setUpCopy(code);
  }
  one(document, ".shared-game").hidden = false;
}

if (canRunScripts) {
  openLink();
  // Another link, pasted into this tab, is another game, and waits for its own press.
  addEventListener("hashchange", () => location.reload());
  document.body.dataset.live = "yes";
}
