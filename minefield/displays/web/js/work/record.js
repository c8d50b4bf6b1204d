// One piece of work: how a change revises it, and how two copies of it are merged.
import { covers, includes, joined, writerOf } from "./descent.js";
import { digest } from "./digest.js";
import { united, withVersion } from "./history.js";

/**
 * The parts are described in minefield/course/work.py.
 * @typedef {import("../python/messages.js").Record} Work
 * @typedef {Partial<Work> & {because?: string, checked?: string}} Change
 * @typedef {Work & Required<Pick<Work, "descent" | "history">>} Kept
 */

const COUNTS = /** @type {const} */ (["checks", "failures", "hints", "solutions"]);

/** @param {{kind: string, name: string}} record */
export const keyOf = ({ kind, name }) => `${kind}|${name}`;

/** @param {Work} record */
export const hasHistory = ({ kind }) =>
  !["number", "prediction", "switch"].includes(kind);

/** @param {Work} record */
const contentOf = ({ draft, value }) => draft ?? value;

/** @param {Work} record */
const isBlank = (record) => Boolean(record.blank) || (contentOf(record) ?? "") === "";

/** Whether losing it would cost the learner anything. @param {Kept} record */
export const isWork = (record) => !isBlank(record) || record.history.length > 0;

/** The same for the same work on any device. @param {Work} record */
export const fingerprint = ({ kind, name, draft, passed, value }) =>
  digest([kind, name, draft ?? passed, passed, value]);

/**
 * Bring a record of version 1, which has no descent, up to date. Its mark comes from
 * what it holds, so two devices that had the same work agree on where they parted.
 * @param {Work} record
 * @returns {Kept}
 */
export function upgraded(record) {
  const { passed, updated, descent, history = [] } = record;
  if (descent) return { ...record, descent, history };
  const mark = `${fingerprint(record)}:1`;
  return {
    ...record,
    descent: [mark],
    written: mark,
    history: passed ? withVersion(history, passed, "passed", updated) : history,
  };
}

/** Put a copy's draft among a record's versions. @param {Kept} record @param {Kept} copy @param {string} why */
export function keeping(record, copy, why) {
  if (!hasHistory(record) || !copy.draft || copy.blank) return record;
  const history = withVersion(record.history, copy.draft, why, copy.updated);
  return { ...record, history };
}

/**
 * @param {Kept} before
 * @param {Change} change
 * @param {string} mark
 * @param {number} now
 * @returns {Kept}
 */
export function revised(before, { because, checked, ...parts }, mark, now) {
  const descent = joined([mark], before.descent);
  let record = { ...before, ...parts, descent, updated: now };
  if (contentOf(record) !== contentOf(before)) {
    record = { ...record, blank: parts.blank, written: mark };
    // A writer's own typing is not a version, but what another left behind is.
    const isAnothers = writerOf(before.written ?? mark) !== writerOf(mark);
    const isKept = before.history[0]?.code === before.draft;
    if (because) record = keeping(record, before, because);
    else if (isAnothers && !isKept) record = keeping(record, before, "edit");
  }
  if (checked !== undefined) {
    record.checks = (before.checks ?? 0) + 1;
    if (!parts.passed) record.failures = (before.failures ?? 0) + 1;
  }
  const code = parts.passed || checked;
  if (code && hasHistory(record)) {
    const why = parts.passed ? "passed" : "checked";
    record.history = withVersion(record.history, code, why, now);
  }
  return record;
}

/**
 * Return one record that descends from both. If both changed the draft, ours stays in
 * the editor, and theirs is kept as a version.
 * @param {Kept} ours
 * @param {Kept} theirs
 * @returns {Kept}
 */
export function merged(ours, theirs) {
  const [first, second] = isAhead(theirs, ours) ? [theirs, ours] : [ours, theirs];
  const history = united(first.history, second.history);
  const descent = joined(first.descent, second.descent);
  // These two describe the draft, so they go with it.
  const { blank, basis } = first;
  const record = { ...second, ...first, blank, basis, history, descent };
  for (const count of COUNTS) {
    if (second[count]) record[count] = Math.max(first[count] ?? 0, second[count]);
  }
  if (!covers(first.descent, second.descent)) {
    record.passed = laterPass(first, second);
    if (second.clash) record.clash = true;
  }
  // With the same mark and another draft, one of them was edited in its file.
  const isReplaced = hasSeen(first, second) && first.written !== second.written;
  if (isReplaced || first.draft === second.draft) return record;
  const both = keeping(record, second, "clash");
  return both === record ? record : { ...both, clash: true };
}

/** Whether a record's writers knew of another's draft. @param {Kept} record @param {Kept} other */
const hasSeen = (record, other) =>
  !other.written || includes(record.descent, other.written);

/** @param {Kept} record @param {Kept} other */
function isAhead(record, other) {
  if (covers(other.descent, record.descent) !== covers(record.descent, other.descent)) {
    return covers(record.descent, other.descent);
  }
  if (hasSeen(record, other) !== hasSeen(other, record)) return hasSeen(record, other);
  // Two devices each settled the same clash their own way. Either will do, if they agree.
  if (hasSeen(record, other)) return (record.written ?? "") > (other.written ?? "");
  return isBlank(other) && !isBlank(record);
}

/** @param {Kept} first @param {Kept} second */
function laterPass(first, second) {
  /** @param {Kept} record */
  const order = ({ passed, history }) =>
    passed ? (history.find(({ why }) => why === "passed")?.order ?? 0) : -1;
  return (order(second) > order(first) ? second : first).passed;
}
