// The Share button: makes a link to a program, and offers it.
import { strFromU8, unzipSync } from "fflate";
import { address } from "../shell/address.js";
import { openDialog } from "../shell/dialog.js";
import { button, make } from "../shell/dom.js";
import { formatList } from "../shell/formats.js";
import { tr } from "../shell/words.js";
import { packed } from "./link.js";

const PROGRAM = "my_minefield/my_game.py";
const WORDS = {
  game: [
    tr("Share your game"),
    tr("Anyone with this link can play your game and read its code."),
  ],
  program: [
    tr("Share your program"),
    tr("Anyone with this link can run your program and read its code."),
  ],
};
const OWN_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * Rejects, in words for the learner, if there can be no link.
 * @param {string} code what Download would be given
 * @param {import("../shell/context.js").Sitting} context
 */
export async function shareProgram(code, { python, unit, signal }) {
  // Taken from the download, it is the very same program, with nothing folded away.
  const zip = atob(await python.call("download", { unit, code }));
  const files = unzipSync(
    Uint8Array.from(zip, (byte) => byte.charCodeAt(0)),
    { filter: ({ name }) => name === PROGRAM },
  );
  shareCode(strFromU8(files[PROGRAM]), {}, signal, "game");
}

/**
 * Throws, in words for the learner, if there can be no link.
 * @param {string} code
 * @param {Record<string, string>} files
 * @param {AbortSignal} signal
 * @param {keyof typeof WORDS} kind
 */
export function shareCode(code, files, signal, kind = "program") {
  const link = `${address("shared.html")}#${packed(code, files)}`;
  // A second press may have come while Python was busy with the first.
  if (signal.aborted || document.querySelector("dialog[open] .share-link")) return;
  const dialog = offerLink(link, WORDS[kind], Object.keys(files));
  signal.addEventListener("abort", () => dialog.close());
}

/** @param {string} link @param {string[]} words @param {string[]} filenames */
function offerLink(link, [title, invitation], filenames) {
  const box = make("input", {
    type: "text",
    readonly: "",
    "aria-label": tr("The link"),
  });
  box.value = link;
  box.addEventListener("focus", () => box.select());
  const status = make("p", { class: "quiet", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = tr("Copied. Paste it into a message.");
    } catch {
      // A site on plain http has no clipboard.
      box.focus();
      status.textContent = tr("The link is selected. Copy it from the box.");
    }
  };
  const copying = button(tr("Copy link"), copy, "main");
  const trial = { class: "button", href: link, target: "_blank", rel: "noopener" };
  const dialog = openDialog(
    title,
    make("p", {}, invitation),
    filenames.length
      ? make(
          "p",
          {},
          tr("They can also read its files: {files}.", {
            files: formatList(filenames),
          }),
        )
      : "",
    make(
      "div",
      { class: "tools share-link" },
      box,
      copying,
      make("a", trial, tr("Try it")),
    ),
    make("div", {}, status),
    make(
      "p",
      { class: "quiet" },
      tr(
        "The link holds your program as it is now, and nothing else. You cannot take a " +
          "link back, so leave your full name out of the code. After a change, share again.",
      ),
    ),
  );
  if (OWN_COMPUTER.test(location.hostname)) {
    const words = tr(
      "This copy of the course is on your own computer, so the link opens only here.",
    );
    dialog.append(make("p", { class: "quiet" }, words));
  }
  copying.focus();
  return dialog;
}
