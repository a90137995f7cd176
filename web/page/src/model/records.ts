/** Positions as the engine reads and writes them. */

import type { Position as Parsed } from "ninefold";

import { hasMark } from "./marks.js";
import { BLANK, LONGEST_TITLE, digitIn, hasFullMarks, keptMarks, type Position, type Square } from "./position.js";
import { presentationText } from "./presentation.js";
import { CLASSIC, Shape, digitOfFigure, figureOf } from "./shape.js";

/** The fields of a record that say how far a puzzle has been played. */
interface Progress {
  readonly grid?: string;
  readonly candidates?: string;
}

function lineOf({ squares }: Position, digitOf: (square: Square) => number): string {
  return squares.map((square) => figureOf(digitOf(square))).join("");
}

export const givensLine = (position: Position): string => lineOf(position, ({ given }) => given);

export const entriesLine = (position: Position): string => lineOf(position, ({ entry }) => entry);

/** The player's candidates, unless the marks are only notes. */
export function candidatesLine(position: Position): string | undefined {
  if (!hasFullMarks(position)) return undefined;
  const { digits } = position.shape;
  const places = keptMarks(position).flatMap((marks) => digits.map((digit) => (hasMark(marks, digit) ? digit : 0)));
  return places.map(figureOf).join("");
}

function recordOf(position: Position, progress: Progress): string {
  const { isDoubtful, side, rules, alphabet, presentation } = position.shape;
  // With these two fields, the engine takes the solution for the setter's, and looks for no further rule in the words.
  const presented = position.shape.presentationText
    ? { status: "converted", rules_complete: !isDoubtful, ...presentation }
    : {};
  const puzzle = {
    format: isDoubtful ? 3 : 2,
    puzzle: givensLine(position),
    size: side,
    rules,
    alphabet: alphabet || undefined,
  };
  return JSON.stringify({ ...puzzle, ...presented, ...progress });
}

/** The rules and the givens: a line if that says all, and otherwise a record. */
export function puzzleText(position: Position): string {
  return position.shape.isBare ? givensLine(position) : recordOf(position, {});
}

/** The puzzle with the player's digits, and with the marks if they are full. */
export function positionText(position: Position): string {
  return recordOf(position, { grid: lineOf(position, digitIn), candidates: candidatesLine(position) });
}

/** The givens and the entries of what the engine has parsed. */
export function positionOf(parsed: Parsed, alphabet: string, title: string): Position {
  const isStandard = /^1-\d($|[A-Z])/.test(alphabet);
  const shape = new Shape(
    parsed.size ?? CLASSIC.side,
    parsed.rules,
    isStandard ? "" : alphabet,
    presentationText(parsed),
  );
  const squares = shape.cells.map((cell) => {
    const given = digitOfFigure(parsed.puzzle[cell]);
    const entry = given ? 0 : digitOfFigure(parsed.grid[cell]);
    return { ...BLANK, given, entry };
  });
  return { title: title.slice(0, LONGEST_TITLE), shape, squares, isAutomatic: false, isSetup: false };
}

/** Strikes out each candidate that the filled cells leave `possible`, and that is not among those `kept`. */
export function withRemovals(position: Position, possible: string, kept: string): Position {
  const possibleMarks = position.shape.marksIn(possible);
  const marks = position.shape.marksIn(kept);
  const squares = position.squares.map((square, cell) => {
    const erased = digitIn(square) ? 0 : (possibleMarks[cell] ?? 0) & ~(marks[cell] ?? 0);
    return { ...square, erased };
  });
  return { ...position, squares, isAutomatic: squares.some(({ erased }) => erased) };
}
