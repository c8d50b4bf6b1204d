// The links that share a program. The argument is the folder of samples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "fflate";
import {
  LONGEST_LINK,
  LONGEST_PROGRAM,
  packed,
  unpacked,
} from "../../minefield/displays/web/js/sharing/link.js";
import { digest } from "../../minefield/displays/web/js/work/digest.js";

const { fragment, program } = JSON.parse(
  readFileSync(`${process.argv[2]}/shared-game-1.json`, "utf-8"),
);

function linkTo(bytes) {
  const data = Buffer.from(bytes).toString("base64url");
  return `1.${data}.${digest(data)}`;
}

function noise(length) {
  let seed = 1;
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return String.fromCharCode(33 + (seed % 90));
  };
  return Array.from({ length }, next).join("");
}

test("a link of version 1 still opens", () => {
  assert.deepEqual(unpacked(fragment), { code: program, files: {} });
});

test("any program comes back exactly, through an address", () => {
  const longest = "#".repeat(LONGEST_PROGRAM);
  for (const code of ["", "\ufeffé 💣\r\n\t\0", noise(20_000), longest, program]) {
    const { hash } = new URL(`https://school.test/#${packed(code)}`);
    assert.equal(unpacked(hash.slice(1)).code, code);
  }
});

test("a link that is cut anywhere says so", () => {
  assert.throws(() => unpacked(""), /no game in it/);
  for (let end = 1; end < fragment.length; end++) {
    assert.throws(() => unpacked(fragment.slice(0, end)), /cut short/);
  }
});

test("a link with any one character changed or lost is refused", () => {
  for (let at = 0; at < fragment.length; at++) {
    for (const other of ["", fragment[at] === "a" ? "b" : "a"]) {
      const changed = fragment.slice(0, at) + other + fragment.slice(at + 1);
      assert.throws(() => unpacked(changed), /cut short or changed/);
    }
  }
});

test("a link opens after an email has wrapped it, or a sentence has ended on it", () => {
  for (const gap of ["\r\n", " ", "\u200b", "\xad"]) {
    for (const end of ["", ".", "),", "”", ">", "**", "?utm_source=a"]) {
      const sent = fragment.replace(/.{70}/g, (line) => line + encodeURI(gap)) + end;
      const { hash } = new URL(`https://school.test/#${sent}`);
      assert.equal(unpacked(hash.slice(1)).code, program);
    }
  }
});

test("a program past either limit gets no link", () => {
  for (const code of ["#".repeat(LONGEST_PROGRAM + 1), noise(LONGEST_LINK)]) {
    assert.throws(() => packed(code), /too big for a link.*100,000.*32,000/);
  }
});

test("a link past either limit is not opened", () => {
  const swelling = linkTo(deflateSync(new Uint8Array(20_000_000)));
  assert.ok(swelling.length < LONGEST_LINK);
  for (const link of [swelling, linkTo(Buffer.from(noise(LONGEST_LINK)))]) {
    assert.throws(() => unpacked(link), /too big to open/);
  }
});

test("a right checksum does not excuse what is not a program", () => {
  for (const bytes of [[255, 255, 255], deflateSync(Uint8Array.of(0xff, 0xfe))]) {
    assert.throws(() => unpacked(linkTo(bytes)), /cut short or changed/);
  }
});

test("a newer version is named", () => {
  assert.throws(() => unpacked(`3${fragment.slice(1)}`), /newer version/);
});

test("a link of version 2 has the program's files, and only text", () => {
  const { fragment: second, ...shared } = JSON.parse(
    readFileSync(`${process.argv[2]}/shared-game-2.json`, "utf-8"),
  );
  assert.deepEqual(unpacked(second), shared);
  assert.deepEqual(unpacked(packed(shared.code, shared.files)), shared);
  const wrong = [`1${second.slice(1)}`, `2${fragment.slice(1)}`, packed("", { a: 1 })];
  for (const link of wrong) assert.throws(() => unpacked(link), /cut short or changed/);
});
