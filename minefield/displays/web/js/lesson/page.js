// Brings a lesson to life. Without this script, it is still complete.
import { all } from "../shell/dom.js";
import { startPage } from "../shell/start.js";
import { setUpChoice } from "./choice.js";
import { setUpExample } from "./example.js";
import { Exercise } from "./exercise.js";
import { setUpGame } from "./game.js";
import { Listing } from "./listing.js";
import { setUpPrediction } from "./prediction.js";

startPage((context) => {
  for (const box of all(document, "[data-exercise]")) new Exercise(box, context);
  for (const box of all(document, "[data-question]")) setUpChoice(box, context);
  for (const box of all(document, ".prediction")) setUpPrediction(box, context);
  // A task has one editor, the learner's, so an example inside one stays a picture.
  for (const cell of all(document, ".cell:not(.predicted, .task .cell)")) {
    setUpExample(cell, context);
  }
  for (const box of all(document, ".game")) setUpGame(box, context);
  for (const box of all(document, ".listing")) new Listing(box, context);
});
