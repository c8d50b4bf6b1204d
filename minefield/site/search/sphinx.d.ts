// What search.js uses of Sphinx's searchtools.js.

/** Page, title, anchor, description, score, file and kind. */
type SearchResult = [string, string, string, string | null, number, string, string];

declare const Search: {
  /** The best result comes last. */
  _performSearch(query: string, ...terms: Set<string>[]): SearchResult[];
  /** The words of a page, or of one part, from which a result's extract is cut. */
  htmlToText(html: string, anchor: string): string;
};
