// Where the site is. Every bundle is served from _static/minefield/.
/// <reference path="./language.d.ts" />

export const ENGLISH = "en";
/** This page's language, such as `pt-BR`. */
export const LANGUAGE = globalThis.MINEFIELD_LANGUAGE ?? ENGLISH;

/** The site in this page's language. */
export const ROOT = new URL("../../", import.meta.url);

/**
 * The English site, which has each other language in a folder. Whatever is stored is
 * named by its path, so that every language has the same learners and work.
 */
export const TOP = globalThis.MINEFIELD_LANGUAGE ? new URL("../", ROOT) : ROOT;

/** Whether a lesson is being shown to a room; see presenting/present.js. */
export const isPresenting =
  new URLSearchParams(globalThis.location?.search).has("present") &&
  /\/lesson(\.html)?$/.test(location.pathname);

/** A file in this page's language. @param {string} path */
export const address = (path) => new URL(path, ROOT).href;

/** A file that all languages share, such as Pyodide. @param {string} path */
export const sharedAddress = (path) => new URL(path, TOP).href;

/**
 * The units, as the build describes them in course.json.
 * @typedef {{name: string, label: string, title: string, edition: string,
 *   tasks: string[], points: Record<string, number>}} Unit
 * @returns {Promise<Unit[]>}
 */
export async function fetchUnits() {
  try {
    const response = await fetch(address("_static/course.json"), { cache: "no-cache" });
    return await response.json();
  } catch {
    // Only the progress marks and notices depend on it.
    return [];
  }
}
