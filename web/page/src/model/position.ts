/** A puzzle and all that the player has written in it. Whatever follows from the rules is the engine's to say. */

import type { Mistake, Step } from "ninefold";

import { withMark, type Marks } from "./marks.js";
import type { Shape } from "./shape.js";

export interface Square {
  /** 0 for none. */
  readonly given: number;
  /** Under fog, it may lie on a given that the player cannot see yet. */
  readonly entry: number;
  /** The pencil marks that were written by hand, around the cell and in its centre. */
  readonly corner: Marks;
  readonly centre: Marks;
  /** The automatic candidates that were struck out. */
  readonly erased: Marks;
  /** An index into `COLORS`, for the cell and for each digit's mark. */
  readonly color: number;
  readonly tints: Readonly<Record<number, number>>;
}

export interface Position {
  readonly title: string;
  readonly shape: Shape;
  readonly squares: readonly Square[];
  readonly isAutomatic: boolean;
  /** The puzzle is in the editor. */
  readonly isSetup: boolean;
}

export const LONGEST_TITLE = 200;

export const COLORS: readonly string[] = [
  "",
  "yellow",
  "orange",
  "red",
  "pink",
  "purple",
  "blue",
  "teal",
  "green",
  "grey",
];

export const BLANK: Square = { given: 0, entry: 0, corner: 0, centre: 0, erased: 0, color: 0, tints: {} };

export function emptyPosition(shape: Shape): Position {
  return { title: "", shape, squares: shape.cells.map(() => BLANK), isAutomatic: false, isSetup: false };
}

export const digitIn = (square: Square): number => square.given || square.entry;

export const squareAt = (position: Position, cell: number): Square => position.squares[cell] ?? BLANK;

export function withSquares(
  position: Position,
  cells: readonly number[],
  change: (square: Square) => Partial<Square>,
): Position {
  const squares = [...position.squares];
  for (const cell of cells) {
    const square = squareAt(position, cell);
    squares[cell] = { ...square, ...change(square) };
  }
  return { ...position, squares };
}

/** The givens alone. */
export function bare(position: Position): Position {
  return { ...position, squares: position.squares.map(({ given }) => ({ ...BLANK, given })) };
}

/** Whether anything but the givens is written. */
export function hasWork({ squares }: Position): boolean {
  return squares.some(({ entry, corner, centre, erased, color }) => entry || corner || centre || erased || color);
}

/** The same for two positions of one puzzle, whatever they are called and whatever is written in them. */
export function puzzleKey({ shape, squares }: Position): string {
  return [shape.key, ...squares.map(({ given }) => given)].join();
}

/** Players who use both kinds of mark keep a cell's candidates in its centre. */
function handLayer({ squares }: Position): "corner" | "centre" {
  return squares.some((square) => square.centre && !digitIn(square)) ? "centre" : "corner";
}

/** A few notes by hand are reminders, and not a claim that no other digit is possible. */
export function hasFullMarks(position: Position): boolean {
  const layer = handLayer(position);
  return position.isAutomatic || position.squares.every((square) => digitIn(square) || square[layer]);
}

/** For each cell, the digits that the player's marks still allow. */
export function keptMarks(position: Position): Marks[] {
  const { allMarks } = position.shape;
  const layer = handLayer(position);
  return position.squares.map((square) => {
    if (digitIn(square)) return allMarks;
    return position.isAutomatic ? allMarks & ~square.erased : square[layer];
  });
}

/** Keeps or removes a candidate, in whichever marks stand for the candidates. */
function withCandidate(position: Position, cell: number, digit: number, isKept: boolean): Position {
  if (position.isAutomatic)
    return withSquares(position, [cell], ({ erased }) => ({ erased: withMark(erased, digit, !isKept) }));
  const layer = handLayer(position);
  return withSquares(position, [cell], (square) => ({ [layer]: withMark(square[layer], digit, isKept) }));
}

export function withStep(position: Position, step: Step): Position {
  const { shape } = position;
  let next = position;
  for (const move of step.eliminations) next = withCandidate(next, shape.indexOf(move), move.digit, false);
  for (const move of step.placements) next = withSquares(next, [shape.indexOf(move)], () => ({ entry: move.digit }));
  return next;
}

export function withoutMistake(position: Position, mistake: Mistake): Position {
  const cell = position.shape.indexOf(mistake);
  if (mistake.kind === "wrong-entry") return withSquares(position, [cell], () => ({ entry: 0 }));
  return withCandidate(position, cell, mistake.digit, true);
}
