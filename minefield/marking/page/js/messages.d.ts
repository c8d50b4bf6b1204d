// Written by `python -m tools.message_types`. Change the Python, not this.

export type Answer = {
  unit: string;
  task: string;
  code: string;
  origin: string;
};

export type Attempt = {
  task: string;
  label: string;
  code: string;
  mark: string;
  text: string;
  printed: string;
};

export type Book = {
  parts: Array<Part>;
  most: number;
  lines: Array<Line>;
  questions: Array<Question>;
  mistakes: Array<Mistake>;
  files: Array<File>;
};

export type CheckingCalls = {
  add_key: { keywords: { filename: string; data: string }; result: null };
  run: { keywords: { answer: Answer }; result: Outcome };
};

export type Choice = {
  chosen: Array<Chosen>;
  refusal: string;
};

export type Choices = {
  lessons: Array<Lesson>;
  roster: Array<Pupil>;
  chosen: Array<string> | null;
  matches: { [key: string]: string };
  given: { [key: string]: number };
};

export type Chosen = {
  place: number;
  trouble: string;
};

export type ClassList = {
  pupils: Array<Pupil>;
  refusal: string;
};

export type Column = {
  task: string;
  title: string;
  points: number;
  is_written: boolean;
  scheme: string;
};

export type Desk = {
  name: string;
  file: string;
  state: string;
  task: string;
  title: string;
  failures: number;
  hints: number;
  quiet: number;
  mistake: string;
};

export type Effort = {
  task: string;
  failures: number;
  hints: number;
};

export type Encoded = {
  path: string;
  data: string;
  trouble: string;
};

export type Facts = {
  id: string;
  is_readable: boolean;
  typed: string;
  owners: Array<string>;
  updated: number;
  effort: Effort | null;
};

export type Fault = {
  task: string;
  advice: string;
  cause: string;
};

export type File = {
  id: string;
  path: string;
  learner: string;
  pupil: string;
  subject: string;
  note: string;
};

export type Lesson = {
  folder: string;
  short: string;
  title: string;
};

export type Line = {
  pupil: Pupil;
  files: Array<string>;
  marks: { [key: string]: string };
  points: { [key: string]: number };
  written: Array<Written>;
  scores: Array<Score>;
  total: Score;
};

export type Marked = {
  row: Row;
  attempts: Array<Attempt>;
};

export type MarkerCalls = {
  choose: { keywords: { paths: Array<string>; sizes: Array<number> }; result: Choice };
  unpack: { keywords: { path: string; data: string; trouble: string }; result: Array<Encoded> };
  read: { keywords: { path: string; data: string; trouble: string; is_live?: boolean }; result: Submission };
  class_list: { keywords: { filename: string; data: string }; result: ClassList };
  add_key: { keywords: { filename: string; data: string }; result: Unlocked };
  mark: { keywords: { submission: Submission; results: Array<unknown> }; result: Marked };
  sum_up: { keywords: { rows: Array<Row>; choices: Choices; quiet: { [key: string]: number } | null }; result: Summary };
  sheet_text: { keywords: { kind: string; rows: Array<Row>; choices: Choices }; result: string };
  feedback_zip: { keywords: { marked: Array<Marked>; choices: Choices }; result: string };
};

export type Mistake = {
  task: string;
  title: string;
  advice: string;
  learners: Array<string>;
};

export type Outcome = {
  passed: boolean;
  advice: string;
  text: string;
  printed: string;
  runaway: string;
  spent: boolean;
  cause: string;
  line: number;
};

export type Part = {
  lesson: Lesson;
  columns: Array<Column>;
  most: number;
  needs_key: boolean;
};

export type Pupil = {
  key: string;
  name: string;
  ids: { [key: string]: string };
  is_listed: boolean;
};

export type Question = {
  subject: string;
  files: Array<string>;
  why: string;
  likely: Array<string>;
};

export type Room = {
  desks: Array<Desk>;
  mistake: Mistake | null;
};

export type Row = {
  file: string;
  marks: { [key: string]: string };
  note: string;
  facts: Facts;
  faults: Array<Fault>;
  written: { [key: string]: string };
  last_fault: Fault | null;
};

export type Score = {
  points: number;
  is_partial: boolean;
};

export type Submission = {
  file: string;
  answers: Array<Answer>;
  note: string;
  facts: Facts;
};

export type Summary = {
  book: Book;
  room: Room | null;
  gradebooks: Array<string>;
};

export type Unlocked = {
  folder: string;
  refusal: string;
};

export type Written = {
  task: string;
  text: string;
  key: string;
};
