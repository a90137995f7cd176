/** Actions with which a player writes in the selected cells, from whichever key or button they come. */

import { hasMark, withMark } from "../model/marks.js";
import { COLORS, digitIn, withSquares, type Position, type Square } from "../model/position.js";
import { digitOfFigure } from "../model/shape.js";
import { commit } from "./game.js";
import { announce, flash } from "./messages.js";
import { areFactsCurrent, describeSeen, seenCell, seenMarks, seenSquare, takesMoves } from "./seen.js";
import { changeKeypad } from "./selection.js";
import type { Mode, State } from "./state.js";

/** The changed position, or why there is none. */
type Edit = Position | string;

function apply(state: State, edit: Edit): State {
  if (!takesMoves(state)) return state;
  if (typeof edit === "string") return flash(state, edit);
  const written = commit(state, edit);
  // The clashes are still those of the position before.
  return announce(written, describeSeen({ ...seenCell(written, state.selection.cursor), isClash: false }));
}

const seen = (state: State, cell: number): Square => seenSquare(state.game.position, state.facts, cell);

function withEntry(state: State, digit: number): Edit {
  const cells = state.selection.cells.filter((cell) => !seen(state, cell).given);
  if (cells.length === 0) return "That digit is given, and cannot be changed.";
  const isInAll = cells.every((cell) => seen(state, cell).entry === digit);
  return withSquares(state.game.position, cells, () => ({ entry: isInAll ? 0 : digit }));
}

/** Nothing is refused on facts that are out of date. */
function isRuledOut(state: State, cell: number, digit: number): boolean {
  return !hasMark(state.facts.possible[cell] ?? 0, digit) && areFactsCurrent(state);
}

function whyNoMark(state: State, digit: number): string {
  const { shape } = state.game.position;
  const { given, entry } = seen(state, state.selection.cursor);
  if (given) return "A given takes no pencil marks.";
  if (entry) return "Erase the entry first, to write pencil marks.";
  if (!shape.isClassic) return `Another cell rules out ${shape.symbolOf(digit)} here.`;
  return `There is already ${digit === 8 ? "an" : "a"} ${digit} in this row, column or box.`;
}

function withMarks(state: State, digit: number, mode: "corner" | "centre"): Edit {
  const { position } = state.game;
  const cells = state.selection.cells.filter((cell) => !digitIn(seen(state, cell)) && !isRuledOut(state, cell, digit));
  if (cells.length === 0) return whyNoMark(state, digit);
  const layer = position.isAutomatic ? "erased" : mode;
  const isInAll = cells.every((cell) => hasMark(seen(state, cell)[layer], digit));
  return withSquares(position, cells, (square) => ({ [layer]: withMark(square[layer], digit, !isInAll) }));
}

function showsMark(state: State, cell: number, digit: number): boolean {
  const { corner, centre } = seenMarks(state, cell);
  return hasMark(corner | centre, digit);
}

function withColor(state: State, color: number): Edit {
  const { position } = state.game;
  const digit = state.keypad.colorTarget;
  if (color >= COLORS.length) return "There is no such colour.";
  const cells = state.selection.cells.filter((cell) => digit === 0 || showsMark(state, cell, digit));
  if (cells.length === 0) return `There is no mark ${position.shape.symbolOf(digit)} here to colour.`;
  const colorOf = (square: Square): number | undefined => (digit ? square.tints[digit] : square.color);
  const next = cells.every((cell) => colorOf(seen(state, cell)) === color) ? 0 : color;
  return withSquares(position, cells, (square) =>
    digit ? { tints: { ...square.tints, [digit]: next } } : { color: next },
  );
}

export function write(state: State, digit: number, mode: Mode = state.keypad.mode): State {
  if (mode === "digit") return apply(state, withEntry(state, digit));
  if (mode === "color") return apply(state, withColor(state, digit));
  return apply(state, withMarks(state, digit, mode));
}

/** A press of the keypad writes its digit or, with digit-first entry, chooses it. */
export function pressDigit(state: State, digit: number): State {
  if (!state.settings.isDigitFirst) return write(state, digit);
  return changeKeypad(state, { armed: state.keypad.armed === digit ? 0 : digit });
}

export const writeArmed = (state: State): State => (state.keypad.armed ? write(state, state.keypad.armed) : state);

/** One kind of thing that Erase takes away, and whether a cell shows it. */
interface Erasable {
  readonly isIn: (cell: number) => boolean;
  readonly change: Partial<Square>;
}

function erasables(state: State): Erasable[] {
  const isTinted = (cell: number): boolean =>
    Object.entries(seen(state, cell).tints).some(([digit, color]) => color && showsMark(state, cell, Number(digit)));
  const colors = {
    isIn: (cell: number) => seen(state, cell).color > 0 || isTinted(cell),
    change: { color: 0, tints: {} },
  };
  if (state.keypad.mode === "color") return [colors];
  const entries = { isIn: (cell: number) => seen(state, cell).entry > 0, change: { entry: 0 } };
  const hasRemovals = (cell: number): boolean => {
    const square = seen(state, cell);
    return !digitIn(square) && (square.erased & (state.facts.possible[cell] ?? 0)) !== 0;
  };
  if (state.game.position.isAutomatic) return [entries, { isIn: hasRemovals, change: { erased: 0 } }, colors];
  const hasMarks = (cell: number): boolean => Object.values(seenMarks(state, cell)).some(Boolean);
  return [entries, { isIn: hasMarks, change: { corner: 0, centre: 0 } }, colors];
}

/** Takes away one kind of thing at a time, and only what can be seen: the digits, then the marks, then the colours. */
export function erase(state: State): State {
  for (const { isIn, change } of erasables(state)) {
    const cells = state.selection.cells.filter(isIn);
    if (cells.length)
      return apply(
        state,
        withSquares(state.game.position, cells, () => change),
      );
  }
  return seen(state, state.selection.cursor).given ? apply(state, "That digit is given, and cannot be erased.") : state;
}

/** Where no step can be found, the setter's stored solution still gives one digit. */
export function revealDigit(state: State): State {
  const { position } = state.game;
  const { cursor } = state.selection;
  const digit = digitOfFigure(position.shape.presentation.solution?.[cursor]);
  if (digitIn(seen(state, cursor))) return flash(state, "Select an empty cell first.");
  return apply(
    state,
    digit
      ? withSquares(position, [cursor], () => ({ entry: digit }))
      : "The setter's solution has no digit for that cell.",
  );
}
