// A script that is blocked, cut short or stalled would leave the page dead, with no word
// of why. This is in the page itself, since any file may be the one that does not come.
{
  /** The build fills this in. @type {Record<string, string>} */
  const WORDS = {};
  const PATIENCE = 30_000;
  /** @type {Set<string>} */
  const ranToTheEnd = new Set();
  /** @type {Set<string>} */
  const broken = new Set();
  const notice = document.createElement("div");
  notice.className = "too-old missing-scripts";
  notice.setAttribute("role", "alert");
  let isLate = false;

  // The build ends each of our modules with a call of this.
  Object.assign(self, {
    scriptRan: (/** @type {string} */ url) => ranToTheEnd.add(url),
  });

  /** @type {Set<EventTarget>} */
  const settled = new Set();
  const stalled = () =>
    Array.from(document.scripts)
      .filter((script) => isLate && script.src && !settled.has(script))
      .map((script) => script.src)
      // One that has come may be waiting its turn behind one that has not.
      .filter((url) => !performance.getEntriesByName(url).length);

  /** @param {Element} parent @param {string} name @param {string} [words] */
  const add = (parent, name, words = "") =>
    parent.appendChild(
      Object.assign(document.createElement(name), { textContent: words }),
    );

  const tryAgain = () => {
    // The browser may have kept the bad copy.
    const fresh = Array.from(broken, (url) => fetch(url, { cache: "reload" }));
    const reload = () => location.reload();
    Promise.all(fresh).then(reload, reload);
    setTimeout(reload, 3000);
  };

  const show = () => {
    const [url] = [...broken, ...stalled()];
    // A browser that cannot read our scripts has been told so.
    if (!url || document.documentElement.dataset.lacks) return notice.remove();
    notice.textContent = "";
    add(add(notice, "p"), "strong", WORDS.title);
    add(notice, "p", WORDS.advice.split("{address}").join(url.split("?")[0]));
    add(add(notice, "p"), "button", WORDS.again).addEventListener("click", tryAgain);
    document.body?.prepend(notice);
  };

  /** @param {Event} event */
  const settle = ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    settled.add(target);
    const isOurs =
      target.type === "module" && target.src.includes("_static/minefield/");
    if (isOurs && !ranToTheEnd.has(target.src)) broken.add(target.src);
    show();
  };

  document.addEventListener("load", settle, true);
  document.addEventListener("error", settle, true);
  setTimeout(() => {
    isLate = true;
    show();
  }, PATIENCE);
}
