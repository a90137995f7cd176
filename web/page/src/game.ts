/** What the player has written, and the edits to it. Whatever follows from the rules is the engine's to say. */

import type { Position, Step } from "ninefold";

import { CLASSIC, digitsOf, figureOf, markOf, shapeOf, type Marks, type Shape } from "./shape.js";

export interface Square {
  /** 0 for none. */
  readonly given: number;
  readonly entry: number;
  /** The pencil marks that were written by hand, around the cell and in its centre. */
  readonly written: Marks;
  readonly centre: Marks;
  /** The automatic candidates that were struck out. */
  readonly erased: Marks;
  /** An index into `COLORS`, for the cell and for each digit's mark. */
  readonly color: number;
  readonly tints: Readonly<Record<number, number>>;
}

export interface Game {
  readonly title: string;
  readonly shape: Shape;
  readonly squares: readonly Square[];
  readonly isAutomatic: boolean;
  /** The givens are still being typed. */
  readonly isSetup: boolean;
}

export const COLORS = ["", "yellow", "orange", "red", "pink", "purple", "blue", "teal", "green", "grey"];

export const BLANK: Square = { given: 0, entry: 0, written: 0, centre: 0, erased: 0, color: 0, tints: {} };

export const emptyGame = (shape: Shape): Game => ({ title: "", shape, squares: shape.cells.map(() => BLANK), isAutomatic: false, isSetup: true });
export const EMPTY_GAME = emptyGame(CLASSIC);

export const digitIn = (square: Square): number => square.given || square.entry;
export const squareAt = (game: Game, index: number): Square => game.squares[index] ?? BLANK;
export const emptyCells = (game: Game): number => game.squares.filter((square) => !digitIn(square)).length;

const figures = (digits: number[]): string => digits.map(figureOf).join("");

/** A puzzle for the engine: its line alone if that says all, and otherwise a record. */
export function puzzleText({ isBare, isDoubtful, side, rules, alphabet, presentation, presentationText }: Shape, puzzle: string, progress = {}): string {
  if (isBare) return puzzle;
  // With these two fields, the engine takes the solution for the setter's, and looks for no further rule in the words.
  const presented = presentationText ? { status: "converted", rules_complete: !isDoubtful, ...presentation } : {};
  return JSON.stringify({ format: isDoubtful ? 3 : 2, puzzle, size: side, rules, alphabet: alphabet || undefined, ...presented, ...progress });
}

export const givensLine = (game: Game): string => puzzleText(game.shape, figures(game.squares.map((square) => square.given)));
export const gridFigures = (game: Game): string => figures(game.squares.map(digitIn));

/** The filled cells, without marks. Only entries clear fog, so under it they are kept apart from the givens. */
export function gridLine(game: Game): string {
  const { shape, squares } = game;
  const grid = gridFigures(game);
  return shape.presentation.fog ? puzzleText(shape, figures(squares.map((square) => square.given)), { grid }) : puzzleText(shape, grid);
}

/** The marks of each cell in one of the engine's `candidates` strings. */
export function marksIn({ cells, digits, side }: Shape, candidates: string): Marks[] {
  const has = (index: number, digit: number): boolean => candidates[side * index + digit - 1] !== ".";
  return cells.map((index) => digits.reduce((marks, digit) => (has(index, digit) ? marks | markOf(digit) : marks), 0));
}

/** `plain` is the position of its filled cells alone, so that its own removals can be told. */
export function gameOf(title: string, position: Position, plain: Position): Game {
  const shape = shapeOf(position);
  const [marks, possible] = [marksIn(shape, position.candidates), marksIn(shape, plain.candidates)];
  const squares = shape.cells.map((index) => {
    const given = parseInt(position.puzzle[index] ?? "", 36) || 0;
    const entry = given ? 0 : parseInt(position.grid[index] ?? "", 36) || 0;
    return { ...BLANK, given, entry, erased: (possible[index] ?? 0) & ~(marks[index] ?? 0) };
  });
  return { title, shape, squares, isAutomatic: squares.some((square) => square.erased), isSetup: false };
}

/** Players who use both kinds of mark keep a cell's candidates in its centre. */
function handLayer(game: Game): "written" | "centre" {
  return game.squares.some((square) => square.centre && !digitIn(square)) ? "centre" : "written";
}

/** A few notes by hand are reminders, and not a claim that no other digit is possible. */
export function hasFullMarks(game: Game): boolean {
  const layer = handLayer(game);
  return game.isAutomatic || game.squares.every((square) => digitIn(square) || square[layer]);
}

/** The position for the engine: a HoDoKu line if that says all, and otherwise a record. */
export function positionLine(game: Game): string {
  const [layer, { shape, squares }] = [handLayer(game), game];
  const goneFrom = (square: Square): Marks => (digitIn(square) ? 0 : game.isAutomatic ? square.erased : ~square[layer]);
  if (!shape.isBare) {
    const places = (square: Square): number[] => shape.digits.map((digit) => (goneFrom(square) & markOf(digit) ? 0 : digit));
    const progress = { grid: gridFigures(game), candidates: hasFullMarks(game) ? figures(squares.flatMap(places)) : undefined };
    return puzzleText(shape, figures(squares.map((square) => square.given)), progress);
  }
  const grid = squares.map((square) => square.given || (square.entry ? `+${square.entry}` : "."));
  const removed = (square: Square, index: number): string[] => {
    const { row, column } = game.shape.cellAt(index);
    return digitsOf(shape, goneFrom(square)).map((digit) => `${digit}${row}${column}`);
  };
  return `:0000:x:${grid.join("")}:${hasFullMarks(game) ? game.squares.flatMap(removed).join(" ") : ""}:::`;
}

export function withSquares(game: Game, indexes: readonly number[], change: (square: Square) => Partial<Square>): Game {
  return { ...game, squares: game.squares.map((square, at) => (indexes.includes(at) ? { ...square, ...change(square) } : square)) };
}

export const withBit = (marks: Marks, digit: number, isOn: boolean): Marks => (isOn ? marks | markOf(digit) : marks & ~markOf(digit));

/** Keeps or removes a candidate, in whichever marks stand for the candidates. */
export function withCandidate(game: Game, index: number, digit: number, isKept: boolean): Game {
  const layer = game.isAutomatic ? "erased" : handLayer(game);
  return withSquares(game, [index], (square) => ({ [layer]: withBit(square[layer], digit, isKept !== game.isAutomatic) }));
}

export function withStep(game: Game, step: Step): Game {
  let next = game;
  for (const move of step.eliminations) next = withCandidate(next, game.shape.indexOf(move), move.digit, false);
  // A step can place a given that lies under fog.
  for (const move of step.placements) next = withSquares(next, [game.shape.indexOf(move)], ({ given }) => ({ entry: given ? 0 : move.digit }));
  return next;
}

export function bare(game: Game): Game {
  return { ...game, squares: game.squares.map(({ given }) => ({ ...BLANK, given })) };
}
