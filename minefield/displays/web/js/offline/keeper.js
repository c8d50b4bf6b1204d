// Keeps the course on this device, and brings that copy up to date.
import { address, fetchUnits, ROOT } from "../shell/address.js";
import { tr } from "../shell/words.js";
import { download, fetchJson, Trouble } from "./download.js";
import { Shelf } from "./shelf.js";

/** What the server has. @typedef {{edition: string, pages: number, notebooks: number}} Offer */
/** @typedef {{notebooks: boolean}} Wish */

const REFUSED = tr(
  "This browser does not let the course be kept. That is usual in a private window, " +
    "and some schools turn it off.",
);
const FULL = tr("This device has no room for it. Free some space.");

/** Browsers offer these only over https, and on the computer's own address. */
export const canKeep = () =>
  "serviceWorker" in navigator && "caches" in self && "locks" in navigator;

async function installWorker() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(address("offline-worker.js"));
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => {
      worker.addEventListener("statechange", changed, { once: true });
    });
  }
  if (!registration.active) throw new Trouble(REFUSED);
  // JupyterLite's may date from before it could read a copy.
  const notebooks = await serviceWorker.getRegistration(address("lite/"));
  if (notebooks !== registration) await notebooks?.update().catch(() => {});
}

/** Fires "change" whenever one of its fields does. */
export class Keeper extends EventTarget {
  shelf = new Shelf(ROOT);
  /** @type {Offer | undefined} */
  offer;
  /** @type {import("./shelf.js").Copy | undefined} */
  copy;
  /** From 0 to 1, during a download. @type {number | undefined} */
  progress;
  /** Why the last download failed. */
  trouble = "";
  /** Whether a newer copy has arrived since this page opened. */
  isNewer = false;
  cancelling = new AbortController();

  /** @param {Partial<Keeper>} fields */
  change(fields) {
    Object.assign(this, fields);
    this.dispatchEvent(new Event("change"));
  }

  /** Pick up a republished site, and go on with a download that was cut short. */
  async catchUp() {
    const [copy, wish] = await Promise.all([
      this.shelf.current(),
      this.shelf.read("wish"),
    ]).catch(() => []);
    this.change({ copy, trouble: "" });
    this.change({ offer: await fetchJson("offline.json").catch(() => this.offer) });
    if (copy && this.offer) {
      if (this.offer.edition !== copy.edition) await this.fetchCopy(copy);
      // Another JupyterLite on this host may have unregistered it.
      else await installWorker().catch(() => {});
    }
    if (wish && !this.trouble) await this.fetchCopy(wish, true);
  }

  /** @param {Wish} wish */
  keep(wish) {
    // Otherwise a browser that is short of space may throw the copy away.
    navigator.storage?.persist?.().catch(() => {});
    return this.fetchCopy(wish, true);
  }

  /** @param {Wish} wish @param {boolean} isAskedFor */
  async fetchCopy({ notebooks }, isAskedFor = false) {
    if (this.progress !== undefined) return;
    this.cancelling = new AbortController();
    const { signal } = this.cancelling;
    this.change({ progress: 0, trouble: "" });
    let trouble = "";
    try {
      // A wish outlives this page, so the next one can finish the job.
      if (isAskedFor) await this.shelf.write("wish", { notebooks });
      // One tab at a time. The others then find nothing left to fetch.
      await navigator.locks.request(this.shelf.cacheName, { signal }, async () => {
        await this.fillShelf(notebooks, signal);
        if (isAskedFor) await this.shelf.forget("wish");
      });
    } catch (error) {
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      trouble = error instanceof Trouble ? error.message : isFull ? FULL : REFUSED;
    }
    this.change({ progress: undefined, trouble: signal.aborted ? "" : trouble });
  }

  /** @param {boolean} wantsNotebooks @param {AbortSignal} signal */
  async fillShelf(wantsNotebooks, signal) {
    /** @type {{edition: string, files: import("./download.js").Entry[]}} */
    const { edition, files } = await fetchJson("offline-files.json", signal);
    await installWorker();
    // Another tab may have added them since this one looked.
    const notebooks = wantsNotebooks || !!(await this.shelf.current())?.notebooks;
    const wanted = files.filter((file) => notebooks || !file.notebooks);
    await download(wanted, this.shelf, signal, (progress) => this.change({ progress }));
    const hashes = Object.fromEntries(wanted.map(({ path, hash }) => [path, hash]));
    const copy = { edition, notebooks, files: hashes };
    await this.shelf.switchTo(copy);
    // Any request ties a page that came from the network to this first copy.
    await fetchUnits();
    const isNewer = this.isNewer || (!!this.copy && this.copy.edition !== edition);
    this.change({ copy, isNewer });
  }

  /** Give up the download. A whole copy that is here already stays. */
  async cancel() {
    this.cancelling.abort();
    if (this.copy) await this.shelf.forget("wish");
    else await this.remove().catch(() => {});
    this.change({ trouble: "" });
  }

  /** The learner's work is stored elsewhere, and is not touched. */
  async remove() {
    this.cancelling.abort();
    await navigator.locks.request(this.shelf.cacheName, () => this.shelf.clear());
    const registration = await navigator.serviceWorker.getRegistration(ROOT);
    if (registration?.scope === ROOT.href) await registration.unregister();
    this.change({ copy: undefined, isNewer: false, trouble: "" });
  }
}
