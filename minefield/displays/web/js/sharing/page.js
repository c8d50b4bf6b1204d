// The page that a shared link opens. It never opens this browser's stored work.
import "../shell/polyfills.js";
import { showActivity } from "../python/activity.js";
import { IsolatedPython } from "../python/isolation.js";
import { Conversation } from "../screen/conversation.js";
import { Screen } from "../screen/screen.js";
import { playNotes } from "../screen/sound.js";
import { canRunPython, canRunScripts } from "../shell/browser-support.js";
import { make, one, showTrouble } from "../shell/dom.js";
import { keepPlaceAcrossLanguages } from "../shell/languages.js";
import { tr } from "../shell/words.js";
import { safeScene, safeUpdate } from "./distrust.js";
import { unpacked } from "./link.js";
import { offerPackage } from "./package.js";

/** @typedef {IsolatedPython<import("./messages.js").SharedCalls>} SharedPython */
/** @typedef {import("./link.js").Shared} Shared */

const NOTHING = tr("This program ended, and showed nothing.");
const STOPPED = tr("The game has stopped. Press Play to start it again.");

/** @returns {SharedPython} */
function newPython() {
  /** @type {SharedPython} */
  const python = new IsolatedPython("course", "minefield.displays.web.shared");
  showActivity(python);
  return python;
}

/** @param {Shared} shared */
function setUpGame(shared) {
  const python = newPython();
  const [cover, place, output, start] = ["cover", "screen", "output", "play"].map(
    (name) => one(document, `.shared-${name}`),
  );
  /** @type {Screen | undefined} */
  let screen;
  /** @type {Conversation | undefined} */
  let conversation;
  let plays = 0;
  const clear = () => {
    conversation?.close();
    conversation = undefined;
    if ([place, output].some((p) => p.contains(document.activeElement))) start.focus();
    screen?.close();
    screen = undefined;
    place.replaceChildren();
    output.replaceChildren();
    cover.hidden = false;
    start.textContent = tr("Play");
    start.classList.add("main");
  };
  const hideCover = () => {
    cover.hidden = true;
    start.textContent = tr("Restart");
    start.classList.remove("main");
  };
  /** @param {import("./messages.js").Update} first */
  const show = (first) => {
    const shown = new Screen(place, (event) =>
      python.call("send", { event }).then(
        (update) => screen === shown && shown.show(safeUpdate(update)),
        () => {}, // The "ended" event says so.
      ),
    );
    screen = shown;
    shown.show(first);
    shown.glass.focus();
  };
  const play = async () => {
    if (python.state === "loading") return;
    const now = ++plays;
    let hasStarted = false;
    conversation?.close();
    try {
      await python.start();
      hasStarted = true;
      let scene = safeScene(await python.call("start", shared));
      if (now !== plays) return;
      clear();
      hideCover();
      const [talking, after] = [new Conversation(), make("div")];
      conversation = talking;
      output.append(scene.talk ? talking.element : "", after);
      for (;;) {
        const { talk, html, notes, update } = scene;
        talking.print(talk?.text ?? "");
        after.innerHTML = html;
        if (!html && !talk && !update) after.append(NOTHING);
        playNotes(notes);
        if (!talk || talk.prompt === null) break;
        const typed = await talking.ask(talk.prompt, true);
        if (typed === undefined) return;
        scene = safeScene(await python.call("reply", { typed }));
        if (now !== plays) return;
      }
      talking.close();
      if (scene.update) show(scene.update);
    } catch (error) {
      // Python's own words for a stop are meant for the program's author.
      showTrouble(output, hasStarted ? STOPPED : error);
    }
  };
  python.addEventListener("ended", () => {
    if (!screen && !conversation) return;
    clear();
    showTrouble(output, STOPPED);
  });
  start.addEventListener("click", play);
  cover.addEventListener("click", play);
}

/** @param {Shared} shared */
function setUpCopy(shared) {
  // The game could tamper with its own Python, so another one makes the zip.
  const python = newPython();
  const trouble = one(document, ".shared-trouble");
  one(document, ".shared-download").addEventListener("click", async () => {
    if (python.state !== "off") return;
    trouble.replaceChildren();
    try {
      offerPackage(await python.call("download", shared));
    } catch (error) {
      showTrouble(trouble, error);
    }
    python.stop();
  });
}

/** @param {Shared} shared */
function showCode({ code, files }) {
  const lines = code.trimEnd().split(/\r\n?|\n/);
  one(document, ".shared-numbers").textContent = lines.map((_, n) => n + 1).join("\n");
  one(document, ".shared-code").textContent = lines.join("\n");
  one(document, ".shared-listing").after(
    ...Object.entries(files).map(([name, text]) =>
      make(
        "div",
        { class: "small-file" },
        make("p", { class: "panel-label" }, make("code", {}, name)),
        make("pre", { class: "printed", tabindex: "0" }, text),
      ),
    ),
  );
}

function openLink() {
  let shared;
  try {
    shared = unpacked(location.hash.slice(1));
  } catch (error) {
    return showTrouble(one(document, ".shared-refusal"), error);
  }
  showCode(shared);
  if (canRunPython) {
    setUpGame(shared);
    setUpCopy(shared);
  }
  one(document, ".shared-game").hidden = false;
}

if (canRunScripts) {
  openLink();
  keepPlaceAcrossLanguages();
  // Another link, pasted into this tab, is another game, and waits for its own press.
  addEventListener("hashchange", () => location.reload());
  document.body.dataset.live = "yes";
}
