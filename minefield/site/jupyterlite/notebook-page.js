// Runs on JupyterLite's own pages.
import "../../displays/web/js/shell/polyfills.js";
import { address } from "../../displays/web/js/shell/address.js";
import { giveKernelAHeadStart } from "./kernel-worker.js";

if (document.body.dataset.notebook === "notebooks") giveKernelAHeadStart();

// JupyterLite clears out old versions of itself by unregistering every service worker on
// the host, which would end this course's offline copy and any other site's. It need not:
// the browser replaces a worker whose script has changed.
if (navigator.serviceWorker) navigator.serviceWorker.getRegistrations = async () => [];

// A notebook cannot know the site's address, so its links say "#site/docs/...".
const MARK = "#site/";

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

// A note from the kernel can ask for new code in its cell; see notebook/lesson.py.
new MutationObserver(() => {
  for (const note of document.querySelectorAll(".notebook-note[data-new]")) {
    const notebook = /** @type {any} */ (window).jupyterapp?.shell.currentWidget
      ?.content;
    const cell = notebook?.widgets?.find((/** @type {any} */ w) =>
      w.node.contains(note),
    );
    const text = cell?.model.sharedModel;
    if (!text) continue;
    if (text.getSource().trim().endsWith(note.getAttribute("data-old"))) {
      text.setSource(note.getAttribute("data-new"));
    }
    note.removeAttribute("data-new");
  }
}).observe(document.body, { childList: true, subtree: true });
