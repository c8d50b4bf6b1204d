/**
 * Return a short fingerprint (FNV-1a) of anything that JSON can hold. It notices
 * accidents, not forgery. crypto.subtle is missing from a site served over plain http.
 * @param {unknown} value
 */
export function digest(value) {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) {
    hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  }
  return (hash >>> 0).toString(32) + text.length.toString(32);
}
