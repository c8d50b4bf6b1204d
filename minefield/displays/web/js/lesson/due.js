// Which questions come back for review. Each return is a round, with a record of its own.

/**
 * @typedef {{unit: string, title: string, kind: string, name: string, isCode: boolean}} Item
 * @typedef {import("../work/record.js").Work} Work
 * @typedef {(kind: string, name: string) => Work | undefined} Find
 */

// Code seldom passes at its first check, so one failure is no sign of trouble.
const MANY_FAILURES = 3;

/** @param {Item} item @param {Work} record */
function wasHard({ kind, isCode }, { passed, failures = 0, solutions = 0 }) {
  if (kind === "prediction") return !passed;
  return solutions > 0 || failures >= (isCode ? MANY_FAILURES : 1);
}

/** @param {Item} item @param {Work} record */
const isOver = ({ kind }, { draft, passed }) =>
  Boolean(kind === "prediction" ? draft : passed);

/**
 * Return the name of the round that is due, and when the last one was, if one is due.
 * @param {Item} item
 * @param {Find} find
 */
export function roundDue(item, find) {
  let last = find(item.kind, item.name);
  for (let round = 1; last && wasHard(item, last); round++) {
    const name = `${item.name}:${round}`;
    const record = find("review", name);
    if (!record || !isOver(item, record)) return { item, name, since: last.updated };
    last = record;
  }
  return undefined;
}
