// A pupil's work on its way to and from a platform, which is scorm-again.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, mock, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Saver } from "../../minefield/displays/web/js/platform/saver.js";
import { Platform } from "../../minefield/displays/web/js/platform/scorm.js";
import {
  packed,
  tagOf,
  unpacked,
} from "../../minefield/displays/web/js/platform/suspended.js";
import { holding } from "../../minefield/displays/web/js/work/files.js";
import { Computer } from "../work/devices.js";

const [library, sample, course] = process.argv.slice(2);
const { Scorm12API } = await import(pathToFileURL(`${library}/esm/scorm12.js`));
const { Scorm2004API } = await import(pathToFileURL(`${library}/esm/scorm2004.js`));
const MODELS = JSON.parse(readFileSync(course, "utf8"));
const POINTS = { a: 1, b: 3, c: 4 };
const NO_HEADING = { passes: [], cutAt: 0 };
mock.timers.enable({ apis: ["setTimeout"] });

/** One pupil's place on a platform. As in Moodle, a commit sends only what has changed. */
class Account {
  held = { work: "", score: "" };
  commits = 0;
  /** "refusing" says that a commit failed, and "silent" says that it went well. */
  network = "up";
  takes = 64_000;
  keeps = 64_000;

  constructor(version = 1.2) {
    this.version = version;
  }

  open() {
    const isOld = this.version === 1.2;
    const api = new (isOld ? Scorm12API : Scorm2004API)({ logLevel: 5 });
    const { score } = isOld ? api.cmi.core : api.cmi;
    api.cmi.suspend_data = this.held.work;
    if (this.held.score) score.raw = this.held.score;
    let sent = { ...this.held };
    const [set, commit] = isOld ? ["LMSSetValue", "LMSCommit"] : ["SetValue", "Commit"];
    const realSet = api[set].bind(api);
    this.refused = [];
    api[set] = (name, value) => {
      if (value.length > this.takes) return "false";
      const answer = realSet(name, value);
      if (answer !== "true") this.refused.push(name);
      return answer;
    };
    api[commit] = () => {
      const now = { work: api.cmi.suspend_data.slice(0, this.keeps), score: score.raw };
      for (const part of this.network === "up" ? ["work", "score"] : []) {
        if (now[part] !== sent[part]) this.held[part] = now[part];
      }
      sent = now;
      this.commits++;
      return String(this.network !== "refusing");
    };
    return api;
  }

  async launch(computer = new Computer(), points = POINTS) {
    const platform = new Platform(this.open(), this.version);
    assert(platform.begin());
    const isReachable = async () => this.network !== "silent";
    const saver = new Saver(platform, await computer.open(), points, isReachable);
    await saver.start();
    await saver.save();
    return saver;
  }
}

const write = ({ store }, name, draft, kind = "task") =>
  store.update(kind, name, { draft });
const pass = ({ store }, name, code = `${name} = 1`) =>
  store.update("task", name, { draft: code, checked: code, passed: code });
const draftOf = ({ store }, name, kind = "task") => store.find(kind, name)?.draft;
const noise = (length) => randomBytes(length).toString("base64url").slice(0, length);
const names = (records) => records.map(({ name }) => name).sort();
async function wait(milliseconds) {
  mock.timers.tick(milliseconds);
  await new Promise(setImmediate);
}

for (const version of [1.2, 2004]) {
  describe(`SCORM ${version}`, () => {
    test("work of any kind, and the score by points, reach a fresh computer", async () => {
      const account = new Account(version);
      const first = await account.launch();
      assert.equal(account.held.score, "");
      await pass(first, "b", "print('Zoë 💣')\n");
      await write(first, "notes.txt", "one\r\ntwo", "a new kind");
      await first.save();
      assert.deepEqual([first.state, account.held.score], ["saved", "37.5"]);
      first.platform.end();
      assert.deepEqual(account.refused, []);

      const second = await account.launch();
      assert.equal(second.store.find("task", "b").passed, "print('Zoë 💣')\n");
      assert.equal(draftOf(second, "notes.txt", "a new kind"), "one\r\ntwo");
      assert.equal(second.score, 37.5);
    });
  });
}

test("a pass is committed at once, and typing at a pause or every ten seconds", async () => {
  const account = new Account();
  const saver = await account.launch();
  await pass(saver, "a");
  await wait(200);
  assert.deepEqual([account.held.score, account.commits], ["12.5", 2]);
  for (let second = 1; second <= 10; second++) {
    await write(saver, "b", `typed ${second}`);
    assert.equal(saver.state, "waiting");
    await wait(1000);
  }
  assert.deepEqual([saver.state, account.commits], ["saved", 3]);
  assert.equal(draftOf(await account.launch(), "b"), "typed 10");
  await write(saver, "b", "the last keys");
  await wait(2500);
  assert.equal(draftOf(await account.launch(), "b"), "the last keys");
});

test("a tab that was left open does not write over another computer's work", async () => {
  const account = new Account();
  const atHome = await account.launch();
  const atSchool = await account.launch();
  await pass(atSchool, "a");
  await atSchool.save();
  await atHome.store.reload();
  await atHome.save();
  assert.equal(draftOf(await account.launch(), "a"), "a = 1");
});

test("a computer that is behind catches up, and one that clashes keeps both", async () => {
  const [account, laptop] = [new Account(), new Computer()];
  const first = await account.launch(laptop);
  await write(first, "a", "old");
  await write(first, "b", "old");
  await first.save();
  await write(first, "b", "never sent");
  const second = await account.launch();
  await write(second, "a", "new");
  await write(second, "b", "new");
  await second.save();

  await account.launch(laptop);
  const { store } = await account.launch();
  const [a, b] = ["a", "b"].map((name) => store.find("task", name));
  assert.deepEqual([a.draft, a.clash], ["new", undefined]);
  assert.deepEqual([b.draft, b.clash, b.history[0].code], ["never sent", true, "new"]);
});

