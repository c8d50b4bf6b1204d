// Keeps the course on this device, and brings that copy up to date.
import {
  address,
  ENGLISH,
  fetchUnits,
  LANGUAGE,
  sharedAddress,
  TOP,
} from "../shell/address.js";
import { tr } from "../shell/words.js";
import { download, fetchJson, Trouble } from "./download.js";
import { editionsIn, folderOf, Shelf } from "./shelf.js";

/**
 * @typedef {{pages: number, notebooks: number}} Sizes
 *
 * What the server has of one language, and which languages it has.
 * @typedef {Sizes & {edition: string, own?: Sizes, languages?: string[]}} Offer
 *
 * @typedef {{edition: string, files: import("./download.js").Entry[]}} List
 *
 * What to add to the copy. One that names no language is for English.
 * @typedef {{notebooks: boolean, languages?: string[]}} Wish
 */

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
  const registration = await serviceWorker.register(sharedAddress("offline-worker.js"));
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

/**
 * Return each language's edition, and all of their files. A shared file comes once.
 * @param {string[]} wanted
 * @param {AbortSignal} signal
 */
async function listFor(wanted, signal) {
  /** @type {Record<string, string>} */
  const languages = {};
  /** @type {Map<string, List["files"][number]>} */
  const files = new Map();
  for (const language of [...new Set(wanted)].sort()) {
    /** @type {List} */
    const list = await fetchJson(`${folderOf(language)}offline-files.json`, signal);
    languages[language] = list.edition;
    for (const file of list.files) files.set(file.path, file);
  }
  return { languages, files: [...files.values()] };
}

/** Fires "change" whenever one of its fields does. */
export class Keeper extends EventTarget {
  shelf = new Shelf(TOP);
  /** By language. @type {Record<string, Offer | undefined>} */
  offers = {};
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

  /** Whether the copy has this page's language. */
  get isKept() {
    return LANGUAGE in editionsIn(this.copy);
  }

  /** How many bytes it would take to keep this language, and to add the notebooks. */
  get sizes() {
    const { copy, offers } = this;
    const offer = offers[LANGUAGE];
    if (!copy || !offer?.own) return offer;
    const others = Object.keys(editionsIn(copy)).filter((other) => other !== LANGUAGE);
    return {
      pages: offer.own.pages + (copy.notebooks ? offer.own.notebooks : 0),
      notebooks: others.reduce(
        (sum, other) => sum + (offers[other]?.own?.notebooks ?? 0),
        offer.notebooks,
      ),
    };
  }

  /** Pick up a republished site, and go on with a download that was cut short. */
  async catchUp() {
    const [copy, wish] = await Promise.all([
      this.shelf.current(),
      this.shelf.read("wish"),
    ]).catch(() => []);
    this.change({ copy, trouble: "" });
    const kept = editionsIn(copy);
    await this.fetchOffers([
      LANGUAGE,
      ...Object.keys(kept),
      ...(copy ? [ENGLISH] : []),
    ]);
    if (copy && this.offers[ENGLISH]) {
      /** @param {string} language */
      const isOld = (language) =>
        !this.isPublished(language) ||
        (this.offers[language]?.edition ?? kept[language]) !== kept[language];
      if (Object.keys(kept).some(isOld)) {
        await this.fetchCopy({ notebooks: copy.notebooks, languages: [] });
      }
      // Another JupyterLite on this host may have unregistered it.
      else await installWorker().catch(() => {});
    }
    if (wish && !this.trouble) await this.fetchCopy(wish, true);
  }

  /** @param {string[]} languages */
  async fetchOffers(languages) {
    const offers = { ...this.offers };
    const fetching = [...new Set(languages)].map(async (language) => {
      const path = `${folderOf(language)}offline.json`;
      offers[language] = await fetchJson(path).catch(() => offers[language]);
    });
    await Promise.all(fetching);
    this.change({ offers });
  }

  /** One that a teacher has withdrawn must not hold back the rest. @param {string} language */
  isPublished(language) {
    return this.offers[ENGLISH]?.languages?.includes(language) ?? true;
  }

  /** Keep this page's language. @param {{notebooks: boolean}} wish */
  keep({ notebooks }) {
    // Otherwise a browser that is short of space may throw the copy away.
    navigator.storage?.persist?.().catch(() => {});
    return this.fetchCopy({ notebooks, languages: [LANGUAGE] }, true);
  }

  /** @param {Wish} wish @param {boolean} isAskedFor */
  async fetchCopy(wish, isAskedFor = false) {
    if (this.progress !== undefined) return;
    this.cancelling = new AbortController();
    const { signal } = this.cancelling;
    this.change({ progress: 0, trouble: "" });
    let trouble = "";
    try {
      // A wish outlives this page, so the next one can finish the job.
      if (isAskedFor) await this.shelf.write("wish", wish);
      // One tab at a time. The others then find nothing left to fetch.
      await navigator.locks.request(this.shelf.cacheName, { signal }, async () => {
        await this.fillShelf(wish, signal);
        if (isAskedFor) await this.shelf.forget("wish");
      });
    } catch (error) {
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      trouble = error instanceof Trouble ? error.message : isFull ? FULL : REFUSED;
    }
    this.change({ progress: undefined, trouble: signal.aborted ? "" : trouble });
  }

  /** @param {Wish} wish @param {AbortSignal} signal */
  async fillShelf(wish, signal) {
    // Another tab may have added to it since this one looked.
    const current = await this.shelf.current();
    const notebooks = wish.notebooks || !!current?.notebooks;
    const asked = [
      ...Object.keys(editionsIn(current)),
      ...(wish.languages ?? [ENGLISH]),
    ];
    const published = asked.filter((language) => this.isPublished(language));
    const { languages, files } = await listFor(
      published.length ? published : [ENGLISH],
      signal,
    );
    await installWorker();
    const wanted = files.filter((file) => notebooks || !file.notebooks);
    await download(wanted, this.shelf, signal, (progress) => this.change({ progress }));
    const hashes = Object.fromEntries(wanted.map(({ path, hash }) => [path, hash]));
    const edition = Object.values(languages).join(".");
    const copy = { edition, languages, notebooks, files: hashes };
    await this.shelf.switchTo(copy);
    // Any request ties a page that came from the network to this first copy.
    await fetchUnits();
    const isChanged =
      this.isKept && editionsIn(this.copy)[LANGUAGE] !== languages[LANGUAGE];
    this.change({ copy, isNewer: this.isNewer || isChanged });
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
    const registration = await navigator.serviceWorker.getRegistration(TOP);
    if (registration?.scope === TOP.href) await registration.unregister();
    this.change({ copy: undefined, isNewer: false, trouble: "" });
  }
}
