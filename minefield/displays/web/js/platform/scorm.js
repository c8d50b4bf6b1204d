// The platform's side of SCORM, with 1.2 and 2004 under one set of names.

/** @typedef {Record<string, (...given: string[]) => unknown>} Api */

const VERSIONS = {
  1.2: {
    object: "API",
    calls: {
      begin: "LMSInitialize",
      get: "LMSGetValue",
      set: "LMSSetValue",
      commit: "LMSCommit",
      end: "LMSFinish",
    },
    id: "cmi.core.student_id",
    name: "cmi.core.student_name",
    mode: "cmi.core.lesson_mode",
    status: "cmi.core.lesson_status",
    exit: "cmi.core.exit",
    place: "cmi.core.lesson_location",
    score: "cmi.core.score",
    time: "cmi.core.session_time",
    /** @param {number[]} parts hours, minutes and seconds */
    span: (parts) => parts.map((part) => `${part}`.padStart(2, "0")).join(":"),
  },
  2004: {
    object: "API_1484_11",
    calls: {
      begin: "Initialize",
      get: "GetValue",
      set: "SetValue",
      commit: "Commit",
      end: "Terminate",
    },
    id: "cmi.learner_id",
    name: "cmi.learner_name",
    mode: "cmi.mode",
    status: "cmi.completion_status",
    exit: "cmi.exit",
    place: "cmi.location",
    score: "cmi.score",
    time: "cmi.session_time",
    /** @param {number[]} parts */
    span: ([hours, minutes, seconds]) => `PT${hours}H${minutes}M${seconds}S`,
  },
};
const WORK = "cmi.suspend_data";

/** @typedef {keyof typeof VERSIONS} Version */

/**
 * Look in the windows above this one, and then in those above its opener.
 * @param {Version} version
 * @returns {Api | undefined}
 */
export function findApi(version) {
  /** @type {Window[]} */
  const windows = [];
  for (let above of [window, window.top?.opener]) {
    for (; above && !windows.includes(above); above = above.parent) windows.push(above);
  }
  for (const above of windows) {
    try {
      const api = Reflect.get(above, VERSIONS[version].object);
      if (api) return api;
    } catch {
      // That window is another site's.
    }
  }
  return undefined;
}

export class Platform {
  #began = Date.now();

  /** @param {Api} api @param {Version} version */
  constructor(api, version) {
    this.api = api;
    this.words = VERSIONS[version];
  }

  /** @returns whether the platform agreed */
  begin() {
    if (this.#call("begin", "") !== "true") return false;
    // A platform takes a completed course for finished, and starts the next visit empty.
    this.#set(this.words.status, "incomplete");
    this.#set(this.words.exit, "suspend");
    return true;
  }

  get pupil() {
    // The standard's form is "Last, First", and 2004 may put a language before it.
    const name = this.#get(this.words.name).replace(/^\{lang=[^}]*\}/, "");
    const [last, ...first] = name.split(",").map((part) => part.trim());
    return { id: this.#get(this.words.id), name: [...first, last].join(" ").trim() };
  }

  get isPreview() {
    return ["browse", "review"].includes(this.#get(this.words.mode));
  }

  get place() {
    return this.#get(this.words.place);
  }

  set place(place) {
    this.#set(this.words.place, place);
  }

  get work() {
    return this.#get(WORK);
  }

  /** @param {string} text @returns whether the platform now has all of it */
  offerWork(text) {
    return this.#set(WORK, text) && this.work === text;
  }

  /** Out of 100. */
  get score() {
    return Number(this.#get(`${this.words.score}.raw`)) || 0;
  }

  /** @param {number} score out of 100 @returns whether the platform took it */
  offerScore(score) {
    const { score: name } = this.words;
    this.#set(`${name}.min`, "0");
    this.#set(`${name}.max`, "100");
    if (this.words === VERSIONS[2004]) {
      this.#set(`${name}.scaled`, (score / 100).toFixed(4));
    }
    return this.#set(`${name}.raw`, `${Number(score.toFixed(2))}`);
  }

  commit() {
    return this.#call("commit", "") === "true";
  }

  end() {
    const seconds = Math.max(0, Math.round((Date.now() - this.#began) / 1000));
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    this.#set(this.words.time, this.words.span(parts.map(Math.floor)));
    this.#call("end", "");
  }

  /** @param {string} name */
  #get(name) {
    return this.#call("get", name);
  }

  /** @param {string} name @param {string} value */
  #set(name, value) {
    return this.#call("set", name, value) === "true";
  }

  /**
   * Some platforms answer with a boolean, and some throw when the network is down.
   * @param {keyof typeof this.words.calls} name
   * @param {string[]} given
   */
  #call(name, ...given) {
    try {
      return String(this.api[this.words.calls[name]](...given) ?? "");
    } catch (error) {
      console.warn(error);
      return "";
    }
  }
}
