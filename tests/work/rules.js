// The store's rules, one at a time. model.js mixes them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deleteDB, openDB } from "idb";
import {
  readFile,
  takeIn,
  unheld,
  whose,
} from "../../minefield/displays/web/js/work/files.js";
import { LinkedFile } from "../../minefield/displays/web/js/work/linked-file.js";
import {
  fileOf,
  readUntouched,
} from "../../minefield/displays/web/js/work/portable.js";
import * as roster from "../../minefield/displays/web/js/work/roster.js";
import { Computer, codesIn, exported, Handle, imported, YEAR } from "./devices.js";

const sample = (name) => readFileSync(`${process.argv[2]}/${name}.json`, "utf8");
const write = (store, draft, more) => store.update("task", "a", { draft, ...more });
const record = (store) => store.find("task", "a");
const versions = (store) => record(store).history.map(({ code, why }) => [code, why]);
const named = (store, name) =>
  store.move(roster.amending(store.learner.id, () => ({ name })));
const twoDevices = () =>
  Promise.all([YEAR, -YEAR].map((by) => new Computer(by).open()));

/** A computer with a sample's database on it. */
async function computerWith(version) {
  const computer = new Computer();
  const { settings, learners, records } = JSON.parse(sample(`database-${version}`));
  const old = await openDB(computer.name, version, {
    upgrade(database) {
      const table = database.createObjectStore("settings");
      for (const [key, value] of Object.entries(settings)) table.put(value, key);
      const people = database.createObjectStore("learners", { keyPath: "id" });
      for (const learner of learners) people.put(learner);
      const keyPath = ["learner", "kind", "name"];
      const rows = database.createObjectStore("records", { keyPath });
      rows.createIndex("learner", "learner");
      for (const row of records) rows.put(row);
    },
    blocking: () => old.close(),
  });
  return { computer, old, records };
}

for (const version of [1, 2]) {
  test(`a database of version ${version} opens whole`, async () => {
    const { computer, records } = await computerWith(version);
    const store = await computer.open();
    assert.equal(store.learner.name, "Zoë");
    for (const { learner, ...row } of records) {
      const found = store.find(row.kind, row.name, learner);
      assert.deepEqual({ ...found, ...row }, found);
    }
  });
}

test("version 1's only learner, who was never listed, keeps their work", async () => {
  const { computer, old } = await computerWith(1);
  for (const table of old.objectStoreNames) await old.clear(table);
  await old.put("records", {
    learner: "first",
    kind: "task",
    name: "a",
    updated: 1,
    draft: "x",
  });
  await old.put("records", { learner: "first", kind: "task", name: "bad", history: 7 });
  const store = await computer.open();
  assert.deepEqual([store.trouble, codesIn(store.kept())], ["", ["x"]]);
});

test("what a page of version 1 types after the upgrade goes to no other learner", async () => {
  const { computer, old } = await computerWith(1);
  await old.put("learners", { id: "first", name: "Abe" });
  const zoe = (await computer.open()).learner.id;
  for (const learner of [zoe, "first"]) {
    const change = {
      learner,
      kind: "task",
      name: "banner",
      updated: 2e12,
      draft: learner,
    };
    computer.storage.setItem(
      `${computer.name}|${learner}|task|banner`,
      JSON.stringify(change),
    );
  }
  const store = await computer.open();
  const drafts = {};
  for (const { id, name } of store.learners) {
    await store.move(roster.switching(id));
    drafts[name] = store.find("task", "banner")?.draft;
  }
  assert.deepEqual(drafts, { Zoë: zoe, Abe: undefined, "": "first" });
  assert(codesIn(store.kept(zoe)).includes("half_done = 1"));
  assert.deepEqual(Object.keys(computer.storage), []);
});

test("two devices upgraded with the same work agree on what came after it", async () => {
  const [home, school] = [await computerWith(1), await computerWith(1)];
  const [here, there] = [await home.computer.open(), await school.computer.open()];
  await here.update("task", "banner", { draft: "later" });
  await imported(exported(here), there);
  const { draft, clash } = there.find("task", "banner");
  assert.deepEqual([draft, clash], ["later", undefined]);
});

test("an export of version 2 is read, and written again the same", async () => {
  const store = await new Computer(YEAR).open();
  await imported(sample("work-2"), store);
  assert.deepEqual(JSON.parse(exported(store)), JSON.parse(sample("work-2")));
  assert.equal(readUntouched(sample("work-2").replace("Zoë", "Zoe")), undefined);
});

test("later work wins, though its clock is two years behind", async () => {
  const [fast, slow] = await twoDevices();
  await write(fast, "first");
  const first = exported(fast);
  await imported(first, slow);
  await write(slow, "second");
  await imported(exported(slow), fast);
  await imported(first, slow);
  for (const store of [fast, slow]) {
    assert.deepEqual([record(store).draft, record(store).clash], ["second", undefined]);
  }
});

test("when both devices change a task, both are told, until one has looked", async () => {
  const [home, school] = await twoDevices();
  await write(home, "at home", { passed: "at home" });
  await write(school, "at school");
  await imported(exported(home), school);
  await imported(exported(school), home);
  for (const store of [home, school]) {
    const { draft, passed, clash } = record(store);
    assert.deepEqual([draft, passed, clash], ["at school", "at home", true]);
  }
  await home.update("task", "a", { clash: false });
  await imported(exported(home), school);
  assert.equal(record(school).clash, false);
});

