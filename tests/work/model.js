// Two learners use two devices with wrong clocks, each with two tabs and a notebook.
// The model knows only who wrote each piece of code, and where it must still be found.
import assert from "node:assert/strict";
import { whose } from "../../minefield/displays/web/js/work/files.js";
import { LinkedFile } from "../../minefield/displays/web/js/work/linked-file.js";
import { readUntouched } from "../../minefield/displays/web/js/work/portable.js";
import * as roster from "../../minefield/displays/web/js/work/roster.js";
import { Computer, codesIn, exported, Handle, imported, YEAR } from "./devices.js";

// Too few to fill a history, so the bound on it never excuses a loss.
const STEPS = 30;
const PEOPLE = ["A", "B"];
const RECORDS = [
  ["task", "banner"],
  ["task", "banner"],
  ["listing", "centre"],
];
const STARTER = "starter";

class World {
  /** By learner's id: their person, what they wrote, and what must stay whatever they type. */
  accounts = new Map();
  /** Code that its own writer went on typing in, which is the only way that code may go. */
  typedOver = new Set();
  authors = new Map();
  files = [];
  drives = { A: new Handle(), B: new Handle() };
  log = [];

  constructor(seed) {
    this.state = seed;
  }

  below(count) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  async start() {
    this.devices = [new Computer(YEAR), new Computer(-YEAR)];
    const isSwapped = this.below(3) === 0;
    for (const [place, device] of this.devices.entries()) {
      // Sometimes each goes by the name that the other has on the other device.
      const names = place && isSwapped ? ["Kim", "Sam"] : ["Sam", "Kim"];
      const store = await device.open();
      const unused = store.learner.id;
      for (const n of [0, 1]) await this.enrol(store, device, PEOPLE[n], names[n]);
      await store.move(roster.erasing(unused));
      device.tabs = [store, await device.open(), await device.open({ isWorker: true })];
    }
  }

  enrol(store, device, person, name, ...first) {
    const learner = roster.newLearner(name);
    const [written, pinned] = [new Set(), new Set()];
    this.accounts.set(learner.id, { person, device, written, pinned });
    return store.move(
      ...first,
      roster.admitting(learner),
      roster.switching(learner.id),
    );
  }

  idOf(person, store) {
    return store.learners.find(({ id }) => this.accounts.get(id).person === person).id;
  }

  accountOf(store) {
    return this.accounts.get(store.learner.id);
  }

  newCode(store) {
    const account = this.accountOf(store);
    const code = `${account.person} wrote ${this.authors.size}`;
    this.authors.set(code, store);
    account.written.add(code);
    return code;
  }

  pin(store, code) {
    if (code && code !== STARTER) this.accountOf(store).pinned.add(code);
  }

  owed({ written, pinned }) {
    return [...pinned, ...[...written].filter((code) => !this.typedOver.has(code))];
  }

  /** What was owed to a person anywhere, and is in a file, is owed wherever that goes. */
  carry(text, account) {
    const codes = codesIn(readUntouched(text).records);
    const accounts = [...this.accounts.values()];
    for (const code of codes) {
      if (accounts.some(({ pinned }) => pinned.has(code))) account.pinned.add(code);
      else if (code !== STARTER) account.written.add(code);
    }
  }

  expectOnly(person, records, where) {
    for (const code of codesIn(records)) {
      const isTheirs = code === STARTER || code.startsWith(person);
      assert(isTheirs, `"${code}" appears under ${person}, in ${where}`);
    }
  }

  expectAll(account, records, where) {
    const codes = codesIn(records);
    for (const code of this.owed(account)) {
      assert(codes.includes(code), `"${code}" is unreachable in ${where}`);
    }
  }

  async take(text, person, store) {
    const { learner, isSure } = whose(readUntouched(text), store);
    await store.move(roster.switching(isSure ? learner.id : this.idOf(person, store)));
    const before = store.kept();
    const taking = imported(text, store);
    for (const { kind, name, draft } of before) {
      if (store.find(kind, name).draft !== draft) this.pin(store, draft);
    }
    await taking;
    this.carry(text, this.accountOf(store));
  }

  async step() {
    const device = this.pick(this.devices);
    const place = this.below(3);
    const name = this.pick(place === 2 ? IN_A_NOTEBOOK : IN_A_TAB);
    const store = device.tabs[place];
    const key = this.pick(RECORDS);
    this.log.push(
      `${device.name} ${place} ${this.accountOf(store).person} ${name} ${key}`,
    );
    const draft = store.find(...key)?.draft;
    const save = (change) => void store.update(...key, change);
    await ACTIONS[name](this, { device, place, store, key, draft, save });
    if (this.below(2)) await device.deliver(this.below(6));
    if (this.below(8) === 0) device.time -= YEAR / 12;
    for (const tab of device.tabs) {
      this.expectOnly(this.accountOf(tab).person, tab.kept(), "a tab");
    }
  }

