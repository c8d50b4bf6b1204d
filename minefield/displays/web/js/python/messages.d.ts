// Written by `python -m tools.message_types`. Change the Python, not this.

export type Advice = {
  html: string;
  lines: Array<number>;
  watch: boolean;
};

export type Checked = {
  line: number | null;
  mended: string | null;
  outOfMemory: boolean;
  passed: boolean;
  html: string;
  case: [string, number] | null;
  canSearch: boolean;
};

export type GameEvent = {
  key?: string;
  tap?: [number, number, string];
  tick?: true;
};

export type Listing = {
  code: string;
  fresh: string;
  basis: string;
  changed: Array<number>;
  theirs: Array<number>;
  questions: string;
  switches: string;
};

export type Package = {
  filename: string;
  data: string;
};

export type PageCalls = {
  check: { keywords: { unit: string; task: string; code: string }; result: Checked };
  advise: { keywords: { unit: string; task: string; solutions: boolean }; result: Advice | null };
  check_goal: { keywords: { unit: string; task: string; records: Array<Record> }; result: Checked };
  run: { keywords: { unit: string; place: string; code: string; alone: boolean; records: Array<Record>; files?: { [key: string]: string } | null }; result: Started };
  run_program: { keywords: { unit: string; place: string; code: string; records: Array<Record>; files?: { [key: string]: string } | null }; result: Started };
  reply: { keywords: { place: string; typed: string }; result: Started };
  play: { keywords: { unit: string; place: string; records: Array<Record> }; result: Started };
  send: { keywords: { place: string; event: GameEvent }; result: Played };
  listing: { keywords: { unit: string; records: Array<Record>; fold: boolean }; result: Listing };
  download: { keywords: { unit: string; code: string }; result: string };
  watch: { keywords: { unit: string; task: string; code: string; case: [string, number] | null }; result: Trace };
  watch_program: { keywords: { code: string; files: { [key: string]: string }; typed: Array<string>; seed: string; records: Array<Record> }; result: Watched };
  download_program: { keywords: { title: string; code: string; files: { [key: string]: string } }; result: Package };
  read_export: { keywords: { filename: string; data: string }; result: Work | Refusal };
};

export type Played = {
  picture: string;
  buttons: Array<[string, string]>;
  notes: Array<[number, number]>;
  said: string;
  spoken: string;
  remarks: string;
  isTick: boolean;
  wantsTicks: boolean;
  outOfMemory: boolean;
  saved: { [key: string]: number };
  files: { [key: string]: string };
};

export type Record = {
  draft?: string;
  blank?: boolean;
  basis?: string;
  notebook?: string;
  notebooks?: { [key: string]: string };
  passed?: string | null;
  use?: string;
  value?: number;
  checks?: number;
  failures?: number;
  hints?: number;
  title?: string;
  deleted?: boolean;
  solutions?: number;
  clash?: boolean;
  written?: string;
  descent?: Array<string>;
  history?: Array<Version>;
  kind: string;
  name: string;
  updated: number;
};

export type Refusal = {
  refusal: string;
};

export type Started = {
  line: number | null;
  mended: string | null;
  outOfMemory: boolean;
  html: string;
  notes: Array<[number, number]>;
  saved: { [key: string]: number };
  update: Update | null;
  summary: string;
  talk: Talk | null;
  files: { [key: string]: string };
  written: string;
};

export type Step = {
  line: number;
  words: string;
  variables: Array<number>;
};

export type Talk = {
  text: string;
  prompt: string | null;
};

export type Trace = {
  steps: Array<Step>;
  pictures: Array<string>;
  cutShort: boolean;
  problem: string;
  cases: Array<[[string, number], string]>;
  turningPoint: number;
};

export type Update = {
  picture: string;
  buttons: Array<[string, string]>;
  notes: Array<[number, number]>;
  said: string;
  spoken: string;
  remarks: string;
  isTick: boolean;
  wantsTicks: boolean;
  outOfMemory: boolean;
};

export type Version = {
  code: string;
  why: string;
  order: number;
  time: number;
};

export type Watched = {
  steps: Array<Step>;
  pictures: Array<string>;
  cutShort: boolean;
  problem: string;
  prompt: string | null;
};

export type Work = {
  learner: string;
  owners: Array<string>;
  records: Array<Record>;
  skipped: string;
};
