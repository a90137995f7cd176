/** The game on the board, with its undo history. */

import { EMPTY_GAME, givensLine, type Game } from "./game.js";
import { encode } from "./link.js";
import { loadNew, save, type History } from "./storage.js";

const MOST_UNDOS = 300;

let history: History = loadNew() ?? { games: [], current: -1 };
const listeners: (() => void)[] = [];

export const game = (): Game => history.games[history.current] ?? EMPTY_GAME;
export const hasGame = (): boolean => history.games.length > 0;
export const canTravel = (steps: number): boolean => history.current + steps in history.games;

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

/** Saving must not lose another tab's position, so it goes behind this tab's puzzle, where undo reaches it. */
function merged(own: History, other: History | undefined): History {
  const [mine, theirs] = [own.games[own.current], other?.games[other.current]];
  if (!mine || !theirs || own.games.map(encode).includes(encode(theirs))) return own;
  const start = own.games.slice(0, own.current).findLastIndex((earlier) => givensLine(earlier) !== givensLine(mine)) + 1;
  return { games: [...own.games.slice(0, start), theirs, ...own.games.slice(start)], current: own.current + 1 };
}

function become(next: History): void {
  history = merged(next, loadNew());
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
