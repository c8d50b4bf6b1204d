// Runs on JupyterLite's own pages. docs/jupyterlite.md lists what we change there.
import "../../displays/web/js/shell/polyfills.js";
import { ADRIFT, isAdrift } from "../../displays/web/js/platform/seat.js";
import { address } from "../../displays/web/js/shell/address.js";
import { tr } from "../../displays/web/js/shell/words.js";
import { Store } from "../../displays/web/js/work/store.js";
import { beforeStart, refillCells, saveInTurn } from "./app.js";
import { showMissing, watchKernels } from "./kernel-worker.js";
import { keepLanguagesApart } from "./languages.js";
import { followLearner, offerUnclaimed } from "./learner.js";
import { showNotice } from "./notice.js";
import { settleNotebooks } from "./owners.js";
import { quickValidator, readOnlyWhatIsAsked } from "./settings.js";
import { storageSettings } from "./storage.js";

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
// A notebook cannot know the site's address, so its links say "#site/docs/...".
const MARK = "#site/";

/** @type {Promise<string>} */
const learner = Store.open().then(async (store) => {
  if (isAdrift) {
    showNotice(tr("Open the course from your learning platform"), ADRIFT);
    return new Promise(() => {});
  }
  const { id } = store.learner;
  followLearner(store);
  await offerUnclaimed(await settleNotebooks(store), store).catch(console.warn);
  return id;
});

/**
 * JupyterLite waits for this before it starts; see patches.py.
 * @param {{litePluginSettings: Record<string, object>, translatedUnits?: string[]}} settings
 */
export async function forLearner(settings) {
  const python = `notebook-python.js${new URL(import.meta.url).search}`;
  const pyodideUrl = address(`_static/minefield/${python}`);
  Object.assign(settings.litePluginSettings[KERNEL], { pyodideUrl });
  beforeStart(({ serviceManager, shell }) => {
    saveInTurn(shell);
    readOnlyWhatIsAsked(serviceManager.settings);
    if (!settings.translatedUnits) return;
    keepLanguagesApart(serviceManager.contents.defaultDrive, settings.translatedUnits);
  });
  return { ...settings, ...storageSettings(await learner) };
}

watchKernels(learner, document.body.dataset.notebook === "notebooks");
refillCells();
// JupyterLab's registry of settings looks for this; see patches.py.
Object.assign(window, { quickValidator });

// A widget's scripts are not bundled, so they find this bundle's catalogue here.
Reflect.set(globalThis, "MINEFIELD_WORDS", globalThis.MINEFIELD_WORDS);

// JupyterLite clears out old versions of itself by unregistering every service worker on
// the host, which would end this course's offline copy and any other site's. It need not:
// the browser replaces a worker whose script has changed.
if (navigator.serviceWorker) navigator.serviceWorker.getRegistrations = async () => [];

// Without one of its own scripts, JupyterLite leaves the page blank.
addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && showMissing(target.src),
  { capture: true },
);

addEventListener(
  "click",
  (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const path = link?.href.split(MARK)[1];
    if (!path) return;
    event.preventDefault();
    event.stopPropagation();
    open(address(decodeURIComponent(path)), "_blank");
  },
  { capture: true },
);
