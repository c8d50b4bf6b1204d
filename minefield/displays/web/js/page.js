// Brings a lesson to life. Without this script, it is still complete.
import { all } from "./dom.js";
import { enlivenExample } from "./example.js";
import { Exercise } from "./exercise.js";
import { startPage } from "./frame.js";
import { enlivenGame } from "./game.js";
import { Listing } from "./listing.js";
import { enlivenPrediction } from "./prediction.js";

startPage((context) => {
  for (const box of all(document, "[data-exercise]")) new Exercise(box, context);
  for (const box of all(document, ".prediction")) enlivenPrediction(box, context);
  // A task has one editor, the learner's, so an example inside one stays a picture.
  for (const cell of all(document, ".cell:not(.predicted, .task .cell)")) {
    enlivenExample(cell, context);
  }
  for (const box of all(document, ".game")) enlivenGame(box, context);
  for (const box of all(document, ".listing")) new Listing(box, context);
});
