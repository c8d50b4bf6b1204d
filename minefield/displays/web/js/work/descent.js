// Which change came after which, with no clock.
//
// Each page or notebook is a writer with a random name, and numbers its changes. A mark
// is "writer:number". A record's descent holds the latest mark of each writer that has
// had a hand in it, newest first.

// A forgotten writer can only make a clash of what was none, and a clash loses nothing.
const MOST_WRITERS = 40;

export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    (byte % 32).toString(32),
  ).join("");

/** @param {string} mark */
export const writerOf = (mark) => mark.split(":")[0];

/** @param {string} mark */
const numberOf = (mark) => Number(mark.split(":")[1]);

/** Return a new writer, which gives its next mark each time that it is called. */
export function newWriter() {
  const name = randomId();
  let changes = 0;
  return () => `${name}:${++changes}`;
}

/** @param {string[]} descent @param {string} mark */
export const includes = (descent, mark) =>
  descent.some((m) => writerOf(m) === writerOf(mark) && numberOf(m) >= numberOf(mark));

/** @param {string[]} descent @param {string[]} other */
export const covers = (descent, other) => other.every((m) => includes(descent, m));

/** @param {string[]} descent @param {string[]} other */
export function joined(descent, other) {
  /** @type {Map<string, string>} */
  const latest = new Map();
  for (const mark of [...descent, ...other]) {
    const before = latest.get(writerOf(mark));
    if (!before || numberOf(before) < numberOf(mark)) latest.set(writerOf(mark), mark);
  }
  return [...latest.values()].slice(0, MOST_WRITERS);
}
