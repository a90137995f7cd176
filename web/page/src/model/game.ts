/** A puzzle that is being played or set: its position, its history and its clock. This is what is saved. */

import { historyOf, type History } from "./history.js";
import { decode, encode } from "./link.js";
import { bare, emptyPosition, puzzleKey, type Position } from "./position.js";
import { CLASSIC } from "./shape.js";

export interface Drill {
  /** The id of the technique with which the player is to move. */
  readonly technique: string;
  readonly task: string;
  /** The answer is a candidate to strike out. */
  readonly isRemoval: boolean;
}

export interface Game {
  readonly id: string;
  /** The history's current position. */
  readonly position: Position;
  readonly history: History;
  /** It grows with each change of the history, so that two tabs can tell whose is the later. */
  readonly revision: number;
  readonly seconds: number;
  readonly isPaused: boolean;
  /** It has been solved, so its clock stands until a restart. */
  readonly isFinished: boolean;
  readonly level?: string;
  /** As a link has it, the position in which a drill or a pencil-mark puzzle was set. */
  readonly start?: string;
  readonly drill?: Drill;
}

export function gameOf(id: string, position: Position): Game {
  const history = historyOf(encode(position));
  return { id, position, history, revision: 0, seconds: 0, isPaused: false, isFinished: false };
}

/** What the board shows until the first game is there. It takes no moves, and is never saved. */
export const NO_GAME: Game = gameOf("", emptyPosition(CLASSIC));

export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** The position in which the game was set, unless that was its bare givens or the puzzle has been edited since. */
export function setPosition({ start, position }: Game): Position | undefined {
  if (start === undefined) return undefined;
  const first = decode(start);
  return puzzleKey(first) === puzzleKey(position) ? { ...first, title: position.title } : undefined;
}

export const startingPosition = (game: Game): Position => setPosition(game) ?? bare(game.position);

/** Such as `4:07` or `1:04:07`. */
export function clockText(seconds: number): string {
  const twoFigures = (count: number): string => String(Math.floor(count)).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const head = hours ? `${hours}:${twoFigures(minutes)}` : String(minutes);
  return `${head}:${twoFigures(seconds % 60)}`;
}
