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
  passed: boolean;
  text: string;
  printed: string;
};

export type CheckingCalls = {
  run: { keywords: { answer: Answer }; result: Outcome };
};

export type Choice = {
  chosen: Array<Chosen>;
  refusal: string;
};

export type Chosen = {
  place: number;
  trouble: string;
};

export type Column = {
  task: string;
  unit: string;
};

export type Encoded = {
  path: string;
  data: string;
  trouble: string;
};

export type Marked = {
  row: Row;
  passes: number;
  attempts: Array<Attempt>;
};

export type MarkerCalls = {
  choose: { keywords: { paths: Array<string>; sizes: Array<number> }; result: Choice };
  unpack: { keywords: { path: string; data: string; trouble: string }; result: Array<Encoded> };
  read: { keywords: { path: string; data: string; trouble: string }; result: Submission };
  mark: { keywords: { submission: Submission; results: Array<unknown> }; result: Marked };
  sum_up: { keywords: { rows: Array<Row> }; result: Summary };
};

export type Mistake = {
  task: string;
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
};

export type Row = {
  file: string;
  learner: string;
  marks: { [key: string]: string };
  advice: { [key: string]: string };
  note: string;
};

export type Submission = {
  file: string;
  learner: string;
  answers: Array<Answer>;
  note: string;
};

export type Summary = {
  order: Array<number>;
  columns: Array<Column>;
  mistakes: Array<Mistake>;
  csv: string;
};
