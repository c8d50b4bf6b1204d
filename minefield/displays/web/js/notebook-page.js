// Runs on JupyterLite's own pages, before it starts.
import { address } from "./address.js";
import { NAME } from "./database.js";

// A notebook cannot know the site's address, so its links say "#site/docs/...".
const MARK = "#site/";

const settings = document.getElementById("jupyter-config-data");
if (settings) {
  const config = JSON.parse(settings.textContent ?? "{}");
  settings.textContent = JSON.stringify({
    ...config,
    contentsStorageName: `${NAME}notebooks`,
  });
}

addEventListener(
  "click",
  (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const path = link?.href.split(MARK)[1];
    if (!path) return;
    event.preventDefault();
    event.stopPropagation();
    open(address(decodeURIComponent(path)), "_blank");
  },
  { capture: true },
);
