/** Puts another puzzle on the board. */

import { focusCell } from "./board.js";
import type { Engine } from "./engine.js";
import { gameOf, marksIn, type Game } from "./game.js";
import { LONGEST_TITLE, decode } from "./link.js";
import { announce, dismissNotice } from "./messages.js";
import { commit } from "./store.js";

export async function gameFromText(engine: Engine, puzzle: string, title: string): Promise<Game> {
  const position = await engine.call("parse", puzzle);
  const { candidates } = await engine.call("parse", position.grid);
  return gameOf(title.slice(0, LONGEST_TITLE), position, marksIn(candidates));
}

export function gameFromLink(fragment: string): Game {
  try {
    return decode(fragment);
  } catch (error) {
    throw new Error(`This link could not be opened: it ${(error as Error).message}.`);
  }
}

export function play(game: Game): void {
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  dismissNotice();
  commit(game);
  focusCell();
  announce(game.isSetup ? "Type the givens." : `${game.title || "A puzzle"} is on the board.`);
}
