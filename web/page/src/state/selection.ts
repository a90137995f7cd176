/** Actions that choose cells, what the keypad writes in them, and how large they are shown. */

import type { Direction } from "../model/shape.js";
import { announce } from "./messages.js";
import type { Keypad, Mode, State } from "./state.js";

const MODE_NAMES: Readonly<Record<Mode, string>> = {
  digit: "Digits",
  corner: "Pencil marks",
  centre: "Centre marks",
  color: "Colours",
};

/** Zoom stops once no more than about this many cells fit across. */
const CELLS_IN_VIEW = 7;

export function select(state: State, cell: number, isAdded = false): State {
  const cells = isAdded ? [...new Set([...state.selection.cells, cell])] : [cell];
  return {
    ...state,
    selection: { cursor: cell, cells, takesFocus: true },
    editor: { ...state.editor, typedCell: null },
  };
}

export function moveCursor(state: State, direction: Direction, isAdded: boolean): State {
  return select(state, state.game.position.shape.neighbourOf(state.selection.cursor, direction), isAdded);
}

export function changeKeypad(state: State, change: Partial<Keypad>): State {
  return { ...state, keypad: { ...state.keypad, ...change } };
}

export function toggleMode(state: State, chosen: Mode): State {
  const mode = state.keypad.mode === chosen ? "digit" : chosen;
  return announce(changeKeypad(state, { mode }), `${MODE_NAMES[mode]}.`);
}

/** Zooms in a step, or back out from the last. */
export function cycleZoom(state: State): State {
  const largest = Math.max(2, Math.ceil(state.game.position.shape.side / CELLS_IN_VIEW));
  const zoom = state.zoom < largest ? state.zoom + 1 : 1;
  return announce(
    { ...state, zoom },
    zoom === 1 ? "The whole board." : `${zoom} times as large. Drag or scroll to move it.`,
  );
}