for (const network of ["refusing", "silent"]) {
  test(`a commit that is ${network} is reported, and then made again`, async () => {
    const account = new Account();
    const saver = await account.launch();
    account.network = network;
    await pass(saver, "c");
    await wait(200);
    assert.deepEqual([saver.state, account.held.score], ["failed", ""]);
    account.network = "up";
    await wait(10_000);
    assert.deepEqual([saver.state, account.held.score], ["saved", "50"]);
    assert.equal(draftOf(await account.launch(), "c"), "c = 1");
  });
}

test("a platform that throws is a failed commit", async () => {
  const saver = await new Account().launch();
  mock.method(console, "warn", () => {});
  saver.platform.api.LMSCommit = () => assert.fail("no network");
  await pass(saver, "a");
  await saver.save();
  assert.equal(saver.state, "failed");
});

test("with 4,096 characters, the latest work goes in and the score stays whole", async () => {
  const [account, computer] = [new Account(), new Computer()];
  account.takes = 4096;
  const saver = await account.launch(computer);
  for (const name of "abc") await pass(saver, name, noise(2200));
  await saver.store.update("number", "best", { value: 9 });
  await saver.save();
  assert.deepEqual(names(saver.atRisk), ["a", "b"]);
  assert.deepEqual([saver.state, account.held.score], ["saved", "100"]);
  assert.equal((await computer.open()).kept().length, 4);
  const { store } = saver;
  await store.move(holding(store.kept(), store, store.learner.id));
  assert.deepEqual(saver.atRisk, []);

  const fresh = await account.launch();
  assert.deepEqual(names(fresh.store.kept()), ["best", "c"]);
  assert.deepEqual([fresh.lacksAnswers, account.held.score], [true, "100"]);
});

test("answers come before the game's listing, and one huge answer keeps out no other", async () => {
  const saver = await new Account().launch();
  await write(saver, "small", noise(500));
  await write(saver, "huge", noise(200_000));
  await write(saver, "unit", noise(3400), "listing");
  const { text, leftOut } = packed(saver.store.kept(), NO_HEADING, 4096);
  assert.deepEqual(names(unpacked(text).records), ["small"]);
  assert.deepEqual(names(leftOut), ["huge", "unit"]);
});

test("a platform that cuts work short in secret is found out, and given less", async () => {
  const [account, computer] = [new Account(), new Computer()];
  account.keeps = 4096;
  const first = await account.launch(computer);
  for (const name of "abc") await pass(first, name, noise(2200));
  await first.save();
  const fresh = await account.launch();
  assert.deepEqual([fresh.wasCut, fresh.score], [true, 100]);
  assert.deepEqual(names(fresh.store.kept()), ["c"]);
  const back = await account.launch(computer);
  assert.deepEqual([back.wasCut, back.atRisk.length], [false, 2]);
});

test("what cannot be read is never written over, and its score never lowered", async () => {
  const { text } = packed([], NO_HEADING, 4096);
  const cases = { newer: "minefield-2.x", "cannot be read": `${text.slice(0, -1)}_` };
  for (const [words, work] of Object.entries(cases)) {
    const account = new Account();
    account.held = { work, score: "80" };
    const saver = await account.launch();
    await pass(saver, "a");
    await saver.save();
    assert.match(saver.unreadable, new RegExp(words));
    assert.deepEqual(account.held, { work, score: "80" });
  }
});

test("a launch without the list of tasks keeps the score and the passes", async () => {
  const account = new Account();
  const saver = await account.launch();
  await pass(saver, "c");
  await saver.save();
  await account.launch(new Computer(), {});
  assert.deepEqual(unpacked(account.held.work).passes, [tagOf("c")]);
  assert.equal(account.held.score, "50");
});

test("version 1 is read, and any damage gives its own records or a refusal", () => {
  const text = readFileSync(sample, "utf8").trim();
  const { records, passes } = unpacked(text);
  assert.deepEqual(names(records), ["banner", "best", "centred"]);
  assert.match(records.find(({ name }) => name === "banner").passed, /ZOË/);
  assert.deepEqual(passes, [tagOf("banner")]);
  for (let place = 1; place < text.length; place++) {
    const changed = `${text.slice(0, place)}A${text.slice(place + 1)}`;
    for (const damaged of [text.slice(0, place), changed]) {
      let found;
      try {
        found = unpacked(damaged).records;
      } catch (error) {
        assert.match(error.message, /^Your work on the learning platform/);
        continue;
      }
      assert.deepEqual(found, records.slice(0, found.length));
    }
  }
});

test("a pupil who passes the whole course fits in the larger limit", async (t) => {
  const tasks = Object.keys(MODELS);
  assert.equal(new Set(tasks.map(tagOf)).size, tasks.length);
  const account = new Account();
  const points = Object.fromEntries(tasks.map((name) => [name, 1]));
  const saver = await account.launch(new Computer(), points);
  for (const name of tasks) await pass(saver, name, MODELS[name]);
  await saver.save();
  assert.deepEqual([saver.atRisk, account.held.score], [[], "100"]);
  const heading = { passes: tasks.map(tagOf), cutAt: 0 };
  const few = tasks.length - packed(saver.store.kept(), heading, 4096).leftOut.length;
  t.diagnostic(`${tasks.length} take ${account.held.work.length}; 4,096 hold ${few}`);
});
