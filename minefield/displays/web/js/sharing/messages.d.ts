// Written by `python -m tools.message_types`. Change the Python, not this.

export type GameEvent = {
  key?: string;
  tap?: [number, number, string];
  tick?: true;
};

export type Opening = {
  remarks: string;
  update: Update | null;
};

export type SharedCalls = {
  start: { keywords: { code: string }; result: Opening };
  send: { keywords: { event: GameEvent }; result: Update };
  download: { keywords: { code: string }; result: string };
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
