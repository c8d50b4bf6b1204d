// Hands over a program that Python has made ready for a computer.
import { offerFile } from "../shell/dom.js";

/** @param {import("../python/messages.js").Package} made */
export function offerPackage({ filename, data }) {
  offerFile(
    filename,
    Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
  );
}
