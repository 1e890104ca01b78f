// What a board shows. Every screen describes its boards this way.
import type { Rules } from "../address/place";
import type { Pair, Square } from "../engine/calls";

export interface Queen {
  /** A queen that keeps her name glides to her new square. */
  name: string | number;
  at: Square;
  kind?: "fixed" | "attacked" | "ghost";
}

export type Tone = "good" | "bad" | "plain";

export interface Scene {
  size: number;
  /** A letter for each square, in reading order. */
  regions?: string;
  queens: Queen[];
  /** Clues, and the squares that the player has crossed out. */
  blocks?: Square[];
  crossed?: Square[];
  /** Attacked or ruled out; `struck` only just now. */
  crosses?: Square[];
  struck?: Square[];
  /** Squares to draw the eye to. */
  dots?: Square[];
  /** Lines of attack. An arrow runs from the attacker. */
  pairs?: Pair[];
  arrows?: Pair[];
  moved?: Pair;
  row?: { at: number; empty?: boolean };
  ring?: { at: Square; tone: Tone };
  /** The square that was given as an answer. */
  picked?: Square;
  /** By square, in reading order. Those that equal `best` stand out. */
  numbers?: (number | null)[];
  best?: number;
  /** Beside each row. */
  counts?: (number | null)[];
  /** Rows of bits under the board. */
  masks?: { name: string; bits: string }[];
  /** A mirror's line, in degrees from the horizontal, clockwise. */
  mirror?: number;
  solved?: boolean;
}

export const same = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];
export const holds = (squares: Square[], square: Square): boolean => squares.some((other) => same(other, square));

/** A board as src/web reads it: a character a square, then a colon, and the rules' name or the
 * regions' letters. A later list wins a square. */
export function boardText(size: number, lists: Record<string, Square[]>, { rules, regions }: Rules = { rules: "queens", regions: "" }): string {
  const text = Array<string>(size * size).fill(".");
  for (const [character, squares] of Object.entries(lists))
    for (const [row, column] of squares) text[row * size + column] = character;
  return `${text.join("")}:${regions || rules}`;
}

/** The squares that have this character in such a text. */
export function squaresOf(text: string, size: number, character: string): Square[] {
  const squares: Square[] = [];
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1))
    squares.push([Math.floor(at / size), at % size]);
  return squares;
}
