/** Actions with which the player checks and corrects what was read from a picture. */

import { hasMark, withMark } from "../model/marks.js";
import { digitIn, squareAt, withSquares, type Position, type Square } from "../model/position.js";
import { changeDialog, dialogOf } from "./dialogs.js";
import type { PictureDialog, Point, Reading, State } from "./state.js";

/** The reading with the player's corrections. */
export function corrected({ position }: Reading, corrections: PictureDialog["corrections"]): Position {
  return { ...position, squares: position.squares.map((square, cell) => corrections[cell] ?? square) };
}

/** Of some cells, those that the player has not looked at. */
export function unconfirmed(cells: readonly number[], { corrections }: PictureDialog): number[] {
  return cells.filter((cell) => !(cell in corrections));
}

/** Marks that may be misread go, unless the player has confirmed them. A hint would blame the player for them. */
export function positionToPlay(dialog: PictureDialog, reading: Reading): Position {
  const unsure = unconfirmed(reading.doubtfulMarks, dialog);
  return withSquares(corrected(reading, dialog.corrections), unsure, () => ({ corner: 0 }));
}

export function showReading(state: State, dialog: PictureDialog, reading: Reading): State {
  const [cursor = 0] = unconfirmed(reading.doubtful, dialog);
  return { ...state, dialog: { ...dialog, reading, cursor, isOutlining: false } };
}

/** Changes the cell at the cursor. If it was doubtful and is now done with, the next doubtful one follows. */
function correct(state: State, change: (square: Square) => Partial<Square>, isDone: boolean): State {
  const dialog = dialogOf(state, "picture");
  if (!dialog?.reading) return state;
  const { reading, cursor } = dialog;
  const square = squareAt(corrected(reading, dialog.corrections), cursor);
  const corrections = { ...dialog.corrections, [cursor]: { ...square, ...change(square) } };
  const doubtful = unconfirmed(reading.doubtful, dialog);
  const next = isDone && doubtful.includes(cursor) ? doubtful.find((cell) => cell !== cursor) : undefined;
  return changeDialog(state, "picture", { corrections, cursor: next ?? cursor });
}

/** A digit in a blank cell is a given, until the player says otherwise. 0 empties the cell. */
export function correctDigit(state: State, digit: number): State {
  if (digit === 0) return correct(state, () => ({ given: 0, entry: 0, corner: 0 }), true);
  if (!dialogOf(state, "picture")?.isMarking)
    return correct(state, ({ entry }) => (entry ? { entry: digit } : { given: digit }), true);
  return correct(
    state,
    ({ corner }) => ({ given: 0, entry: 0, corner: withMark(corner, digit, !hasMark(corner, digit)) }),
    false,
  );
}

export const confirmCell = (state: State): State => correct(state, () => ({}), true);

/** A given becomes the player's own digit, and the other way round. */
export function toggleGiven(state: State): State {
  return correct(
    state,
    (square) => (square.given ? { given: 0, entry: square.given } : { given: digitIn(square), entry: 0 }),
    false,
  );
}

export function moveCorner(state: State, index: number, [x, y]: Point): State {
  const inside = (share: number): number => Math.min(1, Math.max(0, share));
  const corners = dialogOf(state, "picture")?.corners.with(index, [inside(x), inside(y)]);
  return changeDialog(state, "picture", { corners });
}
