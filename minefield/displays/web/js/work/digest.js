/**
 * Return a short fingerprint (FNV-1a) of anything that JSON can hold. It notices
 * accidents, not forgery. crypto.subtle is missing from a site served over plain http.
 * @param {unknown} value
 */
export function digest(value) {
  const text = JSON.stringify(value);
  return hash(text).toString(32) + text.length.toString(32);
}

/** @param {string} text @returns {number} of 32 bits */
export function hash(text) {
  let number = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) {
    number = Math.imul(number ^ text.charCodeAt(place), 0x01000193);
  }
  return number >>> 0;
}
