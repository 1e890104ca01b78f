// What the C tells of a search, and the board that shows a moment of it. Rows and columns count from 0.
import type { Place } from "../address/place";
import { holds, type Queen, type Scene, squaresOf, type Tone } from "../board/scene";
import type { Square } from "../engine/calls";
import type { t } from "../words/words";

export type Outcome = keyof typeof t.quiz.outcomes;
export type Figure = keyof typeof t.figures;

/** A step, as `demo --trace --json` writes it. */
interface Step {
  event: "start" | "reject" | "place" | "solution" | "remove" | "move" | "decline" | "restart" | "generation" | "quit";
  row?: number;
  column?: number;
  attacker?: Square | null;
  line?: string;
  remaining?: (number[] | null)[];
  from?: number;
  attacks?: number;
  cut?: number;
  mutated_row?: number | null;
}

export interface Member {
  columns: number[];
  fitness: number;
}

export interface Question {
  choices: Outcome[];
  answer: Outcome;
  /** Where the place is part of the question. */
  square?: Square;
}

/** How a search has done, once it has a solution or has ended with none. */
export interface Result {
  kind: "solved" | "stuck" | "gave_up" | "none";
  step: number;
  cost: number;
  unit: Figure;
}

/** One moment of a search. What a method has no use for is left out. */
export interface Frame extends Pick<Scene, "masks" | "pairs" | "numbers" | "best"> {
  step: number;
  last: Step;
  ended: boolean;
  solved: boolean;
  result?: Result;
  sentence: string;
  lesson: string;
  /** What the numbers on and around the board mean; empty while there are none. */
  legend?: string;
  columns: (number | null)[];
  figures: Partial<Record<Figure, number | null>>;
  /** `ran` has a bit for each line that the step ran. `faulty` is the line of a bug. */
  code: { lines: string[]; ran: number; faulty?: number };
  /** A character a square: x is ruled out, and s only just now. */
  marks: string;
  row?: number;
  rowIsEmpty?: boolean;
  /** Outermost first, counting as the code does. `placedAt` is the step of the call's queen. */
  calls?: { call: string; row: number; column?: number; loop?: string; placedAt?: number }[];
  /** Attacking pairs so far: the least and the most of every `stride` steps. */
  chart?: { stride: number; ranges: [least: number, most: number][] };
  population?: Member[];
  /** Those of the fittest. */
  parents?: Member[];
  /** In a quiz: the question that this step has answered, and the next. */
  asked?: Question & { reason: string };
  question?: Question;
}

/** The queens placed during the steps from `first` to `last`, after those that stood before them. */
export interface TreePart {
  /** Past 0, earlier branches are left out. */
  first: number;
  last: number;
  /** A queen is placed on the square, or with none the last one is taken back. */
  changes: [step: number, placed?: Square][];
}

export interface Opened {
  search: number;
  settings: Record<string, number>;
  /** Of a faulty search: the step at which it leaves the right one, or why there is none. */
  parting?: number | "never" | "far";
}

export interface Survey {
  /** The number of the last step, if that was reached. */
  end?: number;
  /** The steps of the first solutions. */
  solutions: number[];
}

export const AIM = { step: 0, solution: 1, earlierSolution: 2, over: 3 } as const;
export type Aim = (typeof AIM)[keyof typeof AIM];
/** As code_language in the C. */
export const CODE = { pseudo: 0, c: 1, python: 2 };

/** A search: the board, a method or a bug, the seed, the start as "4,5,6" and settings as "a=1,b=2". */
export type Recipe = [size: number, board: string, method: string, seed: string, start: string, settings: string];

const TONES: Partial<Record<Step["event"], Tone>> = { reject: "bad", place: "good", decline: "bad", move: "good", quit: "bad" };

/** A faulty search places a queen who is attacked. */
export const toneOf = ({ last }: Frame): Tone => (last.attacker ? "bad" : (TONES[last.event] ?? "plain"));

export function sceneOf({ n: size, queens: fixed, blocks, regions }: Place, frame: Frame): Scene {
  const { marks, last: { event, row, column, attacker, line, from, remaining } } = frame;
  const square: Square | undefined = row === undefined || column === undefined ? undefined : [row, column];
  const queens: Queen[] = [
    ...fixed.map((at): Queen => ({ name: String(at), at, kind: "fixed" })),
    ...frame.columns.flatMap((own, name): Queen[] => (own === null || holds(fixed, [name, own]) ? [] : [{ name, at: [name, own] }])),
  ];
  if (square && ["reject", "remove", "decline"].includes(event) && !holds(fixed, square))
    queens.push({ name: square[0] + (event === "decline" ? size : 0), at: square, kind: "ghost" });
  return {
    size,
    regions,
    queens,
    blocks,
    crosses: squaresOf(marks, size, "x"),
    struck: squaresOf(marks, size, "s"),
    pairs: frame.pairs,
    arrows: attacker && square ? [[attacker, square, line]] : undefined,
    moved: square && from !== undefined && from !== column ? [[square[0], from], square] : undefined,
    row: frame.row === undefined ? undefined : { at: frame.row, empty: frame.rowIsEmpty },
    ring: square && !frame.solved ? { at: square, tone: event === "decline" ? "plain" : toneOf(frame) } : undefined,
    numbers: frame.numbers,
    best: frame.ended ? undefined : frame.best,
    counts: remaining?.map((columns) => columns?.length ?? null),
    masks: frame.masks,
    solved: frame.solved,
  };
}
