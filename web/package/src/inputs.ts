/** The forms in which the functions take puzzles, rules and pictures. */

/** Text in any format that ninefold reads, or the digits in one array or in rows, with 0 or `null` for a blank. */
export type PuzzleLike = string | ArrayLike<number | null> | readonly ArrayLike<number | null>[];

/** A grid in the shape of the puzzle that it comes from: text, an array of numbers, or rows of them. */
export type Shaped<Puzzle> = [Puzzle] extends [string] ? string
  : Puzzle extends string ? string
  : Puzzle extends ArrayLike<number | null> ? number[]
  : number[][];

/** `"r1c2"`, `[1, 2]` or `{ row: 1, column: 2 }`. */
export type CellLike = string | readonly [number, number] | { row: number; column: number };

/** A line of the format `rules`, such as `"cage 15 r1c1 r1c2"`, or the same as data. */
export type RuleLike = string | {
  rule: string;
  values?: readonly number[];
  cells?: readonly CellLike[];
  /** For a rule with several groups of cells, such as an arrow's circle and its shaft. */
  groups?: readonly (readonly CellLike[])[];
};

/** How much a hint gives away. */
export type Stage = 1 | 2 | 3 | 4;

/** A picture, such as a canvas's `ImageData`. */
export interface Pixels {
  /** Row by row, with a byte for each channel: grey, grey and alpha, RGB or RGBA. */
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

/** The x and y of each corner of a grid in a picture. */
export type Corners = readonly (readonly [number, number])[];
