// A whole program as the part of a link after the #, which no server is ever sent.
// Version 1 is "1.DATA.CHECKSUM". DATA is UTF-8, deflated, in base 64 for addresses.
// Version 2 is for a program that has files: its text is JSON, of the type Shared.
import { deflateSync, inflateSync } from "fflate";
import { fromBase64, toBase64 } from "../shell/base64.js";
import { formatNumber } from "../shell/formats.js";
import { tr } from "../shell/words.js";
import { digest } from "../work/digest.js";

/** @typedef {{code: string, files: Record<string, string>}} Shared */

const VERSION = 2;
export const LONGEST_PROGRAM = 100_000;
export const LONGEST_LINK = 32_000;

const ASK_AGAIN = tr("Ask your friend to send the whole link again.");
const EMPTY = [
  tr(
    "This link has no game in it. The game is the long part after the #, " +
      "which may have been cut off.",
  ),
  ASK_AGAIN,
].join(" ");
const CUT = [
  tr(
    "This link was cut short or changed on its way here. Some apps do that to long " +
      "links.",
  ),
  ASK_AGAIN,
  tr("An email or a document may work better."),
].join(" ");
const NEWER = tr(
  "This link was made by a newer version of the course. Reload the page. If this " +
    "device keeps an offline copy, update that first.",
);
const limits = () =>
  tr(
    "The limits are {program} characters of code and files, and {link} once it is " +
      "packed into a link.",
    { program: formatNumber(LONGEST_PROGRAM), link: formatNumber(LONGEST_LINK) },
  );
const tooBigToShare = () =>
  [
    tr("This program is too big for a link."),
    limits(),
    tr("Use Download, and send that file instead."),
  ].join(" ");
const tooBigToOpen = () =>
  [
    tr("This link is too big to open."),
    limits(),
    tr("Ask your friend to use Download, and send that file instead."),
  ].join(" ");

/** A changed version must spoil it too. @param {string} version @param {string} data */
const checksumOf = (version, data) => digest(version === "1" ? data : [version, data]);

/**
 * @param {string} code
 * @param {Record<string, string>} files
 * @returns {string} what goes after the #
 */
export function packed(code, files = {}) {
  const version = Object.keys(files).length ? "2" : "1";
  const program = version === "1" ? code : JSON.stringify({ code, files });
  if (program.length > LONGEST_PROGRAM) throw new Error(tooBigToShare());
  const bytes = deflateSync(new TextEncoder().encode(program), { level: 9 });
  const data = toBase64(bytes);
  const fragment = `${version}.${data}.${checksumOf(version, data)}`;
  if (fragment.length > LONGEST_LINK) throw new Error(tooBigToShare());
  return fragment;
}

/** Throws in words for the user. @param {string} fragment @returns {Shared} */
export function unpacked(fragment) {
  // A link has no spaces or escapes of its own, but an email may break it into lines.
  const tidy = fragment.replace(/\s|%[0-9a-f]{2}/gi, "");
  if (!tidy) throw new Error(EMPTY);
  if (tidy.length > LONGEST_LINK) throw new Error(tooBigToOpen());
  if (Number(/^(\d+)\./.exec(tidy)?.[1]) > VERSION) throw new Error(NEWER);
  // What follows the checksum, such as a full stop, is no part of it.
  const [, version, data, checksum] = /^([12])\.([\w-]+)\.([0-9a-v]+)/.exec(tidy) ?? [];
  if (!data || checksum !== checksumOf(version, data)) throw new Error(CUT);
  const program = inflated(data);
  if (program.length > LONGEST_PROGRAM) throw new Error(tooBigToOpen());
  return version === "1" ? { code: program, files: {} } : withFiles(program);
}

/** @param {string} json @returns {Shared} */
function withFiles(json) {
  try {
    const { code, files } = JSON.parse(json);
    const named = Object.entries(files);
    const texts = [code, ...named.map(([, text]) => text)];
    if (texts.every((text) => typeof text === "string")) {
      return { code, files: Object.fromEntries(named) };
    }
  } catch {
    // It is refused below.
  }
  throw new Error(CUT);
}

/** Deflate shrinks by about 1,000 times at best, which bounds this. @param {string} data */
function inflated(data) {
  try {
    const bytes = inflateSync(fromBase64(data));
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error(CUT);
  }
}
