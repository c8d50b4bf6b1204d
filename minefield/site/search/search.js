// Adds Python's words and signs, and the units' numbers, to Sphinx's search.
/// <reference path="./sphinx.d.ts" />

/** @typedef {[rank: number, page: string, anchor: string, title: string]} Hit */

// __init__.py gives the ranks.
const DEFINES = 2000;
const MENTIONS = 1000;
const TOKEN =
  /\.?[\p{L}\d_]+(?:-\p{L}+)*\(?|->|(?:\*\*|\/\/|[-+*/%<>=!&|])=?|[#:[\]{}]/gu;
const NOT_PROSE = "details, script, svg, .screen, .headerlink, .construct-units";

/** Many people type no accents in a search. @param {string} word */
const unaccented = (word) =>
  word
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();

const written = document.getElementById("search-terms")?.textContent ?? "{}";
/** @type {Map<string, Hit[]>} */
const index = new Map(
  Object.entries(JSON.parse(written)).map(([term, hits]) => [unaccented(term), hits]),
);

/** As `key_of` in places.py, and "unit 09" is unit 9. @param {string} words */
function lookUp(words) {
  const key = words.replace(/(?<=\w)-|[.( ]/g, "").replace(/(?<!\d)0+(?=\d)/, "");
  return index.get(key) ?? index.get(key.replace(/(?<=\w{3})s$/, "")) ?? [];
}

/** @param {string} query @returns {Hit[]} */
function hitsFor(query) {
  // In `cells.append` or `screen.say`, it is the last name that they ask about.
  const names = unaccented(query)
    .toLowerCase()
    .replace(/\w+(?=\.[a-z_])/g, "");
  /** @type {string[]} */
  const tokens = names.match(TOKEN) ?? [];
  const whole = lookUp(tokens.join(" "));
  if (whole.length) return whole;
  const pairs = tokens.slice(1).map((token, place) => `${tokens[place]} ${token}`);
  // In a longer question, "in" and "is" are English. A bare number may be anything.
  const isCode = (/** @type {string} */ token) =>
    /^[^\p{L}\d]|\($/u.test(token) || (tokens.length <= 2 && !/^\d/.test(token));
  return [...pairs, ...tokens.filter(isCode)]
    .flatMap(lookUp)
    .filter(([rank]) => rank >= DEFINES)
    .sort(([one], [other]) => other - one);
}

/** Let Sphinx find each of its words without the accents too. @param {SearchTerms} terms */
function addUnaccented(terms) {
  for (const [term, pages] of Object.entries(terms)) {
    const plain = unaccented(term);
    if (plain === term) continue;
    const known = Object.hasOwn(terms, plain) ? terms[plain] : [];
    terms[plain] = [...new Set([known, pages].flat())];
  }
}

const sphinxSearch = Search._performSearch;

Search._performSearch = (query, ...terms) => {
  addUnaccented(Search._index.terms);
  addUnaccented(Search._index.titleterms);
  const hits = hitsFor(query);
  /** @param {Hit} hit @returns {SearchResult} */
  const result = ([rank, page, anchor, title]) => {
    return [page, title, anchor && `#${anchor}`, null, rank, page, "index"];
  };
  const all = [
    ...hits.filter(([rank]) => rank >= MENTIONS).map(result),
    ...sphinxSearch(query, ...terms).reverse(),
    ...hits.filter(([rank]) => rank < MENTIONS).map(result),
  ];
  // A page that is listed already is listed again only for another of its parts.
  const isNew = (
    /** @type {SearchResult} */ [page, , anchor],
    /** @type {number} */ n,
  ) =>
    !all
      .slice(0, n)
      .some((other) => other[0] === page && (!anchor || other[2] === anchor));
  return all.filter(isNew).reverse();
};

// An extract must not give away a hint or a solution that the page keeps folded.
Search.htmlToText = (html, anchor) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  const place = page.getElementById(anchor.slice(1)) ?? page.querySelector("article");
  for (const part of place?.querySelectorAll(NOT_PROSE) ?? []) part.remove();
  return place?.textContent ?? "";
};
