// The service worker's part that answers from a kept copy. It runs ahead of JupyterLite's
// own code, both at the site's top and in each lite/; see site/jupyterlite/patches.py.
/// <reference path="../shell/language.d.ts" />
import { editionsIn, FRESH, folderOf, Shelf } from "./shelf.js";

const NOT_KEPT = "docs/not-kept.html";
// A page that the Back button could bring back is not listed as a client.
const PIN_LASTS = 60 * 60 * 1000;

const worker = /** @type {any} */ (self);
const isInLite = location.pathname.endsWith("/lite/service-worker.js");
const root = new URL(isInLite ? "../" : "./", location.href);
const shelf = new Shelf(globalThis.MINEFIELD_LANGUAGE ? new URL("../", root) : root);

/**
 * @typedef {Event & {request: Request, clientId: string, resultingClientId: string,
 *   respondWith(response: Promise<Response>): void,
 *   waitUntil(work: Promise<unknown>): void}} FetchEvent
 */

/** @type {Map<string, import("./shelf.js").Copy>} */
const copies = new Map();

/** @param {string} name @param {string} path */
async function findIn(name, path) {
  const copy = copies.get(name) ?? (await shelf.read("copy", name));
  if (!copy) return undefined;
  copies.set(name, copy);
  // Some hosts leave ".html" off their addresses.
  const found = [path, `${path}index.html`, `${path}.html`].find((each) =>
    Object.hasOwn(copy.files, each),
  );
  return found ? shelf.file(found, copy.files[found]) : undefined;
}

/** @param {string} client @param {string} name */
async function pin(client, name) {
  // A full disk must not stop a page from opening.
  const note = { client, name, time: Date.now() };
  if (client) await shelf.write("pin", note, client).catch(() => {});
}

async function dropOldPins() {
  for (const { client, time } of await shelf.pins()) {
    if (Date.now() - time > PIN_LASTS && !(await worker.clients.get(client))) {
      await shelf.forget("pin", client);
    }
  }
}

/**
 * A page gets all its files from where it came from itself, and so do its workers.
 * That is what keeps an open page whole while a newer copy arrives.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function fromCopy(event, path) {
  const current = await shelf.read("current");
  if (!current) return undefined;
  if (event.request.mode === "navigate") {
    const page = await findIn(current, path);
    await pin(event.resultingClientId, page ? current : "");
    event.waitUntil(dropOldPins());
    return page;
  }
  const pinned = await shelf.read("pin", event.clientId);
  const name = pinned?.name ?? current;
  if (!pinned) await pin(event.clientId, name);
  await pin(event.resultingClientId, name);
  return findIn(name, path);
}

/** @param {FetchEvent} event @param {string} path */
async function answer(event, path) {
  const kept = await fromCopy(event, path).catch(() => undefined);
  try {
    return kept ?? (await fetch(event.request));
  } catch (error) {
    const spare = await withNoNetwork(event.request, path);
    if (!spare) throw error;
    return spare;
  }
}

/** @param {Request} request @param {string} path */
async function withNoNetwork(request, path) {
  const copy = await shelf.current();
  if (!copy) return undefined;
  // Its page came from the network, but its language may have been kept since.
  if (request.mode !== "navigate") return findIn(await shelf.read("current"), path);
  // Say so in the language that was asked for, if that is here. English sorts last.
  const folders = Object.keys(editionsIn(copy)).map(folderOf).sort().reverse();
  const notice = (folders.find((f) => path.startsWith(f)) ?? folders[0]) + NOT_KEPT;
  return path === notice ? undefined : Response.redirect(new URL(notice, shelf.root));
}

/** @param {string} path */
function unescaped(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

worker.addEventListener("fetch", (/** @type {FetchEvent} */ event) => {
  const { method, headers, url } = event.request;
  // Passed on by JupyterLite's code, a download could not be cancelled.
  if (headers.has(FRESH)) return event.stopImmediatePropagation();
  if (method !== "GET" || !url.startsWith(shelf.root.href)) return;
  const path = new URL(url).pathname.slice(shelf.root.pathname.length);
  event.respondWith(answer(event, unescaped(path)));
});
