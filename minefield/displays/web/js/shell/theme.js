// Brings the Furo theme's own parts within reach of a keyboard and a screen reader.
import { announce } from "./announce.js";
import { all, make, one } from "./dom.js";
import { tr } from "./words.js";

const DRAWERS = [
  { id: "__navigation", selector: ".sidebar-drawer", label: tr("Contents and search") },
  { id: "__toc", selector: ".toc-drawer", label: tr("On this page") },
];
/** @type {Record<string, string>} */
const SCHEMES = {
  light: tr("Colours: light"),
  dark: tr("Colours: dark"),
  auto: tr("Colours: the same as this device"),
};

export function mendTheme() {
  DRAWERS.forEach(mendDrawer);
  nameTheScheme();
  reachWhatScrolls();
}

/**
 * Furo opens a drawer by a label for a hidden checkbox, which only a pointer can press.
 * @param {(typeof DRAWERS)[number]} names
 */
function mendDrawer({ id, selector, label }) {
  const checkbox = /** @type {HTMLInputElement} */ (one(document, `#${id}`));
  const drawer = one(document, selector);
  const openers = all(document, `.page label[for=${id}]`).map((old) => {
    const names = { "aria-label": label, "aria-expanded": "false" };
    const opener = make("button", { type: "button", class: old.className, ...names });
    opener.append(...old.childNodes);
    opener.addEventListener("click", () => show(!checkbox.checked));
    old.replaceWith(opener);
    return opener;
  });
  /** @param {boolean} isOpen */
  const show = (isOpen) => {
    checkbox.checked = isOpen;
    for (const opener of openers) opener.setAttribute("aria-expanded", String(isOpen));
    if (isOpen) all(drawer, "a").find(isShown)?.focus({ preventScroll: true });
  };
  checkbox.addEventListener("change", () => show(checkbox.checked));
  drawer.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) show(false);
  });
  drawer.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !checkbox.checked) return;
    show(false);
    openers.find(isShown)?.focus();
  });
  // An open drawer would cover whatever has the focus behind it.
  document.addEventListener("focusin", ({ target }) => {
    if (!checkbox.checked || !(target instanceof Element)) return;
    if (!target.closest(`${selector}, dialog`)) show(false);
  });
}

/** @param {HTMLElement} element */
function isShown(element) {
  return element.offsetWidth > 0;
}

/** Furo's switch shows the scheme in use by an icon alone. */
function nameTheScheme() {
  const name = () => {
    const words = SCHEMES[document.body.dataset.theme ?? "auto"];
    for (const toggle of all(document, ".theme-toggle")) {
      // Translators: a spoken label. {colours} is "Colours: dark". "Change" is a verb.
      toggle.setAttribute("aria-label", tr("{colours}. Change", { colours: words }));
    }
    return words;
  };
  name();
  new MutationObserver(() => announce(name())).observe(document.body, {
    attributeFilter: ["data-theme"],
  });
}

/** Code or a table is a stop for Tab while, and only while, it has to be scrolled. */
function reachWhatScrolls() {
  const boxes = all(document, "article :is(.highlight pre, .table-wrapper)");
  /** @param {Element[]} changed */
  const update = (changed) => {
    const scrolling = changed.map(
      (box) => box.closest(".listing") || box.scrollWidth > box.clientWidth,
    );
    changed.forEach((box, place) => {
      const label = box.matches("pre") ? tr("Code") : tr("Table");
      const attributes = { tabindex: "0", role: "group", "aria-label": label };
      for (const [name, value] of Object.entries(attributes)) {
        if (scrolling[place]) box.setAttribute(name, value);
        else box.removeAttribute(name);
      }
    });
  };
  const observer = new ResizeObserver((seen) => update(seen.map((s) => s.target)));
  for (const box of boxes) observer.observe(box);
  // A listing has no size to observe until it is nearly in view.
  update(boxes.filter((box) => box.closest(".listing")));
  document.fonts.addEventListener("loadingdone", () => update(boxes));
}
