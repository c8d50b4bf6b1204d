// The button that keeps the course on this device, and what it says about that.
import { openDialog } from "../shell/dialog.js";
import { all, button, make } from "../shell/dom.js";
import { canKeep, Keeper } from "./keeper.js";

const NEWER = "A newer version of the course is ready.";

/** @param {number | undefined} bytes */
const inBrackets = (bytes) => (bytes ? ` (${Math.ceil(bytes / 1e6)} MB)` : "");

export function offerOffline() {
  if (!canKeep()) return;
  const keeper = new Keeper();
  for (const place of all(document, ".keep-offline")) showKeeper(place, keeper);
  showNewer(keeper);
  keeper.catchUp();
  addEventListener("online", () => keeper.catchUp());
}

/** A small screen folds the contents away, and the button with them. @param {Keeper} keeper */
function showNewer(keeper) {
  const reload = button("Reload", () => location.reload(), "main");
  const names = { class: "page-warning newer-version", role: "status" };
  const strip = make("div", names, make("span", {}, NEWER), reload);
  keeper.addEventListener("change", () => {
    if (!keeper.isNewer) strip.remove();
    else if (!strip.isConnected) document.querySelector("article")?.prepend(strip);
  });
}

/**
 * What to say, and what the one button does next.
 * @param {Keeper} keeper
 * @returns {[words: string, label: string, action: () => unknown]}
 */
function nextStep(keeper) {
  const { copy, offer, progress, trouble } = keeper;
  if (progress !== undefined) {
    const words = copy
      ? "Updating the copy on this device."
      : "Downloading the course.";
    return [words, "Cancel download", () => keeper.cancel()];
  }
  if (trouble) {
    const retry = () => (copy ? keeper.catchUp() : keeper.keep({ notebooks: false }));
    return [`${trouble} ${copy ? "Your copy still works." : ""}`, "Try again", retry];
  }
  if (keeper.isNewer) {
    return [NEWER, "Reload", () => location.reload()];
  }
  if (copy) {
    const what = copy.notebooks
      ? "The course and its notebooks work"
      : "The course works";
    return [`${what} offline on this device.`, "Offline copy", () => manage(keeper)];
  }
  const label = `Keep offline${inBrackets(offer?.pages)}`;
  return ["", label, () => keeper.keep({ notebooks: false })];
}

/** @param {HTMLElement} place @param {Keeper} keeper */
function showKeeper(place, keeper) {
  // The button stays the same element, so the keyboard's focus stays on it.
  const next = button("", () => nextStep(keeper)[2]());
  const other = button("", async () => {
    if (keeper.copy) return manage(keeper);
    next.focus();
    await keeper.cancel();
  });
  const bar = make("progress", { "aria-label": "Download of the course" });
  const news = make("p", { class: "quiet" });
  // Only someone who has come to this button hears about it.
  place.addEventListener("focusin", () => news.setAttribute("aria-live", "polite"));
  keeper.addEventListener("change", () => {
    const [words, label] = nextStep(keeper);
    if (!next.isConnected) place.replaceChildren(next, other, bar, news);
    if (next.textContent !== label) next.textContent = label;
    if (news.textContent !== words) news.textContent = words;
    other.hidden = !keeper.trouble;
    other.textContent = keeper.copy ? "Offline copy" : "Give up";
    bar.hidden = keeper.progress === undefined;
    bar.value = keeper.progress ?? 0;
  });
}

/** @param {Keeper} keeper */
function manage(keeper) {
  /** @param {string} label @param {() => unknown} action */
  const choice = (label, action) => {
    const act = () => {
      dialog.close();
      action();
    };
    return make("div", { class: "tools" }, button(label, act));
  };
  const addNotebooks = () => keeper.keep({ notebooks: true });
  const notebooks = keeper.copy?.notebooks
    ? [make("p", {}, "So do the notebooks.")]
    : [
        make("p", {}, "The notebooks still need the network, unless you add them."),
        keeper.trouble
          ? choice("Do without the notebooks", () => keeper.cancel())
          : choice(
              `Add the notebooks${inBrackets(keeper.offer?.notebooks)}`,
              addNotebooks,
            ),
      ];
  const dialog = openDialog(
    "Offline copy",
    make(
      "p",
      {},
      "The lessons, the checks and the arcade work on this device with no network. " +
        "When there is one, the copy keeps itself up to date.",
    ),
    ...notebooks,
    make("p", {}, "Removing the copy frees its space. Your work stays."),
    choice("Remove the copy", () => keeper.remove()),
  );
}
