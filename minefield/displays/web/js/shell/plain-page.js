// A page with nothing to run has no need of the editor, which is most of page.js.
import { startPage } from "./start.js";

startPage();