test("a touched starter or an opened hint never beats a draft", async () => {
  for (const touch of [{ draft: "starter ", blank: true }, { hints: 2 }]) {
    const [real, touched] = await twoDevices();
    await write(real, "real");
    await touched.update("task", "a", touch);
    const files = [exported(touched), exported(real)];
    for (const [place, store] of [real, touched].entries()) {
      await imported(files[place], store);
      const { draft, blank, clash, hints } = record(store);
      assert.deepEqual(
        [draft, blank, clash, hints],
        ["real", undefined, undefined, touch.hints],
      );
    }
  }
});

test("a version 1 file from a fast clock does not replace a draft", async () => {
  const store = await new Computer().open();
  await write(store, "real");
  const records = [{ kind: "task", name: "a", updated: 3e12, draft: "touched" }];
  await takeIn(
    { learner: "", owners: ["theirs"], records },
    store,
    store.learner.id,
    true,
  );
  assert.deepEqual(
    [record(store).draft, versions(store)],
    ["real", [["touched", "clash"]]],
  );
});

test("typing makes no versions, and checks are counted", async () => {
  const store = await new Computer().open();
  for (const draft of ["x", "xy", "xyz"]) await write(store, draft);
  assert.deepEqual(versions(store), []);
  await write(store, "xyz", { checked: "xyz" });
  await write(store, "ok", { checked: "ok", passed: "ok" });
  assert.deepEqual([record(store).checks, record(store).failures], [2, 1]);
});

test("thirty of each sort are kept, so failures never crowd out a pass", async () => {
  const store = await new Computer().open();
  await write(store, "good", { passed: "good" });
  for (let n = 1; n <= 40; n++) write(store, `${n}`, { checked: `${n}` });
  const kept = Array.from({ length: 30 }, (_, n) => [`${40 - n}`, "checked"]);
  assert.deepEqual(versions(store), [...kept, ["good", "passed"]]);
  for (let n = 0; n < 12; n++) write(store, `${n}`.padEnd(99_000), { because: "edit" });
  assert.equal(versions(store).filter(([code]) => code.length === 99_000).length, 10);
});

test("a file that would be too large gives up old versions before any draft", async () => {
  const store = await new Computer().open();
  for (let n = 0; n < 20; n++)
    await write(store, `${n}`.padEnd(500, "é"), { because: "edit" });
  await store.update("task", "huge", { draft: "x".repeat(20_000) });
  const { text, records, isWhole } = fileOf(store.learner, store.kept(), 10_000);
  assert(!isWhole && Buffer.byteLength(text) <= 10_000);
  assert.deepEqual(
    records.map(({ draft }) => draft),
    [record(store).draft],
  );
  assert.deepEqual(records[0].history[0], record(store).history[0]);
});

test("only a learner's own file, or an unused device, needs no question", async () => {
  const [home, school] = await twoDevices();
  const nameless = readUntouched(exported(home));
  await named(home, "Sam");
  const sams = readUntouched(exported(home));
  assert(whose(sams, home).isSure && whose(sams, school).isSure);
  await named(school, "sam");
  assert.deepEqual(whose(sams, school), { learner: school.learner, isSure: false });
  assert.deepEqual(whose(nameless, school), { isSure: false });
});

test("work counts as unexported until a file holds it", async () => {
  const [home, school] = await twoDevices();
  await write(home, "one");
  await home.update("task", "b", { hints: 1 });
  await imported(exported(home), school);
  assert.deepEqual([unheld(home).length, unheld(school).length], [1, 0]);
  await write(school, "two");
  assert.equal(unheld(school).length, 1);
});

test("a linked file that is damaged or locked is left alone", async () => {
  const store = await new Computer().open();
  const [file, drive] = [new LinkedFile(store), new Handle()];
  await file.link(store.learner.id, drive);
  await write(store, "one");
  const whole = drive.text;
  for (const [text, permission, state] of [
    [whole.slice(0, -9), "granted", "failed"],
    [whole, "prompt", "locked"],
  ]) {
    Object.assign(drive, { text, permission });
    await file.save();
    assert.deepEqual([drive.text, file.status.state], [text, state]);
  }
});

test("a version 1 export, once it is claimed, can be the file that work saves to", async () => {
  const store = await new Computer().open();
  const file = new File([sample("work-1")], "work.json");
  const drive = Object.assign(new Handle(), { getFile: async () => file });
  const read = async () => ({ ...JSON.parse(sample("work-1")), owners: [] });
  const linked = new LinkedFile(store, read);
  await linked.link(store.learner.id, drive);
  assert.equal(linked.status.state, "failed");
  await takeIn(await readFile(file, read), store, store.learner.id, true);
  await linked.save();
  assert.equal(readUntouched(drive.text).records.length, 4);
});

test("a database that is deleted under a page is filled again by its next edit", async () => {
  const computer = new Computer();
  const store = await computer.open();
  await named(store, "Sam");
  await store.update("task", "b", { draft: "earlier" });
  await deleteDB(computer.name);
  await write(store, "later");
  const again = await computer.open();
  assert.deepEqual(
    [again.learner.name, codesIn(again.kept())],
    ["Sam", ["later", "earlier"]],
  );
});

test("a late write does not bring an erased learner back", async () => {
  const computer = new Computer();
  const [one, other] = [await computer.open(), await computer.open()];
  await write(one, "secret");
  await one.move(roster.erasing(one.learner.id), roster.seating(roster.newLearner()));
  await write(other, "late");
  const database = await openDB(computer.name);
  assert.deepEqual(await database.getAll("records"), []);
  assert.deepEqual([other.learners, Object.keys(computer.storage)], [one.learners, []]);
});
