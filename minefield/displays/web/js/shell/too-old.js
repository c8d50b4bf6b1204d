// Finds what the browser lacks, before any other script runs, and tells the reader.
// It is bundled as ES5, for browsers that can parse nothing else here. browser-support.js reads
// the result, and docs/browsers.md lists the versions that these features imply.
import { tr } from "./words.js";

// A module with an exception tag, and a table of externref. Pyodide has both kinds.
var PYODIDE_IN_SMALL = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 4, 4, 1, 111, 0, 0, 13, 3, 1, 0, 0,
];
var WHY = tr("This browser is too old to run Python, or has that switched off.");
var ADVICE = tr(
  "Update the browser, or try another one. At school, show this to your teacher.",
);

/** @param {string} source */
function parses(source) {
  try {
    new Function(source);
    return true;
  } catch (error) {
    // A host that forbids compiling text says nothing about the browser.
    return !(error instanceof SyntaxError);
  }
}

/** Only a browser with module workers asks for the type, and so meets the error. */
function hasModuleWorkers() {
  var isAsked = false;
  var options = Object.defineProperty({}, "type", {
    get: () => {
      isAsked = true;
      throw new Error("No worker is wanted");
    },
  });
  try {
    new Worker("data:,", options).terminate();
  } catch (_) {
    // Either it asked, or it has no workers at all.
  }
  return isAsked;
}

function runsOurScripts() {
  return (
    parses("class A { #a; static {} }") &&
    "at" in Array.prototype &&
    "HTMLDialogElement" in window &&
    "BroadcastChannel" in window
  );
}

function runsPython() {
  return (
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(PYODIDE_IN_SMALL)) &&
    hasModuleWorkers()
  );
}

/** @param {Element} parent @param {string} name @param {string} [words] */
function add(parent, name, words) {
  var element = parent.appendChild(document.createElement(name));
  element.textContent = words || "";
  return element;
}

/** @param {Element} place @param {string} root @param {string} meaning */
function tell(place, root, meaning) {
  var notice = add(place, "div");
  notice.className = "too-old";
  notice.setAttribute("role", "note");
  add(add(notice, "p"), "strong", WHY);
  add(notice, "p", meaning);
  var link = add(add(notice, "p", `${ADVICE} `), "a", tr("Which browsers work?"));
  link.setAttribute("href", `${root}docs/browsers.html`);
  place.insertBefore(notice, place.firstChild);
  return notice;
}

/** What the lack means on this page. */
function meaningHere() {
  if (document.querySelector(".arcade")) {
    return tr(
      "The arcade cannot start. You can still read its rules, and every lesson.",
    );
  }
  if (document.querySelector(".shared")) return tr("This game cannot be played here.");
  if (document.querySelector(".marking")) {
    return tr("This page cannot mark work. You can still read it, and every lesson.");
  }
  return tr(
    "You can still read every lesson, but you cannot check code or play the games.",
  );
}

/** @param {string} root */
function replaceNotebook(root) {
  // JupyterLite cannot be asked not to start, so the rest of its page becomes hidden
  // text. After window.stop(), Chromium would paint nothing at all.
  document.write("<body><plaintext hidden>");
  var meaning = tr("Notebooks cannot open. You can still read the course.");
  var link = add(
    add(tell(document.body, root, meaning), "p"),
    "a",
    tr("Go to the lessons"),
  );
  link.setAttribute("href", `${root}index.html`);
}

function checkBrowser() {
  var lack = runsOurScripts() ? !runsPython() && "python" : "scripts";
  if (!lack) return;
  var script = document.querySelector("script[src*='minefield/too-old.js']");
  var root = String(script?.getAttribute("src")).split("_static/")[0];
  var article = document.querySelector("article");
  document.documentElement.setAttribute("data-lacks", lack);
  // Only a notebook's page runs this before it has a body.
  if (document.body) tell(article || document.body, root, meaningHere());
  else replaceNotebook(root);
}

checkBrowser();
