/** Puzzles as arrays of numbers, which go to the engine as text and come back in their own shape. */

import { ReadError } from "./errors.js";
import type { PuzzleLike, Shaped } from "./options.js";

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

export function textOf(puzzle: PuzzleLike): string {
  if (typeof puzzle === "string") return puzzle;
  if (!isList(puzzle)) {
    throw new ReadError(`a puzzle is a string or an array of numbers, not ${puzzle === null ? "null" : typeof puzzle}`);
  }
  const items = Array.from<unknown>(puzzle);
  const areRows = items.every((row) => isList(row) && row.length === items.length);
  const cells = areRows ? items.flatMap((row) => Array.from(row as ArrayLike<unknown>)) : items;
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size < 4 || size > 25) {
    throw new ReadError("a puzzle's digits are 81 in an array, or 9 rows of 9, or the same from 4x4 to 25x25");
  }
  const symbol = (cell: unknown, index: number): string => {
    const digit = cell ?? 0;
    if (typeof digit === "number" && digit <= size && SYMBOLS[digit]) return SYMBOLS[digit];
    throw new ReadError(`r${Math.floor(index / size) + 1}c${(index % size) + 1} is not a number from 1 to ${size}, or 0 for a blank`);
  };
  const line = cells.map(symbol).join("");
  // Numbers leave no doubt about the alphabet, and a record says so.
  return size === 9 ? line : JSON.stringify({ format: 2, puzzle: line, size, rules: [] });
}

export const digitsOf = (line: string): number[] => Array.from(line, (symbol) => SYMBOLS.indexOf(symbol));

/** The engine's answer to a puzzle, in the shape that the puzzle had. */
export function shaped<Puzzle extends PuzzleLike>(answer: string, puzzle: Puzzle): Shaped<Puzzle> {
  if (typeof puzzle === "string") return answer as Shaped<Puzzle>;
  const cells = digitsOf(answer.startsWith("{") ? (JSON.parse(answer) as { puzzle: string }).puzzle : answer);
  const size = puzzle.length;
  const row = (_: unknown, index: number): number[] => cells.slice(size * index, size * (index + 1));
  return (size === cells.length ? cells : Array.from({ length: size }, row)) as Shaped<Puzzle>;
}