  /** Each device has all that it owes; and once they swap files, they agree. */
  async finish() {
    const stores = [];
    for (const device of this.devices) {
      await device.rest();
      stores.push(await device.open());
    }
    for (const person of PEOPLE) {
      for (const store of stores) {
        await store.move(roster.switching(this.idOf(person, store)));
        this.expectOnly(person, store.kept(), "the database");
        this.expectAll(this.accountOf(store), store.kept(), "the database");
      }
      for (const _ of ["both settle any clash", "both agree"]) {
        const texts = stores.map(exported).reverse();
        for (const n of [0, 1]) await this.take(texts[n], person, stores[n]);
      }
      for (const store of stores) {
        for (const owner of stores) {
          this.expectAll(this.accountOf(owner), store.kept(), "the merged work");
        }
      }
      const [here, there] = stores.map((s) =>
        RECORDS.map((key) => s.find(...key)?.draft),
      );
      assert.deepEqual(here, there, "the devices disagree");
    }
  }
}

const replacing =
  (because) =>
  (world, { store, draft, save }) => {
    const code = world.newCode(store);
    const passes = because !== "edit" && world.below(2);
    world.pin(store, draft);
    if (because !== "edit") world.pin(store, code);
    const checked = because === "edit" ? {} : { checked: code };
    save({ draft: code, because, ...checked, ...(passes ? { passed: code } : {}) });
  };

const ACTIONS = {
  type(world, { store, draft, save }) {
    if (world.authors.get(draft) === store) world.typedOver.add(draft);
    save({ draft: world.newCode(store) });
  },
  paste: replacing("edit"),
  puzzle: replacing("puzzle"),
  runCell: replacing("notebook"),
  fail(world, { store, draft, save }) {
    world.pin(store, draft);
    if (draft) save({ checked: draft });
  },
  pass(world, { store, draft, save }) {
    world.pin(store, draft);
    if (draft) save({ checked: draft, passed: draft });
  },
  hint: (_, { save }) => save({ hints: 1 }),
  reset(world, { store, draft, save }) {
    world.pin(store, draft);
    save({ draft: STARTER, blank: true, because: "reset" });
  },
  restore(world, { store, key, draft, save }) {
    const version = world.pick(store.find(...key)?.history ?? []);
    if (!version || version.code === draft) return;
    for (const code of [draft, version.code]) world.pin(store, code);
    save({ draft: version.code, because: "restore" });
  },
  switch: (world, { store }) =>
    store.move(roster.switching(world.pick(store.learners).id)),
  /** The verdict comes after another learner has sat down. */
  async slowCheck(world, turn) {
    const { store, key, draft } = turn;
    const { id } = store.learner;
    world.pin(store, draft);
    await ACTIONS.switch(world, turn);
    if (draft) store.update(...key, { checked: draft, passed: draft }, id);
  },
  async reload(world, turn) {
    const { device, place, store } = turn;
    device.close(store);
    ACTIONS[world.pick(["type", "pass", "reset"])](world, turn);
    device.tabs[place] = await device.open();
  },
  async export(world, { device, store }) {
    await device.rest();
    const [account, text] = [world.accountOf(store), exported(store)];
    world.expectAll(account, readUntouched(text).records, "an export");
    world.files.push([text, account.person]);
  },
  async import(world, { store }) {
    if (world.files.length) await world.take(...world.pick(world.files), store);
  },
  async saveToDrive(world, { device, store }) {
    await device.rest();
    const account = world.accountOf(store);
    const drive = world.drives[account.person];
    const before = drive.text;
    if (before && !store.learner.file) await world.take(before, account.person, store);
    await new LinkedFile(store).link(store.learner.id, drive);
    if (before) world.carry(before, account);
    const { records } = readUntouched(drive.text);
    world.expectOnly(account.person, records, "their file");
    world.expectAll(account, records, "their file");
  },
  /** Their file turns out to have been replaced by the other learner's. */
  async wrongDrive(world, { device, store }) {
    await device.rest();
    const { text } = world.drives[world.accountOf(store).person === "A" ? "B" : "A"];
    if (!text) return;
    const drive = Object.assign(new Handle(), { text });
    const file = new LinkedFile(store);
    await file.link(store.learner.id, drive);
    assert.equal(drive.text, text, "another learner's file was written over");
    await file.link(store.learner.id, undefined);
  },
  async erase(world, { device, store }) {
    const { id, name } = store.learner;
    const { person } = world.accountOf(store);
    await world.enrol(store, device, person, name, roster.erasing(id));
    await device.rest();
    assert.deepEqual((await device.open()).kept(id), [], "erased work is still there");
  },
};
const IN_A_NOTEBOOK = ["runCell"];
const IN_A_TAB = [
  ...Object.keys(ACTIONS).filter((name) => name !== "runCell"),
  ...["type", "type", "type", "type", "pass", "switch", "export", "import", "import"],
];

const count = Number(process.argv[2]);
for (let seed = 1; seed <= count; seed++) {
  const world = new World(Math.imul(seed, 2654435761));
  try {
    await world.start();
    for (let step = 0; step < STEPS; step++) await world.step();
    await world.finish();
  } catch (error) {
    console.error(`${world.log.join("\n")}\nSeed ${seed}: ${error.stack}`);
    process.exit(1);
  }
  globalThis.indexedDB = new IDBFactory();
}
console.log(`${count} sequences held`);
