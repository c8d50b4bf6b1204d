// Written by `python -m tools.message_types`. Change the Python, not this.

export type Bridge = {
  editions(): { [key: string]: string };
  learner(): string;
  trouble(): string;
  records(): Array<Record>;
  update(kind: string, name: string, parts: Change): void;
};

export type Change = {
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
  because?: string;
  checked?: string;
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

export type Shown = {
  update?: Update | null;
  talk?: Talk | null;
  html?: string;
  notes?: Array<[number, number]>;
  count: number;
};

export type Site = {
  root(): string;
  unit(): Promise<string>;
  connect(): Promise<(_0: string, _1: string) => string>;
};

export type Talk = {
  text: string;
  prompt: string | null;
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
