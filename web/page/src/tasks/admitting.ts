/** Puts another puzzle on the board, as a game of its own. The one before stays in My games. */

import type { App } from "../app.js";
import type { Failure } from "../engine/client.js";
import type { Review } from "../engine/types.js";
import { gameOf, newId, type Game } from "../model/game.js";
import { currentText } from "../model/history.js";
import { decode, encode } from "../model/link.js";
import { digitIn, hasWork, puzzleKey, withSquares, type Position } from "../model/position.js";
import { entriesLine, positionText, puzzleText } from "../model/records.js";
import { sentence } from "../model/words.js";
import { openDialog } from "../state/dialogs.js";
import { keepRestOfFile, openGame } from "../state/game.js";
import { dismissNotice, flash, notify } from "../state/messages.js";
import type { Arrival } from "../state/state.js";
import { surveyOf } from "./positions.js";
import type { Job } from "./runner.js";

export const CHECKING = "Checking that it has one solution";

/** A stored game in place of the open one. The open one itself may be ahead of the storage by some seconds. */
export function resume({ store, runner }: App, game: Game): void {
  runner.cancel();
  store.act(dismissNotice);
  store.act((state) => openGame(state, game.id === state.game.id ? state.game : game));
}

function firstPosition({ history }: Game): Position | undefined {
  try {
    return decode(history.steps[0]?.text ?? "");
  } catch {
    return undefined;
  }
}

/** An unfinished game of the same puzzle. */
function isBegunFrom(game: Game, { position, start }: Arrival): boolean {
  const { squares, isSetup } = game.position;
  const hasSameGivens =
    squares.length === position.squares.length &&
    squares.every(({ given }, cell) => given === position.squares[cell]?.given);
  if (game.isFinished || squares.every(digitIn) || isSetup || game.drill || !hasSameGivens) return false;
  const untitled = (other: Position): string => encode({ ...other, title: "" });
  if (start) return game.start !== undefined && untitled(decode(game.start)) === untitled(start);
  const key = puzzleKey(position);
  if (puzzleKey(game.position) === key) return true;
  // The rules of a doubtful link may have grown by what the player said of them. The editor would have dropped its
  // drawings.
  const first =
    position.shape.isDoubtful && game.position.shape.presentation.drawings ? firstPosition(game) : undefined;
  return first !== undefined && puzzleKey(first) === key;
}

/** The stored game that an arrival would only double. */
function twinOf({ games }: App, arrival: Arrival): Game | undefined {
  const { position, start, drill, id } = arrival;
  if (id !== undefined) return games.find(id)?.game;
  if (drill) return undefined;
  const isUnplayed = !position.isSetup && (start ? entriesLine(start) === entriesLine(position) : !hasWork(position));
  const text = encode(position);
  return games.latest((game) => currentText(game.history) === text || (isUnplayed && isBegunFrom(game, arrival)));
}

function newGame({ store }: App, { position, start, drill, id }: Arrival): Game {
  // The setting would hide marks that came with the position, and spoil a drill on a bare grid.
  const becomesAutomatic = store.state.settings.startsAutomatic && !hasWork(position) && !drill;
  const first = becomesAutomatic ? { ...position, isAutomatic: true } : position;
  return { ...gameOf(id ?? newId(), first), start: start && encode(start), drill };
}

/** Opens it with no check. A puzzle that the player has begun is resumed. */
export function play(app: App, arrival: Arrival, twin = twinOf(app, arrival)): void {
  const { store } = app;
  resume(app, twin ?? newGame(app, arrival));
  store.act(keepRestOfFile, arrival.restOfFile ?? []);
  if (twin && hasWork(twin.position) && !hasWork(arrival.position))
    store.act(flash, "You had begun this puzzle. Restart begins it afresh.");
  if (arrival.warning) store.act(notify, arrival.warning);
}

/** The position without the player's entries, if it has candidates struck out. It may be a pencil-mark puzzle. */
function asSetByMarks(position: Position): Position | undefined {
  if (!position.isAutomatic || !position.squares.some(({ erased }) => erased)) return undefined;
  return withSquares(position, position.shape.cells, () => ({ entry: 0 }));
}

interface Admission {
  /** Someone has shared it on purpose, so several solutions are only worth a word. */
  readonly isShared?: boolean;
  /** It is called if the player takes the puzzle unchecked. */
  readonly onSkip?: () => void;
}

/** What is likely wrong with a puzzle that has no solution, or several. */
export function slipIn({ shape }: Position, { status, message }: Review): string {
  if (status === "none") return sentence(message ?? "no grid fits it");
  return `A given${shape.isClassic ? "" : ", a clue or a rule"} may be missing.`;
}

function ask({ store }: App, arrival: Arrival, verdict: Review): void {
  const heading = verdict.status === "none" ? "That puzzle cannot be solved" : "That puzzle has more than one solution";
  const words = { heading, message: slipIn(arrival.position, verdict) };
  const { dialog } = store.state;
  store.act(openDialog, {
    kind: "question",
    arrival,
    ...words,
    from: dialog?.kind === "question" ? dialog.from : dialog,
  });
}

/** A puzzle without exactly one solution is likely a slip, so the player is asked before it takes the board. */
export async function admit(app: App, job: Job, arrival: Arrival, { isShared, onSkip }: Admission = {}): Promise<void> {
  const { position } = arrival;
  // A link of ours may name a rule that the engine does not know.
  await surveyOf(job, position).catch((error: Failure) => {
    throw error.name === "ReadError" ? new Error(`this puzzle could not be opened: ${error.problem}`) : error;
  });
  const isJudgedAlready = position.shape.isDoubtful || position.shape.presentation.solution !== undefined;
  const twin = twinOf(app, arrival);
  if (position.isSetup || isJudgedAlready || twin) return play(app, arrival, twin);

  const playUnchecked = (): void => {
    play(app, arrival);
    onSkip?.();
  };
  job.stage(CHECKING, { label: "Play it unchecked", action: playUnchecked });
  const verdictOn = (puzzle: string): Promise<Review> =>
    job.call("review", puzzle, { part: "verdict", isFinished: true });
  const byGivens = await verdictOn(puzzleText(position));
  if (byGivens.status === "one") return play(app, arrival);
  const marked = byGivens.status === "several" ? asSetByMarks(position) : undefined;
  const byMarks = marked && (await verdictOn(positionText(marked)));
  if (byMarks?.status === "one") return play(app, { ...arrival, start: marked });
  if (isShared && byGivens.status === "several")
    return play(app, { ...arrival, warning: "This puzzle has more than one solution." });
  ask(app, arrival, byGivens);
}
