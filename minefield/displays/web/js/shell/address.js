// Where the site is. Every bundle is served from _static/minefield/.

export const ROOT = new URL("../../", import.meta.url);

/** Whether a lesson is being shown to a room; see presenting/present.js. */
export const isPresenting =
  new URLSearchParams(globalThis.location?.search).has("present") &&
  /\/lesson(\.html)?$/.test(location.pathname);

/** @param {string} path */
export const address = (path) => new URL(path, ROOT).href;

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
