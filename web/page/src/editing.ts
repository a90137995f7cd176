/** The player's edits, from whichever key or button they come. */

import { describeCell, focusCell } from "./board.js";
import { isDrawing } from "./clue-controls.js";
import { eraseClue, typeFigures } from "./clue-editor.js";
import { COLORS, digitIn, squareAt, withBit, withSquares, type Game, type Square } from "./game.js";
import { colorTarget } from "./keypad.js";
import { announce, flash } from "./messages.js";
import { isReading } from "./panel.js";
import { selection, type Mode } from "./selection.js";
import { markOf } from "./shape.js";
import { canTravel, commit, game, startingPosition, travel } from "./store.js";
import { settings } from "./stored/settings.js";
import { isPaused } from "./timer.js";
import { facts, isRuledOut, redraw } from "./view.js";

const MODE_NAMES = { digit: "Digits", corner: "Pencil marks", centre: "Centre marks", color: "Colours" };

/** The changed game, or why there is none. */
type Edit = Game | string;

export function select(index: number, isAdded = false): void {
  selection.cells = isAdded ? [...new Set([...selection.cells, index])] : [index];
  selection.cursor = index;
  redraw();
  focusCell();
}

export function toggleMode(mode: Mode): void {
  selection.mode = selection.mode === mode ? "digit" : mode;
  redraw();
  announce(`${MODE_NAMES[selection.mode]}.`);
}

export function toggleAutomatic(): void {
  if (isPaused()) return redraw();
  commit({ ...game(), isAutomatic: !game().isAutomatic });
  announce(`Automatic candidates ${game().isAutomatic ? "on" : "off"}.`);
}

export function undo(steps: -1 | 1): void {
  if (isPaused()) return;
  const [verb, done] = steps < 0 ? ["undo", "Undone."] : ["redo", "Redone."];
  announce(canTravel(steps) ? done : `There is nothing to ${verb}.`);
  travel(steps);
}

export function restart(): void {
  if (isPaused()) return;
  commit(startingPosition());
  flash("Restarted. Undo brings your work back.");
}

function apply(edit: Edit): void {
  if (isReading() || isPaused()) return;
  if (typeof edit === "string") return flash(edit);
  commit(edit);
  announce(describeCell(edit, { ...facts(), clashes: new Set() }, selection.cursor));
}

const selected = (now: Game, test: (square: Square, index: number) => unknown): number[] =>
  selection.cells.filter((index) => test(squareAt(now, index), index));

/** Givens are typed in reading order, so the selection follows. 0 is a blank. */
export function typeGiven(digit: number): void {
  if (isDrawing()) return typeFigures(String(digit));
  apply(withSquares(game(), [selection.cursor], () => ({ given: digit, entry: 0 })));
  select(Math.min(selection.cursor + 1, game().squares.length - 1));
}

function withEntry(now: Game, digit: number): Edit {
  const cells = selected(now, (square) => !square.given);
  const isThere = cells.every((index) => squareAt(now, index).entry === digit);
  return cells.length ? withSquares(now, cells, () => ({ entry: isThere ? 0 : digit })) : "That digit is given, and cannot be changed.";
}

function withMarks(now: Game, digit: number, mode: "corner" | "centre"): Edit {
  const cells = selected(now, (square, index) => !digitIn(square) && !isRuledOut(index, digit));
  if (cells.length === 0) {
    const { given, entry } = squareAt(now, selection.cursor);
    if (given || entry) return given ? "A given takes no pencil marks." : "Erase the entry first, to write pencil marks.";
    if (!now.shape.isClassic) return `Another cell rules out ${now.shape.symbolOf(digit)} here.`;
    return `There is already ${digit === 8 ? "an" : "a"} ${digit} in this row, column or box.`;
  }
  const layer = now.isAutomatic ? "erased" : mode === "centre" ? "centre" : "written";
  const isInAll = cells.every((index) => squareAt(now, index)[layer] & markOf(digit));
  return withSquares(now, cells, (square) => ({ [layer]: withBit(square[layer], digit, !isInAll) }));
}

function withColor(now: Game, color: number): Edit {
  const digit = colorTarget();
  const hasMark = (square: Square, index: number): unknown =>
    !digitIn(square) && !isRuledOut(index, digit) && markOf(digit) & (now.isAutomatic ? ~square.erased : square.written | square.centre);
  const cells = digit ? selected(now, hasMark) : selection.cells;
  if (color >= COLORS.length) return "There is no such colour.";
  if (cells.length === 0) return `There is no mark ${now.shape.symbolOf(digit)} here to colour.`;
  const colorOf = (square: Square): number | undefined => (digit ? square.tints[digit] : square.color);
  const next = cells.every((index) => colorOf(squareAt(now, index)) === color) ? 0 : color;
  return withSquares(now, cells, (square) => (digit ? { tints: { ...square.tints, [digit]: next } } : { color: next }));
}

export function write(digit: number, mode: Mode = selection.mode): void {
  const now = game();
  if (now.isSetup) return typeGiven(digit);
  apply(mode === "digit" ? withEntry(now, digit) : mode === "color" ? withColor(now, digit) : withMarks(now, digit, mode));
}

/** A press of the keypad. */
export function pressDigit(digit: number): void {
  if (!settings().isDigitFirst || game().isSetup) return write(digit);
  selection.armed = selection.armed === digit ? 0 : digit;
  redraw();
}

/** Takes away one kind of thing at a time: the digit, then the player's changes to the marks, then the colours. */
export function erase(): void {
  if (isDrawing()) return void eraseClue();
  const now = game();
  const marks: Partial<Square> = now.isAutomatic ? { erased: 0 } : { written: 0, centre: 0 };
  const kinds: [(square: Square) => unknown, Partial<Square>][] = [
    [(square) => now.isSetup && square.given, { given: 0 }],
    [(square) => selection.mode !== "color" && square.entry, { entry: 0 }],
    [(square) => selection.mode !== "color" && (now.isAutomatic ? square.erased : square.written | square.centre), marks],
    [(square) => square.color || Object.keys(square.tints).length, { color: 0, tints: {} }],
  ];
  const [, change] = kinds.find(([has]) => selected(now, has).length) ?? [];
  if (change) apply(withSquares(now, selection.cells, () => change));
  else if (squareAt(now, selection.cursor).given) apply("That digit is given, and cannot be erased.");
}
