// Computers for the real store to run on: each has its own database, clock and tabs.
import "fake-indexeddb/auto";
import { takeIn } from "../../minefield/displays/web/js/work/files.js";
import {
  fileOf,
  readUntouched,
} from "../../minefield/displays/web/js/work/portable.js";
import { Store } from "../../minefield/displays/web/js/work/store.js";

export const YEAR = 365 * 24 * 60 * 60 * 1000;
let made = 0;

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

export class Computer {
  name = `computer-${made++}`;
  storage = new Storage();
  stores = new Set();
  /** Messages between tabs wait here, so that a test decides how far each lags. */
  post = [];

  constructor(clockError = 0) {
    this.time = 1_790_000_000_000 + clockError;
  }

  async open({ isWorker = false } = {}) {
    const channel = {
      postMessage: (data) => {
        for (const store of this.stores) {
          if (store.device.channel !== channel) this.post.push({ store, data });
        }
      },
    };
    const storage = () => {
      if (isWorker) throw new ReferenceError("localStorage is not defined");
      return this.storage;
    };
    const now = () => this.time++;
    const store = await Store.open({ name: this.name, storage, channel, now });
    this.stores.add(store);
    return store;
  }

  /** From now on, nothing that this tab writes reaches the database. */
  close(store) {
    store.database.exchange = () => new Promise(() => {});
    this.stores.delete(store);
  }

  async deliver(count = this.post.length) {
    for (const { store, data } of this.post.splice(0, count)) {
      if (this.stores.has(store)) await store.device.channel.onmessage({ data });
    }
  }

  /** Let every tab finish writing, and catch up. */
  async rest() {
    for (const store of this.stores) await store.reload([]);
    await this.deliver();
  }
}

/** As much of a FileSystemFileHandle as the course uses. */
export class Handle {
  name = "work.json";
  text = "";
  permission = "granted";

  async queryPermission() {
    return this.permission;
  }
  async getFile() {
    return new File([this.text], this.name);
  }
  async createWritable() {
    let draft = "";
    return {
      write: async (text) => {
        draft += text;
      },
      close: async () => {
        this.text = draft;
      },
    };
  }
}

export const exported = (store) => fileOf(store.learner, store.kept()).text;

export const imported = (text, store) =>
  takeIn(readUntouched(text), store, store.learner.id, true);

/** All the code that a learner can get to, in some records. */
export const codesIn = (records) =>
  records
    .flatMap(({ draft, passed, history }) => [
      draft,
      passed,
      ...history.map((v) => v.code),
    ])
    .filter(Boolean);
