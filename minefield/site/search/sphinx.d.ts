// What search.js uses of Sphinx's searchtools.js.

/** Page, title, anchor, description, score, file and kind. */
type SearchResult = [string, string, string, string | null, number, string, string];

/** The number of each page that has a word's stem. */
type SearchTerms = Record<string, number | number[]>;

declare const Search: {
  _index: { terms: SearchTerms; titleterms: SearchTerms };
  /** The best result comes last. */
  _performSearch(query: string, ...terms: Set<string>[]): SearchResult[];
  /** The words of a page, or of one part, from which a result's extract is cut. */
  htmlToText(html: string, anchor: string): string;
};
