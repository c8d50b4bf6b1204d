// The button that keeps the course on this device, and what it says about that.
import { openDialog } from "../shell/dialog.js";
import { all, button, make } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { canKeep, Keeper } from "./keeper.js";

const NEWER = tr("A newer version of the course is ready.");

/** @param {string} label @param {number | undefined} bytes */
function withSize(label, bytes) {
  if (!bytes) return label;
  // Translators: {action} is the label of a button, such as "Keep offline".
  return tr("{action} ({size} MB)", { action: label, size: Math.ceil(bytes / 1e6) });
}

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
  const reload = button(tr("Reload"), () => location.reload(), "main");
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
  const { copy, isKept, sizes, progress, trouble } = keeper;
  if (progress !== undefined) {
    const words = copy
      ? tr("Updating the copy on this device.")
      : tr("Downloading the course.");
    return [words, tr("Cancel download"), () => keeper.cancel()];
  }
  if (trouble) {
    const retry = () => (copy ? keeper.catchUp() : keeper.keep({ notebooks: false }));
    const comfort = copy ? tr("Your copy still works.") : "";
    return [`${trouble} ${comfort}`, tr("Try again"), retry];
  }
  if (keeper.isNewer) {
    return [NEWER, tr("Reload"), () => location.reload()];
  }
  if (copy && isKept) {
    const words = copy.notebooks
      ? tr("The course and its notebooks work offline on this device.")
      : tr("The course works offline on this device.");
    return [words, tr("Offline copy"), () => manage(keeper)];
  }
  const label = withSize(tr("Keep offline"), sizes?.pages);
  return ["", label, () => keeper.keep({ notebooks: false })];
}

/** @param {HTMLElement} place @param {Keeper} keeper */
function showKeeper(place, keeper) {
  // The button stays the same element, so the keyboard's focus stays on it.
  const next = button("", () => nextStep(keeper)[2]());
  const other = button("", async () => {
    if (keeper.isKept) return manage(keeper);
    next.focus();
    await keeper.cancel();
  });
  const bar = make("progress", { "aria-label": tr("Download of the course") });
  const news = make("p", { class: "quiet" });
  // Only someone who has come to this button hears about it.
  place.addEventListener("focusin", () => news.setAttribute("aria-live", "polite"));
  keeper.addEventListener("change", () => {
    const [words, label] = nextStep(keeper);
    if (!next.isConnected) place.replaceChildren(next, other, bar, news);
    if (next.textContent !== label) next.textContent = label;
    if (news.textContent !== words) news.textContent = words;
    other.hidden = !keeper.trouble;
    other.textContent = keeper.isKept ? tr("Offline copy") : tr("Give up");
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
    ? [make("p", {}, tr("So do the notebooks."))]
    : [
        make("p", {}, tr("The notebooks still need the network, unless you add them.")),
        keeper.trouble
          ? choice(tr("Do without the notebooks"), () => keeper.cancel())
          : choice(
              withSize(tr("Add the notebooks"), keeper.sizes?.notebooks),
              addNotebooks,
            ),
      ];
  const dialog = openDialog(
    tr("Offline copy"),
    make(
      "p",
      {},
      tr(
        "The lessons, the checks and the arcade work on this device with no network. " +
          "When there is one, the copy keeps itself up to date.",
      ),
    ),
    ...notebooks,
    make("p", {}, tr("Removing the copy frees its space. Your work stays.")),
    choice(tr("Remove the copy"), () => keeper.remove()),
  );
}
