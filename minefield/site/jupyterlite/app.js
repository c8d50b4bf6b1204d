// All that we ask of JupyterLite's running application.
import { asOld } from "./storage.js";

/**
 * @typedef {{getSource(): string, setSource(text: string): void}} CellText
 *
 * @typedef {object} OpenFile
 * @property {string} path
 * @property {{dirty: boolean, toJSON(): unknown, toString(): string,
 *   getMetadata?(key: "minefield"): {unit?: string} | undefined}} model
 * @property {{type: string, last_modified: string} | null} contentsModel
 * @property {() => Promise<void>} save
 *
 * @typedef {object} Panel one with a notebook has cells and a session
 * @property {OpenFile} [context]
 * @property {{widgets?: {node: HTMLElement, model: {sharedModel: CellText}}[]}} [content]
 * @property {{session?: {kernel?: {clientId: string}}}} [sessionContext]
 *
 * @typedef {object} App
 * @property {{currentWidget: Panel | null, widgets(area: "main"): Iterable<Panel>,
 *   currentChanged: {connect(listener: () => void): void}}} shell
 * @property {{settings: import("./settings.js").Settings, contents: {
 *   defaultDrive: import("./languages.js").Drive,
 *   get(path: string, options: {content: false}): Promise<{last_modified: string}>,
 *   save(path: string, file: object): Promise<unknown>}}} serviceManager
 */

const SET_UP = /^await start\(["'](\w+)/m;
// The first of our magics, on any line; see displays/notebook/cells.py.
const MAGIC = /^[ \t]*%%[ \t]*(check|listing)\b.*\n?/m;

/** @returns {App | undefined} */
const app = () => Reflect.get(window, "jupyterapp");
const panels = () => [...(app()?.shell.widgets("main") ?? [])];

/** JupyterLite shows its application just before it starts it. @param {(app: App) => void} prepare */
export function beforeStart(prepare) {
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(value) {
      Object.defineProperty(window, "jupyterapp", { value, writable: true });
      prepare(value);
    },
  });
}

/** @param {Panel | null | undefined} panel @returns {string} "" if it is no lesson */
function unitOf(panel) {
  const named = panel?.context?.model.getMetadata?.("minefield")?.unit;
  // Version 1 says it only in the first cell.
  const cells = (panel?.content?.widgets ?? []).map((cell) => cell.model?.sharedModel);
  const sources = cells.map((text) => text?.getSource()).join("\n");
  return String(named ?? SET_UP.exec(sources)?.[1] ?? "");
}

export const unitInFront = () => unitOf(app()?.shell.currentWidget);

/** @param {string} client who asked a kernel to run a cell */
export const unitAskedBy = (client) =>
  unitOf(panels().find((p) => p.sessionContext?.session?.kernel?.clientId === client));

/**
 * Of two saves that overlap, one takes the other for a stranger's, and asks which to keep.
 * @param {App["shell"]} shell
 */
export function saveInTurn(shell) {
  shell.currentChanged.connect(() => {
    const context = shell.currentWidget?.context;
    if (!context || Object.hasOwn(context, "save")) return;
    const save = context.save.bind(context);
    let last = Promise.resolve();
    context.save = () => {
      last = last.then(save, save);
      return last;
    };
  });
}

/** Save what has changed, with no question: a file that another tab saved gets a twin. */
export async function saveAll() {
  const contents = app()?.serviceManager.contents;
  for (const { context } of panels()) {
    if (!contents || !context?.model.dirty) continue;
    const { path, model, contentsModel } = context;
    const stored = await contents.get(path, { content: false }).catch(() => undefined);
    const isNewer = stored && stored.last_modified !== contentsModel?.last_modified;
    const file =
      contentsModel?.type === "notebook"
        ? { type: "notebook", format: "json", content: model.toJSON() }
        : { type: "file", format: "text", content: model.toString() };
    await contents.save(isNewer ? asOld(path) : path, file);
  }
}

/** A note from the kernel can ask for new code in its cell; see notebook/notes.py. */
export function refillCells() {
  new MutationObserver(() => {
    for (const note of document.querySelectorAll(".notebook-note[data-new]")) {
      refill(note);
    }
  }).observe(document.body, { childList: true, subtree: true });
}

/** @param {Element} note */
function refill(note) {
  for (const { content, context } of panels()) {
    const cell = content?.widgets?.find(({ node }) => node.contains(note));
    if (!cell) continue;
    const text = cell.model.sharedModel;
    if (text.getSource().replace(MAGIC, "").trim() === note.getAttribute("data-old")) {
      text.setSource(note.getAttribute("data-new") ?? "");
      // Were the tab to close first, the old code would come back looking like an edit.
      context?.save().catch(console.warn);
    }
    note.removeAttribute("data-new");
  }
}
