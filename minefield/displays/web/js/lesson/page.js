// Brings a lesson to life. Without this script, it is still complete.
import { all } from "../shell/dom.js";
import { startPage } from "../shell/start.js";
import { Workspace } from "../workspace/workspace.js";
import { setUpTick } from "./checklist.js";
import { setUpChoice } from "./choice.js";
import { makingEditors } from "./editor.js";
import { setUpExample } from "./example.js";
import { Exercise } from "./exercise.js";
import { setUpGame } from "./game.js";
import { setUpGoal } from "./goal.js";
import { Listing } from "./listing.js";
import { setUpPrediction } from "./prediction.js";
import { noteSolutions, setUpReview } from "./review.js";
import { setUpWritten } from "./written.js";

const BOXES = ".card, .cell, .game, .listing, .review, .workspace";

// Each learner gets the boxes as they were built, so nothing of the last one is left:
// no undo, game, report or open hint.
startPage((context) => {
  let boxes = all(document, BOXES).filter((box) => !box.parentElement?.closest(BOXES));
  const built = boxes.map((box) => box.cloneNode(true));
  let sitting = new AbortController();
  const { store } = context;
  const begin = () =>
    makingEditors(() =>
      setUpBoxes(document, {
        ...context,
        learner: store.learner.id,
        signal: sitting.signal,
      }),
    );
  store.addEventListener("switch", () => {
    sitting.abort();
    sitting = new AbortController();
    boxes = boxes.map((box, place) => {
      const fresh = /** @type {HTMLElement} */ (built[place].cloneNode(true));
      box.replaceWith(fresh);
      return fresh;
    });
    begin();
  });
  begin();
});

/** @param {ParentNode} root @param {import("../shell/context.js").Sitting} context */
function setUpBoxes(root, context) {
  for (const box of all(root, "[data-exercise]")) {
    new Exercise(box, context);
    noteSolutions(box, context);
  }
  for (const box of all(root, "[data-question]")) setUpChoice(box, context);
  for (const box of all(root, "[data-written]")) setUpWritten(box, context);
  for (const label of all(root, "[data-tick]")) setUpTick(label, context);
  for (const box of all(root, "[data-goal]")) setUpGoal(box, context);
  for (const box of all(root, ".prediction")) setUpPrediction(box, context);
  // A task has one editor, the learner's, so an example inside one stays a picture.
  for (const cell of all(root, ".cell:not(.predicted, .task .cell)")) {
    setUpExample(cell, context);
  }
  for (const box of all(root, ".game")) setUpGame(box, context);
  for (const box of all(root, ".listing")) new Listing(box, context);
  for (const box of all(root, ".workspace")) new Workspace(box, context);
  for (const box of all(root, ".review")) setUpReview(box, context, setUpBoxes);
}
