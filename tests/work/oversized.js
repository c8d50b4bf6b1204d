// Print the export of a learner who has passed every limit at once.
import {
  LARGEST_FILE,
  MOST_RECORDS,
} from "../../minefield/displays/web/js/work/portable.js";
import { Computer, exported } from "./devices.js";

const computer = new Computer();
const store = await computer.open({ isWorker: true });
computer.close(store);
store.update("task", "pasted", { draft: "x".repeat(LARGEST_FILE + 1) });
for (let n = 0; n < MOST_RECORDS; n++)
  store.update("number", `best ${n}`, { value: n });
for (let n = 0; n < 300; n++) {
  store.update("listing", `unit ${n % 10}`, {
    draft: `${n}`.padEnd(30_000, "é"),
    because: "edit",
  });
}
console.log(JSON.stringify({ LARGEST_FILE, MOST_RECORDS, text: exported(store) }));
