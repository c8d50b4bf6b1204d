// What site/packaging/assets.py puts in the bundles of a translation. English has none.

/** The language's tag, such as `pt-BR`, which is also its folder on the site. */
declare var MINEFIELD_LANGUAGE: string | undefined;

/** Each English message's forms, and the rule that chooses a form for a count. */
declare var MINEFIELD_WORDS:
  | { messages: Record<string, string[]>; form: (n: number) => number }
  | undefined;
