/** Tiles as pictures: SVG, so that they stay crisp at any zoom. */

/** @import { TileSet } from "./messages.js" */

const BEVEL =
  '<path d="M0 0h11.5l-1 1H1v9.5l-1 1z" fill="#fff" opacity=".55"/>' +
  '<path d="M11.5 0v11.5H0l1-1h9.5V1z" opacity=".25"/>';

/**
 * A tile is 12 units square, with its 8 by 8 art in the middle.
 * @param {TileSet} set
 * @param {string} symbol
 */
export function picture(set, symbol) {
  const { paper, ink, accent, art, raised } = set.tiles[symbol];
  const pixels = (/** @type {string} */ wanted) =>
    art
      .flatMap((row, y) =>
        [...row].map((dot, x) => (dot === wanted ? `M${x + 2} ${y + 2}h1v1h-1z` : "")),
      )
      .join("");
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 12" ' +
    'shape-rendering="crispEdges">' +
    `<path d="M0 0h12v12H0z" fill="${set.grid}"/>` +
    `<path d="M0 0h11.5v11.5H0z" fill="${paper}"/>${raised ? BEVEL : ""}` +
    `<path d="${pixels("#")}" fill="${ink}"/>` +
    `<path d="${pixels("o")}" fill="${accent}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * The style rules that give every `data-tile` element its picture.
 * @param {TileSet} set
 */
export function styleRules(set) {
  const rules = Object.keys(set.tiles).map(
    (symbol) =>
      `.arcade [data-tile="${symbol}"]{background-image:url("${picture(set, symbol)}")}`,
  );
  return `.arcade{--grid:${set.grid};--cursor:${set.cursor}}${rules.join("")}`;
}
