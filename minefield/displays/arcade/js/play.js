/** The Play page: joins the player's input, Python, the screen and storage. */

import "../../web/js/shell/polyfills.js";
import { Python } from "../../web/js/python/python.js";
import { ENGLISH, LANGUAGE } from "../../web/js/shell/address.js";
import { canRunPython } from "../../web/js/shell/browser-support.js";
import { tr } from "../../web/js/shell/words.js";
import { make, one, part } from "./dom.js";
import { watchGamepads } from "./gamepad.js";
import { watchKeyboard } from "./keyboard.js";
import { watchMouse, watchTouch } from "./pointer.js";
import { Screen } from "./screen.js";
import { Speaker } from "./sound.js";
import { readRecords, watchRecords, writeRecords } from "./storage.js";

/** @import { Action, PageCalls, Reply } from "./messages.js" */

const TICK_MS = 100;
const STOPPED = tr(
  "The arcade has stopped. Reload the page to go on from your last move.",
);

const root = one(document, ".arcade");
/** @type {Python<PageCalls>} */
const python = new Python("arcade", "minefield.displays.arcade.page");

async function load() {
  const bar = make("progress", { "aria-label": tr("Starting the arcade") });
  part(root, "loading").append(make("p", {}, tr("Starting the arcade…")), bar);
  const showProgress = () => {
    if (python.progress) bar.value = python.progress;
  };
  python.addEventListener("change", showProgress);
  await python.start();
  python.removeEventListener("change", showProgress);
  // Someone who reads a translation wants that one, whatever their browser is set to.
  const languages = [
    ...(LANGUAGE === ENGLISH ? [] : [LANGUAGE]),
    ...navigator.languages,
  ];
  return python.call("begin", {
    records: readRecords(),
    languages,
    address: location.href,
  });
}

/** @param {Awaited<ReturnType<typeof load>>} first */
function run(first) {
  const screen = new Screen(root, first.tile_sets, send);
  const speaker = new Speaker(first.sound_sets);
  let lastAction = performance.now();
  let unanswered = 0;

  /** @param {Action} action */
  async function send(action) {
    // A fresh Python would know nothing of this game.
    if (python.state === "off") return;
    const now = performance.now();
    const seconds = (now - lastAction) / 1000;
    lastAction = now;
    unanswered += 1;
    const reply = await python
      .call("act", { action: { ...action, seconds } })
      .catch(() => {});
    unanswered -= 1;
    if (reply) show(reply, action);
    else fail(STOPPED);
  }

  /**
   * @param {Reply} reply
   * @param {Action} cause
   */
  function show({ view, store }, cause) {
    const failure = writeRecords(store);
    screen.show(view, cause);
    speaker.play(view);
    if (failure && cause.do !== "storage_failed")
      send({ do: "storage_failed", cause: failure });
  }

  part(root, "loading").hidden = true;
  show(first, { do: "show" });
  // The link has done its work. A reload should now go on with whatever is in play.
  if (location.search)
    history.replaceState(null, "", location.pathname + location.hash);
  watchKeyboard(root, () => screen.view?.listens ?? [], send);
  watchMouse(screen.field, send);
  watchTouch(screen.field, send);
  watchGamepads(send);
  watchRecords(send);
  const reportVisibility = () => send({ do: document.hidden ? "hide" : "show" });
  document.addEventListener("visibilitychange", reportVisibility);
  if (document.hidden) reportVisibility();
  setInterval(
    () => screen.view?.ticking && !unanswered && send({ do: "tick" }),
    TICK_MS,
  );
}

/** @param {string} why */
function fail(why) {
  root.dataset.screen = "failed";
  for (const name of ["status", "stage"]) part(root, name).hidden = true;
  const again = make("button", { type: "button" }, tr("Reload"));
  again.addEventListener("click", () => location.reload());
  part(root, "loading").hidden = false;
  part(root, "loading").replaceChildren(make("p", {}, why), again);
}

if (canRunPython) load().then(run, (error) => fail(error.message));
