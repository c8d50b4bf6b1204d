// What marker.py sends. Every string may be a learner's, so none is ever markup.

/**
 * @typedef {{file: string, learner: string, marks: Record<string, string>,
 *   note: string}} Row
 * @typedef {{task: string, label: string, code: string, passed: boolean,
 *   text: string, printed: string}} Attempt
 * @typedef {{row: Row, passes: number, attempts: Attempt[]}} Marked
 * @typedef {{task: string, unit: string}} Column
 * @typedef {{task: string, advice: string, learners: string[]}} Mistake
 * @typedef {{order: number[], columns: Column[], mistakes: Mistake[],
 *   csv: string}} Summary
 * @typedef {{path: string, file: File | null}} Picked a null file could not be opened
 */

export {};
