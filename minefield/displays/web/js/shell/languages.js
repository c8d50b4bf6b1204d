// The links to this page in other languages, which site/language_links.py writes.

/** @type {string | undefined} */
let query;

/** For a page whose own address does not say what it shows. @param {Record<string, string>} values */
export function describePage(values) {
  query = String(new URLSearchParams(values));
}

/** Have them lead to the same step, search, heading or shared game. */
export function keepPlaceAcrossLanguages() {
  for (const link of document.querySelectorAll(".languages a")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const aim = () => {
      link.search = query ?? location.search;
      link.hash = location.hash;
    };
    // No event tells of replaceState, so look again whenever the link may be used.
    for (const type of ["pointerenter", "focus", "click"]) {
      link.addEventListener(type, aim);
    }
    aim();
  }
}
