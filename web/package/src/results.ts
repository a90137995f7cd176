/** What the functions return. Rows, columns and digits count from 1. Later releases may add fields and statuses. */

import type { NinefoldError } from "./errors.js";

/** The answers to many puzzles, of which some may have none. */
export interface Batch<Value> {
  values: (Value | null)[];
  /** By index, what the call on that one puzzle would have thrown. */
  errors: Map<number, NinefoldError>;
}

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

export interface Cell {
  row: number;
  column: number;
}

export interface Move extends Cell {
  digit: number;
}

interface Board {
  /** The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`. */
  puzzle: string;
  /** The givens and the entries, as a line. */
  grid: string;
  /** A place for each digit of each cell, with `.` for an absent candidate. A filled cell has its one digit. */
  candidates: string;
}

export interface Position extends Board {
  /** The filled cells whose digit is repeated in a row, column or box, or breaks a rule. */
  clashes: Cell[];
  /** These three are absent from a classic 9x9. */
  size?: number;
  /** Each as a line of the format `rules`. */
  rules?: string[];
  layout?: Layout;
}

/** What ninefold's own page needs to show a puzzle's rules. It may change with any release. */
export interface Layout {
  /** The symbols in which it was written, such as `1-6` or `0-9A-F`. */
  alphabet: string;
  /** Such as `6x6 jigsaw`. */
  label: string;
  /** The rules, for players. */
  sentences: string[];
  /** SVG to lie over a grid of thin lines: the thick ones, the shades and the marks, in `currentColor`. Its group `under` belongs behind the digits. */
  overlay: string;
  /** How many cells' widths the overlay reaches beyond each side of the grid, for the clues that stand there. */
  ring: number;
  /** The cells of each of the position's rules. */
  cells: Cell[][];
  /** For each rule that is a cage with a sum, the sets of digits that fit the position. Any other, or one with over 40, has `null`. */
  combinations: (number[][] | null)[];
}

/** Rules and filled cells that no grid can meet together. */
export interface Conflict {
  /** Each as a line of the format `rules`. */
  rules: string[];
  digits: Move[];
  /** Whether the pencil marks are part of it too. */
  marks: boolean;
  /** A clause that names them. */
  message: string;
}

/** A kind of rule besides the classic ones. */
export interface RuleKind {
  id: string;
  /** How a line of the format `rules` writes it. */
  usage: string;
  sentence: string;
  /** A puzzle that has it. */
  example: string;
}

export interface Step {
  /** The technique's permanent id. */
  technique: string;
  placements: Move[];
  eliminations: Move[];
  /** The reasoning, as a teacher would say it. The wording may change. */
  text: string;
  /** For `verify`. */
  proof: unknown[];
}

/** The record of `ninefold deduce --to json`. */
export interface Deduction extends Board {
  format: number;
  status: "solved" | "stuck";
}

/** The record of `ninefold candidates --to json`. */
export interface Narrowed extends Board {
  format: number;
  status: "narrowed";
}

/** What a proper puzzle could each do without. */
export interface Redundant {
  givens: Move[];
  /** Each as a line of the format `rules`. */
  clues: string[];
}

/** The record of `ninefold explain --to json`. `grid` and `candidates` are those after the last step. */
export interface Explanation extends Deduction {
  ambiguous: boolean;
  start: Omit<Board, "puzzle">;
  steps: Step[];
}

/** One report of a sweep. */
export interface Pass {
  title: string;
  candidates: string;
}

/** The record of `ninefold explain --sweep --to json`. */
export interface Sweep extends Deduction {
  passes: Pass[];
}

export interface Mistake extends Move {
  kind: "wrong-entry" | "missing-candidate";
}

/** Filled cells whose removal gives a solution. */
export interface Repair {
  remove: Move[];
  /** Whether it is then the only one. */
  unique: boolean;
}

/** The record of `ninefold hint --to json`. */
export interface Hint {
  format: number;
  puzzle: string;
  status: "hint" | "mistakes" | "solved" | "stuck" | "no-solution" | "multiple-solutions";
  mistakes: Mistake[];
  /** For the first step: where to look, which technique, the pattern, and the move. */
  stages: string[];
  /** The steps that apply once the mistakes are put right. */
  steps: Step[];
  ambiguous?: boolean;
  start?: Omit<Board, "puzzle">;
  /** The player's own position, where there are mistakes or no solution. */
  player?: Omit<Board, "puzzle">;
  /** Each step applies to `start`, rather than after the one before. */
  independent: boolean;
  /** Why there is no solution. */
  message?: string;
  /** Where there is no solution and no mistake can be named. The likeliest come first. */
  repairs?: Repair[];
}

export interface Verified {
  /** The number of steps that were proved. */
  steps: number;
  /** What the record starts from besides the givens, if anything. That was not checked. */
  onTrust?: ("entries" | "marks")[];
}

/** Outside classic 9x9, the three scores are `NaN`. */
export interface Rating {
  /** The rating proper, on the Sudoku Explainer scale. */
  er: number;
  /** The hardest step up to the first placement. */
  ep: number;
  /** The first step. */
  ed: number;
  level: Level;
  /** The id of the hardest technique; a full grid has none. */
  hardest: string | null;
  /** On request: the id of the hardest technique that `explain` uses. */
  explained?: string | null;
  /** On request: a number that grows with the time that people take. */
  effort?: number;
}

export interface Page {
  heading: string;
  paragraphs: string[];
  /** The board and its legend, as SVG without the words. */
  board: string;
}

export interface PuzzleRecord {
  /** The puzzle with any entries and marks, as text that every function takes. */
  puzzle: string;
  /** The line on which it starts. */
  line: number;
  /** The name of the format that it came in. */
  format?: string;
  title: string | null;
  /** The other columns of its table. */
  columns: Record<string, string>;
  /** Something about the reading that the user should check. */
  warning: string | null;
}

export interface Technique {
  id: string;
  name: string;
  group: string;
  summary: string;
}

/** The record of `ninefold scan --to json`, and two more fields. */
export interface Scan {
  format: number;
  status: "sure" | "doubtful" | "unreadable";
  /** The givens, and the same with the entries. An unreadable picture has neither. */
  puzzle: string | null;
  grid: string | null;
  /** If any pencil marks were read. */
  candidates?: string;
  /** The cells to compare with the picture. */
  doubtful: Cell[];
  /** Where the grid is: x and y in pixels, clockwise from its own top left. */
  corners?: [number, number][];
  /** Why it is not sure. */
  message?: string;
  /** The reading, sure or not, as text that every function takes. */
  text: string | null;
  /** The grid alone, upright and flat, as RGBA. It serves ninefold's own page, and may change. */
  straightened: { data: Uint8ClampedArray; width: number; height: number } | null;
}
