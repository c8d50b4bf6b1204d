// Written by `python -m tools.message_types`. Change the Python, not this.

export type GameEvent = {
  key?: string;
  tap?: [number, number, string];
  tick?: true;
};

export type Package = {
  filename: string;
  data: string;
};

export type Scene = {
  talk: Talk | null;
  html: string;
  notes: Array<[number, number]>;
  update: Update | null;
};

export type SharedCalls = {
  start: { keywords: { code: string; files: { [key: string]: string } }; result: Scene };
  reply: { keywords: { typed: string }; result: Scene };
  send: { keywords: { event: GameEvent }; result: Update };
  download: { keywords: { code: string; files: { [key: string]: string } }; result: Package };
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
