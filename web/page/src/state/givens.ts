/** Actions that take a puzzle into the editor and out of it, and type its givens and its details. */

import { setPosition } from "../model/game.js";
import { LONGEST_TITLE, squareAt, withSquares } from "../model/position.js";
import { changeGame, commit } from "./game.js";
import { announce, flash, notify } from "./messages.js";
import { describeCell } from "./seen.js";
import type { DetailsDialog, State } from "./state.js";

/** The player's work stays. A setter's drawings would not follow the changes, so the editor draws the rules itself. */
export function startEditing(state: State): State {
  const { position } = state.game;
  const { author, description, drawings } = position.shape.presentation;
  const { isDoubtful, hasFog } = position.shape;
  const shape = position.shape.withPresentation({ author, description: isDoubtful ? undefined : description });
  const withoutHidden = withSquares(position, shape.cells, ({ given, entry }) => ({ entry: given ? 0 : entry }));
  const editing = commit(changeGame(state, { isPaused: false }), { ...withoutHidden, shape, isSetup: true });
  const onBoard = { ...editing, dialog: null, selection: { ...state.selection, takesFocus: true } };
  if (!isDoubtful && !hasFog && !drawings) return announce(onBoard, "Type the givens.");
  return notify(
    onBoard,
    "The editor has only the rules that were read, without the setter's drawings or fog. Undo brings those back.",
  );
}

export function startPlaying(state: State): State {
  const playing = commit(state, { ...state.game.position, isSetup: false });
  // A drill whose puzzle was changed is over.
  return announce(
    setPosition(playing.game) ? playing : changeGame(playing, { drill: undefined }),
    "The puzzle is ready to play.",
  );
}

function withCursor(state: State, cursor: number, typedCell: number | null): State {
  return {
    ...state,
    selection: { cursor, cells: [cursor], takesFocus: false },
    editor: { ...state.editor, typedCell },
  };
}

/** Givens are typed in reading order, so the cursor moves on. 0 is a blank. */
export function typeGiven(state: State, digit: number): State {
  const { position } = state.game;
  const { cursor } = state.selection;
  const lastCell = position.squares.length - 1;
  if (state.editor.typedCell === lastCell)
    return flash(state, "That was one too many: the last cell is typed already.");
  const typed = commit(
    state,
    withSquares(position, [cursor], ({ entry }) => ({ given: digit, entry: digit ? 0 : entry })),
  );
  return announce(withCursor(typed, Math.min(cursor + 1, lastCell), cursor), describeCell(typed, cursor));
}

function eraseGivensIn(state: State, cells: readonly number[]): State {
  const { position } = state.game;
  const hasGivens = cells.some((cell) => squareAt(position, cell).given);
  const erased = commit(
    state,
    withSquares(position, cells, () => (hasGivens ? { given: 0 } : { entry: 0 })),
  );
  return announce(erased, describeCell(erased, state.selection.cursor));
}

/** Erases the selected cells, as Delete does. */
export function clearGivens(state: State): State {
  return eraseGivensIn({ ...state, editor: { ...state.editor, typedCell: null } }, state.selection.cells);
}

/**
 * While the player is typing, it takes back the last digit, as Backspace does. Otherwise it erases the selected cells.
 */
export function eraseGiven(state: State): State {
  const { typedCell } = state.editor;
  if (typedCell === null) return clearGivens(state);
  return eraseGivensIn(withCursor(state, typedCell, typedCell > 0 ? typedCell - 1 : null), [typedCell]);
}

export function openDetails(state: State): State {
  const { title, shape } = state.game.position;
  const { author = "", description = "" } = shape.presentation;
  return { ...state, dialog: { kind: "details", title, author, description } };
}

export function saveDetails(state: State, { title, author, description }: DetailsDialog): State {
  const { position } = state.game;
  const words = { author: author.trim() || undefined, description: description.trim() || undefined };
  const shape = position.shape.withPresentation({ ...position.shape.presentation, ...words });
  return commit(state, { ...position, title: title.trim().slice(0, LONGEST_TITLE), shape });
}
