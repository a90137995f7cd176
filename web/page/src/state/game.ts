/** Actions on the game as a whole: opening one, making a move, undo, and the clock. */

import { startingPosition, type Game } from "../model/game.js";
import { canRedo, canUndo, currentText, inserted, pushed, type History } from "../model/history.js";
import { decode, encode } from "../model/link.js";
import { puzzleKey, squareAt, type Position } from "../model/position.js";
import { FRESH_VIEW, NO_DRAFT, unknownFacts } from "./initial.js";
import { announce, flash } from "./messages.js";
import { areFactsCurrent, takesMoves } from "./seen.js";
import type { State } from "./state.js";

export const changeGame = (state: State, change: Partial<Game>): State => ({
  ...state,
  game: { ...state.game, ...change },
});

/** Puts a game on the board. The one before stays in My games. */
export function openGame(state: State, game: Game): State {
  const { position } = game;
  const selection = { cursor: 0, cells: [0], takesFocus: true };
  const keypad = { ...FRESH_VIEW.keypad, mode: game.drill?.isRemoval ? "corner" : "digit" } as const;
  const opened = {
    ...state,
    ...FRESH_VIEW,
    game,
    selection,
    keypad,
    facts: unknownFacts(position.shape),
    dialog: null,
  };
  return announce(opened, position.isSetup ? "Type the givens." : `On the board: ${position.title || "a puzzle"}.`);
}

/**
 * The same game at another position, as after a move here or in another tab. Whatever was shown concerned the one
 * before.
 */
export function showGame(state: State, game: Game): State {
  const before = state.game.position;
  const after = game.position;
  const moved = { ...state, game, panel: null };
  if (after.shape.side !== before.shape.side) return openGame(state, game);
  if (after.isSetup !== before.isSetup) {
    return {
      ...moved,
      notice: "",
      keypad: FRESH_VIEW.keypad,
      editor: FRESH_VIEW.editor,
      facts: factsFor(state, after),
    };
  }
  return { ...moved, facts: factsFor(state, after) };
}

/** The old facts stay until the new are there, so that the clues do not flicker. But they must not lift a new fog. */
function factsFor({ facts, game }: State, { shape }: Position): State["facts"] {
  return shape.hasFog && !game.position.shape.hasFog ? unknownFacts(shape) : facts;
}

function moveTo(state: State, history: History, position: Position, change: Partial<Game> = {}): State {
  const { game } = state;
  const isSamePuzzle = !position.isSetup || puzzleKey(position) === puzzleKey(game.position);
  // A solved puzzle that is then edited is a new one to solve.
  const isFinished = game.isFinished && isSamePuzzle;
  return showGame(state, { ...game, history, position, isFinished, revision: game.revision + 1, ...change });
}

/** Makes a move, which can be undone. One that changes nothing is none. */
export function commit(state: State, position: Position): State {
  const { history } = state.game;
  const text = encode(position);
  if (state.game.id === "" || text === currentText(history)) return state;
  return moveTo(state, pushed(history, { text }), position);
}

/** It is a step of the history, or else undo could take back marks that the candidates hide. */
export function toggleAutomatic(state: State): State {
  if (!takesMoves(state)) return state;
  const position = { ...state.game.position, isAutomatic: !state.game.position.isAutomatic };
  const switched = moveTo(state, inserted(state.game.history, { text: encode(position) }), position);
  return announce(switched, `Automatic candidates ${position.isAutomatic ? "on" : "off"}.`);
}

/** Begins again, with the clock at zero. Undo brings back both the work and the time. */
export function restart(state: State): State {
  const { game } = state;
  if (!takesMoves(state)) return state;
  const position = startingPosition(game);
  const text = encode(position);
  const fresh = { seconds: 0, isFinished: false };
  if (text === currentText(game.history)) return flash(changeGame(state, fresh), "The clock is back at zero.");
  const history = pushed(game.history, { text, clock: Math.floor(game.seconds) });
  return flash(moveTo(state, history, position, fresh), "Restarted. Undo brings your work back.");
}

export function undo(state: State): State {
  const { history, seconds } = state.game;
  if (!takesMoves(state)) return state;
  if (!canUndo(history)) return announce(state, "There is nothing to undo.");
  const restarted = history.steps[history.current]?.clock ?? 0;
  return travel(state, history.current - 1, seconds + restarted, "Undone.");
}

export function redo(state: State): State {
  const { history, seconds } = state.game;
  if (!takesMoves(state)) return state;
  if (!canRedo(history)) return announce(state, "There is nothing to redo.");
  const restarted = history.steps[history.current + 1]?.clock ?? 0;
  return travel(state, history.current + 1, Math.max(0, seconds - restarted), "Redone.");
}

function travel(state: State, current: number, seconds: number, done: string): State {
  const { game } = state;
  const history = { ...game.history, current };
  let position: Position;
  try {
    position = decode(currentText(history));
  } catch {
    return flash(state, "That part of the saved game is damaged, so it cannot be reached.");
  }
  const crossesRestart = seconds !== game.seconds;
  const moved = moveTo(state, history, position, crossesRestart ? { seconds, isFinished: false } : {});
  return announce(position.isSetup ? followGivens(moved, game.position) : moved, done);
}

/** In the editor, typing goes on from the given that undo or redo has changed. */
function followGivens(state: State, before: Position): State {
  const { position } = state.game;
  const changed = position.shape.cells.filter(
    (cell) => squareAt(position, cell).given !== squareAt(before, cell).given,
  );
  const draft = state.editor.draft.selected ? NO_DRAFT : state.editor.draft;
  const editor = { ...state.editor, typedCell: null, draft };
  const [cell] = changed;
  if (cell === undefined || changed.length > 1) return { ...state, editor };
  const isTypedAgain = squareAt(before, cell).given === 0;
  const cursor = isTypedAgain ? Math.min(cell + 1, position.squares.length - 1) : cell;
  return {
    ...state,
    editor: { ...editor, typedCell: isTypedAgain ? cell : null },
    selection: { cursor, cells: [cursor], takesFocus: false },
  };
}

export function togglePause(state: State): State {
  const { id, isPaused, position } = state.game;
  if (id === "" || (position.isSetup && !isPaused)) return state;
  const paused = changeGame(state, { isPaused: !isPaused });
  return announce(
    { ...paused, selection: { ...state.selection, takesFocus: true } },
    isPaused ? "Resumed." : "Paused.",
  );
}

/** The clock runs only while the board can be seen, and is known to be unsolved. */
export function isClockRunning(state: State): boolean {
  const { game, dialog, facts } = state;
  const isUnsolved =
    facts.subject !== null && !game.isFinished && !(areFactsCurrent(state) && facts.status === "solved");
  return isUnsolved && !game.isPaused && !game.position.isSetup && dialog === null;
}

export function tick(state: State, seconds: number): State {
  return isClockRunning(state) ? changeGame(state, { seconds: state.game.seconds + seconds }) : state;
}

/** The drill's position stays as the one to which Restart goes. */
export function endDrill(state: State): State {
  const ended = { ...changeGame(state, { drill: undefined }), panel: null, keypad: FRESH_VIEW.keypad };
  return announce(ended, "The drill is over. Digits go in as usual.");
}

export function showLevel(state: State, level: string | undefined, details: readonly string[]): State {
  const badge = [level, ...details].filter(Boolean).join(" · ");
  return { ...(level === state.game.level ? state : changeGame(state, { level })), badge };
}

export const keepRestOfFile = (state: State, restOfFile: State["restOfFile"]): State => ({ ...state, restOfFile });
