// The page that a learning platform opens. It holds the course in a frame, so that one
// launch lasts from page to page, and hears of the pupil's work as any other tab would.
import "../shell/polyfills.js";
import { address, fetchUnits } from "../shell/address.js";
import { make, one } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { randomId } from "../work/descent.js";
import { deviceOf } from "../work/device.js";
import { digest } from "../work/digest.js";
import { amending } from "../work/roster.js";
import { Store } from "../work/store.js";
import { showBar } from "./bar.js";
import { Saver } from "./saver.js";
import { findApi, Platform } from "./scorm.js";
import { idFor, packagedAs, seat } from "./seat.js";

const PATIENCE = 8000;
const LONGEST_NAME = 100;
const NO_PLATFORM = tr(
  "This page did not find your learning platform. Go to the platform, and open the " +
    "course from there.",
);
const REFUSED = tr(
  "Your learning platform did not start the course. Close this page, and open the " +
    "course from the platform again. Your saved work is safe.",
);

async function launch() {
  const opening = one(document, ".launch-opening");
  const version = packagedAs === "2004" ? 2004 : 1.2;
  const api = findApi(version);
  const platform = api && new Platform(api, version);
  if (!platform?.begin()) return opening.replaceChildren(api ? REFUSED : NO_PLATFORM);

  const [store, units] = await Promise.all([storeFor(platform.pupil), fetchUnits()]);
  const points = Object.assign({}, ...units.map((unit) => unit.points));
  const saver = new Saver(platform, store, points, isReachable);
  await saver.start();
  saveOnLeaving(saver);
  showBar(one(document, "header"), saver);
  seat(store.learner);

  /** @param {string} name */
  const pageOf = (name) => address(`lessons/${name}/lesson.html`);
  const last = units.find(({ name }) => name === platform.place);
  const src = last ? pageOf(last.name) : address("index.html");
  const frame = make("iframe", { src, title: document.title, allow: "fullscreen" });
  frame.addEventListener("load", () => {
    const page = frame.contentDocument?.URL.split(/[?#]/)[0];
    const unit = units.find(({ name }) => pageOf(name) === page);
    if (unit) platform.place = unit.name;
  });
  opening.replaceWith(frame);
}

/** @param {{id: string, name: string}} known what the platform says of its pupil */
async function storeFor(known) {
  // Pupils with no id cannot be told apart, so each launch starts from the platform's copy.
  const id = idFor(known.id || randomId());
  const name = known.name.slice(0, LONGEST_NAME);
  // The same on every computer, so that their files are known as theirs.
  const owner = digest([location.host, id]);
  const store = await Store.open(deviceOf({ id, name, owners: [owner] }));
  await store.move(
    amending(id, (before) => ({
      name: name || before.name,
      owners: [...new Set([owner, ...before.owners])],
    })),
  );
  return store;
}

/** A platform whose login has run out answers with a page of its own. */
async function isReachable() {
  const late = new AbortController();
  setTimeout(() => late.abort(), PATIENCE);
  try {
    const response = await fetch(address("runtime/manifest.json"), {
      cache: "no-store",
      signal: late.signal,
    });
    return "bundles" in (await response.json());
  } catch {
    return false;
  }
}

/** @param {Saver} saver */
function saveOnLeaving(saver) {
  // A lid that is shut gives only this warning.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) await saver.store.reload();
    saver.save();
  });
  // A closing page may be refused its request, and then the pupil is asked to stay.
  addEventListener("beforeunload", (event) => {
    saver.save();
    if (saver.state === "failed" || saver.atRisk.length) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    saver.save();
    saver.platform.end();
  });
  // The Back button can bring back a page whose launch has ended.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

launch();
