/** The game on the board, with its undo history. */

import { EMPTY_GAME, type Game } from "./game.js";
import { encode } from "./link.js";
import { load, save, type History } from "./storage.js";

const MOST_UNDOS = 300;

let history: History = load() ?? { games: [], current: -1 };
const listeners: (() => void)[] = [];

export const game = (): Game => history.games[history.current] ?? EMPTY_GAME;
export const hasGame = (): boolean => history.games.length > 0;
export const canTravel = (steps: number): boolean => history.current + steps in history.games;

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

function become(next: History): void {
  history = next;
  save(history);
  for (const listener of listeners) listener();
}

/** Opening another puzzle is a change like any other, so undo brings the last one back. */
export function commit(next: Game): void {
  if (hasGame() && encode(next) === encode(game())) return;
  const games = [...history.games.slice(0, history.current + 1).slice(-MOST_UNDOS), next];
  become({ games, current: games.length - 1 });
}

/** Undo is -1, and redo 1. */
export function travel(steps: number): void {
  if (canTravel(steps)) become({ ...history, current: history.current + steps });
}
