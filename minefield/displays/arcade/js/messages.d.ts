// Written by `python -m tools.message_types`. Change the Python, not this.

export type Action = {
  do: "key" | "press" | "release" | "tap" | "hold" | "hover" | "scroll" | "command" | "choose" | "point" | "set" | "step" | "tick" | "hide" | "show" | "stored" | "storage_failed";
  seconds?: number;
  key?: string;
  repeat?: boolean;
  button?: string;
  cell?: [number, number] | null;
  down?: number;
  across?: number;
  name?: string;
  id?: string | null;
  pointer?: boolean;
  value?: string;
  by?: number;
  text?: string | null;
  cause?: string;
};

export type Beginning = {
  view: View;
  store: Array<[string, string | null]>;
  tile_sets: { [key: string]: TileSet };
  sound_sets: { [key: string]: SoundSet };
};

export type Button = {
  id: string;
  label: string;
  other?: string;
  tool?: string;
  pressed?: boolean;
};

export type Counter = {
  id: string;
  label: string;
  value: string;
  widest: number;
};

export type Face = {
  mood: string;
  more: Array<string>;
  sides: { [key: string]: string };
};

export type Field = {
  label: string;
  size: [number, number];
  window: [number, number, number, number];
  cursor: [number, number];
  labels: { [key: string]: string };
  cell_label: string;
  cell_size: string | null;
  numbered: boolean;
  follows_mouse: boolean;
  flash: Array<[number, number]>;
  changes?: Array<[number, number, string]>;
  rows?: Array<string>;
  lights?: Array<[number, number, string]>;
  light_labels?: { [key: string]: string };
  odds?: Array<[number, number, number]>;
  odds_label?: string;
};

export type Item = {
  id: string;
  kind: string;
  label: string;
  detail: string;
  group: string;
  tiles: string;
  keys: Array<string>;
  value: string;
  choices: Array<[string, string]>;
  limits: [number, number, number] | null;
};

export type Key = {
  id: string;
  keys: Array<string>;
  codes?: Array<string>;
  label: string;
};

export type Labels = {
  keys: string;
  copy: string;
};

export type PageCalls = {
  begin: { keywords: { records: { [key: string]: string }; languages: Array<string>; address: string }; result: Beginning };
  act: { keywords: { action: Action }; result: Reply };
};

export type Panel = {
  id: string;
  is_dialog: boolean;
  title: string;
  text: Array<string>;
  tables: Array<Table>;
  items: Array<Item>;
  marker: string | null;
  error: string;
};

export type Reply = {
  view: View;
  store: Array<[string, string | null]>;
};

export type SoundSet = {
  name: { [key: string]: string };
  wave: "sine" | "square" | "sawtooth" | "triangle";
  ring: number;
  bell: Array<string>;
  sounds: { [key: string]: Array<[number, number]> };
};

export type Table = {
  caption: string;
  head: Array<string>;
  rows: Array<Array<string>>;
};

export type Tile = {
  paper: string;
  ink: string;
  accent: string;
  raised: boolean;
  text: string;
  art: Array<string>;
};

export type TileSet = {
  name: { [key: string]: string };
  grid: string;
  cursor: string;
  tiles: { [key: string]: Tile };
};

export type View = {
  language: string;
  screen: string;
  rules: string | null;
  title: string;
  level: string;
  longest_level: string;
  tiles: string;
  panel: Panel | null;
  field: Field | null;
  counters: Array<Counter>;
  face: Face | null;
  buttons: Array<Button>;
  keys: Array<Key>;
  words: Labels;
  listens: Array<string>;
  message: string;
  spoken: string;
  sound_set: string;
  sounds: Array<string>;
  music: boolean;
  ticking: boolean;
  quit: boolean;
};
