// Numbers, dates and lists, as the page's language writes them.
// The first call is slow, so none is made while a page loads.
/// <reference path="./language.d.ts" />

const LOCALE = globalThis.MINEFIELD_LANGUAGE ?? "en-GB";

/** @param {number} number shown to one decimal place, at most */
export const formatNumber = (number) =>
  number.toLocaleString(LOCALE, { maximumFractionDigits: 1 });

/** @param {Date} date */
export const formatTime = (date) =>
  date.toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });

/** @param {string[]} names */
export const formatList = (names) =>
  new Intl.ListFormat(LOCALE, { type: "unit", style: "short" }).format(names);
