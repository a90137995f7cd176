/** What the functions take. Each option means what the command line's flag of that name means. */

import type { ReadError } from "./errors.js";
import type { Cell, Level } from "./results.js";

/** Text in any format that ninefold reads, or the digits in one array or in rows, with 0 or `null` for a blank. */
export type PuzzleLike = string | ArrayLike<number | null> | readonly ArrayLike<number | null>[];

/** A grid in the shape of the puzzle that it comes from: text, an array of numbers, or rows of them. */
export type Shaped<Puzzle> = [Puzzle] extends [string] ? string
  : Puzzle extends string ? string
  : Puzzle extends ArrayLike<number | null> ? number[]
  : number[][];

export type Format =
  | "line" | "grid" | "spaced" | "boxed" | "cells" | "marks" | "sukaku" | "hodoku" | "csv" | "json"
  | "rules" | "iss" | "fpuzzles";

export type Symmetry = "none" | "rotational" | "mirror" | "diagonal" | "quarter-turn";

export interface TimeOptions {
  /** Throw an `UndecidedError` after this many seconds. The default is no limit. */
  timeLimit?: number;
}

/** `"r1c2"`, `[1, 2]` or `{ row: 1, column: 2 }`. */
export type CellLike = string | readonly [number, number] | Cell;

/** A line of the format `rules`, such as `"cage 15 r1c1 r1c2"`, or the same as data. */
export type RuleLike = string | {
  rule: string;
  values?: readonly number[];
  cells?: readonly CellLike[];
  /** For a rule with several groups of cells, such as an arrow's circle and its shaft. */
  groups?: readonly (readonly CellLike[])[];
};

export interface RuleOptions {
  /** Rules to add to those of the puzzle. */
  rules?: string | readonly RuleLike[];
  /** The words of a title, a comment or a field name no rule. Rules that are written as such still count. */
  classic?: boolean;
}

export interface BuildOptions {
  /** A puzzle to add the rules to. The default is an empty grid. */
  givens?: PuzzleLike;
  /** The number of rows of that empty grid. The default is 9. */
  size?: number;
}

export interface SolveOptions extends TimeOptions, RuleOptions {
  /** Take the first solution, without proving that it is the only one. */
  first?: boolean;
}

export interface CountOptions extends TimeOptions, RuleOptions {
  /** Stop at this many. The default is ten million. */
  limit?: number;
}

export interface TechniqueOptions extends TimeOptions, RuleOptions {
  /** Technique ids and group names: these and no others. The default is all. */
  using?: string | readonly string[];
  /** Technique ids and group names to switch off. */
  without?: string | readonly string[];
}

export interface ExplainOptions extends TechniqueOptions {
  /** Leave out the steps that the rest of the solution does not need. */
  essential?: boolean;
}

export interface HintOptions extends TechniqueOptions {
  /** The player's grid so far, givens included. */
  progress?: PuzzleLike;
  /** Every instance of the allowed techniques, even where an easier step exists. */
  all?: boolean;
  /** The steps, in order, that are needed to place one more digit. */
  nextDigit?: boolean;
  /** Work out the candidates afresh, for marks that were never complete. */
  ignoreMarks?: boolean;
}

export interface RateOptions extends TimeOptions, RuleOptions {
  /** Rate the canonical form, so that no relabelled or rotated copy rates differently. */
  canonical?: boolean;
  /** Throw a `LimitError` at the first harder step. The hardest puzzles take many seconds. */
  upTo?: number;
  /** Add the field `effort`. */
  effort?: boolean;
  /** Add the field `explained`. */
  explained?: boolean;
}

export interface MinimizeOptions extends TimeOptions, RuleOptions {
  /** Chooses the order in which the givens are tried; another seed may leave fewer. The default is 0. */
  seed?: number | bigint;
  /** Take a given out only together with its images. */
  symmetry?: Symmetry;
}

export interface SeedOptions {
  /** The same seed and options give the same puzzles as on the command line. The default is a random one. */
  seed?: number | bigint;
  /** Start after this many of the seed's puzzles. */
  skip?: number;
}

export interface GenerateOptions extends SeedOptions, TimeOptions {
  /** The number of rows, from 4 to 25. The default is 9. */
  size?: number;
  /** Further rules, such as `"jigsaw"` or `["diagonal", "anti-king"]`. */
  rules?: string | readonly string[];
  /** Several take turns. */
  level?: Level | readonly Level[];
  /** One rating, or the lowest and the highest, which may be `Infinity`. */
  rating?: number | readonly [number, number];
  /** One effort, as `rate` gives it, or the lowest and the highest. */
  effort?: number | readonly [number, number];
  /** One number of givens, or the fewest and the most. The default is a minimal puzzle. */
  clues?: number | readonly [number, number];
  symmetry?: Symmetry;
  /** The id of a technique without which the easier ones cannot finish the puzzle. */
  needs?: string;
  /** Start where that technique is due. The puzzle is then a `hodoku` line. */
  drill?: boolean;
  /** A grid with `x` on each cell that is to have a given. A digit in it is kept. */
  pattern?: string;
  /** Classic puzzles from which to climb to the `rating`, `level` or number of `clues`. */
  near?: string | readonly PuzzleLike[];
  /** Throw a `LimitError` once this many attempts in a row have failed. The default is a million. */
  budget?: number;
}

export type DrawOptions = RuleOptions & {
  title?: string;
  /** Show the candidates on every board. */
  candidates?: boolean;
  /** Draw the bare grid, with no labels, legend or words. */
  plain?: boolean;
} & (
  | { show?: "position" }
  | ({ show: "hint"; stage?: 1 | 2 | 3 | 4 } & HintOptions)
  | ({ show: "explanation" } & ExplainOptions)
  | ({ show: "sweep" } & TechniqueOptions)
);

export interface ReadOptions extends RuleOptions {
  /** Accept only this format. */
  format?: Format;
  /** The name, or number from 1, of the column of a table that holds the puzzles. */
  column?: string | number;
  /** Takes each bad record, and lets the reading go on. Without it, the first is thrown. */
  onError?: (error: ReadError) => void;
}

/** A picture, such as a canvas's `ImageData`. */
export interface Pixels {
  /** Row by row, with a byte for each channel: grey, grey and alpha, RGB or RGBA. */
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

export interface ScanOptions extends Pick<RuleOptions, "rules"> {
  /** Roughly where the grid is: x and y in pixels, in order around it. */
  corners?: readonly (readonly [number, number])[];
  /** The text of the file's chunk `Sudoku rules`, in which a PNG of ours names its rules. */
  noted?: string;
}
