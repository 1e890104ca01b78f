// What the C of src/web can be asked, and what it answers. Rows and columns count from 0.
import type { Aim, Frame, Opened, Recipe, Survey, TreePart } from "../watch/frame";
import type { gifCalls } from "./gif";

export type Language = "en" | "zh";
export type Square = [row: number, column: number];
/** `line` says how they attack each other, as line_name does in the C. */
export type Pair = [Square, Square, line?: string];

export interface Setting {
  name: string;
  title: string;
  least: number;
  most: number;
  whole: boolean;
}

export interface Method {
  name: string;
  title: string;
  summary: string;
  local: boolean;
  /** Whether it is also written with a stack. */
  twofold: boolean;
  settings: Setting[];
}

export interface Catalog {
  methods: [Method, ...Method[]];
  bugs: { name: string; title: string; mend: string; faultyLine: string; rightLine: string }[];
  /** What can be measured: the methods, after backtracking as the two textbook programs. */
  subjects: { name: string; title: string; local: boolean }[];
}

/** By turn. `squares` are where the first board's queens go. One `repeats` an earlier turn. */
export type Family = { squares: Square[]; sentence: string; lesson: string; repeats: boolean }[];

export interface Board {
  n: number;
  squares: string;
  regions: string;
}

export interface Look {
  /** A character a square: x is attacked. */
  marks: string;
  pairs: { pair: Pair; sentence: string }[];
  pairCount: number;
  solved: boolean;
  sentence: string;
  goal: string;
}

/** A hint names a `square` to fill or to `lift`, or gives the `reason` to cross squares out, as deduction_json does. */
export interface Advice {
  outlook: string;
  hint: string;
  square?: Square;
  lift: boolean;
  reason?: { squares: Square[]; crossed: Square[] };
}

/** Text for the C to read. A file is in the `encoding`, if there is one, unless it is plainly Unicode. */
export interface Source {
  data: string | ArrayBuffer;
  encoding?: string;
}

export interface Fault {
  line?: number | null;
  reason: string;
  message: string;
  size?: number;
  queens?: Square[];
  pair?: Pair;
  row?: number;
}

export interface Verdict {
  verdict: "right" | "wrong" | "unchecked";
  message: string;
  faults: Fault[];
  /** Why it cannot tell. */
  error?: Fault;
  /** How many more faults there are. */
  more?: string;
  /** The bugs that would print the same, each with the N at which to play it, and how sure that is. */
  diagnosis?: { grounds: string; named: boolean; bugs: { name: string; size: number; cause: string }[] };
}

/** As `compare --json` writes it. */
export interface Row {
  method: string;
  size: number;
  runs: number;
  solved: number;
  mean_steps_solved: number | null;
  mean_steps_failed: number | null;
  seconds: number | null;
}

type GifCalls = typeof gifCalls;

/** In a board, Q and x are a problem's queens and blocked squares, and q and b a player's own. */
export interface Calls extends GifCalls {
  catalog(): Catalog;

  watch_open(...recipe: Recipe): Opened;
  watch_close(search: number): void;
  watch_aim(search: number, aim: Aim, step: number): void;
  /** Runs towards the aim for a few milliseconds. */
  watch_run(search: number): { arrived: boolean; step: number; solved: boolean };
  watch_frame(search: number, code: number, stack: boolean, quiz: boolean): Frame;
  watch_tree(search: number): TreePart;
  watch_survey(search: number): Survey;
  /** Reads a first board as `demo --start` does. */
  watch_start(size: number, board: string, text: string): { columns: number[] };

  board_explain(size: number, board: string, row: number, column: number): { arrows: Pair[]; sentence: string };
  board_look(size: number, board: string): Look;
  board_advise(size: number, board: string): Advice;
  board_regions(text: Source): Board;
  /** The nq_clues that can be had at each difficulty, the easiest first. */
  board_puzzle_kinds(size: number, rules: string): { clues: number[][] };
  board_puzzle(size: number, rules: string, clues: number, difficulty: number, seed: number): Board;

  solutions_families(size: number, board: string, symmetric: boolean, skip: number): { skip: number; families: Family[]; more: boolean };
  solutions_count(size: number, board: string, plain: boolean, unique: boolean): { count: string; seconds: number };

  /** A method that does not take this N or these rules has no row, but a reason. */
  compare_row(size: number, rules: string, method: string, seed: string, settings: string, runs: number, all: boolean): { row?: Row; skipped?: string };
  /** `format` is a lab_format. */
  compare_report(format: number, rows: string): { text: string };

  /** A `size` of 0 is the file's own. */
  check_file(file: Source, size: number, board: string, demand: string, total: boolean): Verdict;
}

export interface Request {
  name: keyof Calls;
  values: unknown[];
  language: Language;
}

export type Reply = { done: number } | { error: string } | { value: unknown };
