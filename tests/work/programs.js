// A learner's own programs and files, on two devices. It prints an export of them.
import assert from "node:assert/strict";
import * as module from "../../minefield/displays/web/js/workspace/programs.js";
import { Computer, codesIn, exported, imported } from "./devices.js";

const { Programs, faultIn, ...limits } = module;

async function device() {
  const store = await new Computer().open();
  return new Programs(store, store.learner.id);
}
const carry = (from, to) => imported(exported(from.store), to.store);
const labels = (programs, deleted) => programs.list(deleted).map(({ label }) => label);

const [home, school] = [await device(), await device()];
const game = home.linked("My game");
home.update(game, { draft: "first" });
home.updateFile(game, "a.txt", { draft: "A", deleted: false });

// A link that is followed before the import makes no second program, and no clash.
assert.equal(school.linked("my GAME"), game);
await carry(home, school);
assert.deepEqual([labels(school), school.find(game).draft], [["My game"], "first"]);
assert.ok(!school.find(game).clash);
assert.deepEqual(school.textsOf(game), { "a.txt": "A" });

// A new title travels, and the link still finds the program.
school.update(game, { title: "Snake" });
await carry(school, home);
assert.deepEqual([labels(home), home.linked("My game")], [["Snake"], game]);

// An older file does not undo a deletion, but work that it had not seen does.
home.update(game, { deleted: true });
await carry(school, home);
assert.deepEqual([labels(home), labels(home, true)], [[], ["Snake"]]);
school.update(game, { draft: "second" });
await carry(school, home);
assert.deepEqual([labels(home), home.find(game).draft], [["Snake"], "second"]);

// Two programs that were given one title stay two.
home.update(home.create("Quiz"), { draft: "one" });
school.update(school.create("Quiz"), { draft: "two" });
await carry(school, home);
assert.deepEqual(labels(home), ["Quiz", "Quiz (2)", "Snake"]);

// A run keeps what it first found, and what the learner typed meanwhile.
home.updateFile(game, "b.txt", { draft: "B", deleted: false });
const report = home.following(game);
report({ "a.txt": "A1", "b.txt": "B" });
home.updateFile(game, "b.txt", { draft: "typed" });
report({ "a.txt": "A2", "b.txt": "B", constructor: "" });
report({ "b.txt": "B", constructor: "" });
assert.deepEqual(home.textsOf(game), { "b.txt": "typed", constructor: "" });
assert.deepEqual(codesIn(home.filesOf(game, true)), ["A2", "A"]);

const names = JSON.parse(process.argv[2]);
const allowed = names.filter((name) => !faultIn(name));
console.log(JSON.stringify({ text: exported(home.store), allowed, ...limits }));
