/** Puzzles as arrays of numbers, which go to the engine as text and come back in their own shape. */

import { ReadError } from "./errors.js";
import type { PuzzleLike, Shaped } from "./inputs.js";

/** The symbol of each digit, with a blank at 0. */
const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
const SMALLEST_SIZE = 4;
const LARGEST_SIZE = 25;
const CLASSIC_SIZE = 9;

/** Whether it is an array or a typed array. */
function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** A puzzle as text that the engine reads. */
export function textOf(puzzle: PuzzleLike): string {
  if (typeof puzzle === "string") return puzzle;
  if (!isList(puzzle)) {
    throw new ReadError(`a puzzle is a string or an array of numbers, not ${puzzle === null ? "null" : typeof puzzle}`);
  }
  const cells = cellsOf(puzzle);
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size < SMALLEST_SIZE || size > LARGEST_SIZE) {
    throw new ReadError("a puzzle's digits are 81 in an array, or 9 rows of 9, or the same from 4x4 to 25x25");
  }
  const line = cells.map((cell, index) => symbolOf(cell, index, size)).join("");
  if (size === CLASSIC_SIZE) return line;
  // The reader would have to guess the alphabet of a bare line, and a record settles it.
  return JSON.stringify({ format: 2, puzzle: line, size, rules: [] });
}

/** The cells in reading order, whether or not they came in rows. */
function cellsOf(puzzle: ArrayLike<unknown>): unknown[] {
  const items = Array.from(puzzle);
  const areRows = items.every((row) => isList(row) && row.length === items.length);
  return areRows ? items.flatMap((row) => Array.from(row as ArrayLike<unknown>)) : items;
}

/** The character for a cell. The index only serves to name a bad one. */
function symbolOf(cell: unknown, index: number, size: number): string {
  const digit = cell ?? 0;
  const symbol = typeof digit === "number" && digit <= size ? SYMBOLS[digit] : undefined;
  if (symbol) return symbol;
  const row = Math.floor(index / size) + 1;
  const column = (index % size) + 1;
  throw new ReadError(`r${row}c${column} is not a number from 1 to ${size}, or 0 for a blank`);
}

/** The digits of a line that the engine wrote, with 0 for a blank. */
export function digitsOf(line: string): number[] {
  return Array.from(line, (symbol) => SYMBOLS.indexOf(symbol));
}

/** The engine's answer to a puzzle, in the shape that the puzzle had. */
export function shaped<Puzzle extends PuzzleLike>(answer: string, puzzle: Puzzle): Shaped<Puzzle> {
  if (typeof puzzle === "string") return answer as Shaped<Puzzle>;
  const isRecord = answer.startsWith("{");
  const cells = digitsOf(isRecord ? (JSON.parse(answer) as { puzzle: string }).puzzle : answer);
  if (puzzle.length === cells.length) return cells as Shaped<Puzzle>;
  const size = puzzle.length;
  const rows = Array.from({ length: size }, (_, row) => cells.slice(size * row, size * (row + 1)));
  return rows as Shaped<Puzzle>;
}
