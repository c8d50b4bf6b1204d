// Our own words on JupyterLite's page.
import { make } from "../../displays/web/js/shell/dom.js";

/**
 * Show a notice over the page, in place of any other.
 * @param {string} title
 * @param {(Node | string)[]} content a string is a paragraph
 */
export function showNotice(title, ...content) {
  document.querySelector(".notebook-notice")?.remove();
  const notice = make(
    "section",
    { class: "notebook-notice", role: "alert", "aria-label": title },
    make("h2", {}, title),
    ...content.map((part) => (typeof part === "string" ? make("p", {}, part) : part)),
  );
  document.body.append(notice);
  return notice;
}
