/** Puts another puzzle on the board, as a game of its own. */

import { focusCell } from "./board.js";
import { closeDialog } from "./dom.js";
import type { Engine } from "./engine.js";
import { bare, emptyCells, gameOf, puzzleText, type Game } from "./game.js";
import { announce, dismissNotice, flash } from "./messages.js";
import { selection } from "./selection.js";
import { shapeOf } from "./shape.js";
import { game, open } from "./store.js";
import { LONGEST_TITLE, decode, encode } from "./stored/link.js";
import { allGames, positionOf, savedGameOf, type SavedGame } from "./stored/saved-games.js";
import { settings } from "./stored/settings.js";
import { setPaused } from "./timer.js";

export async function gameFromText(engine: Engine, puzzle: string, title: string): Promise<Game> {
  const position = await engine.call("parse", puzzle);
  const game = gameOf(title.slice(0, LONGEST_TITLE), position, await engine.call("parse", puzzleText(shapeOf(position), position.grid)));
  return { ...game, isAutomatic: game.isAutomatic || settings().startsAutomatic };
}

export function gameFromLink(fragment: string): Game {
  try {
    return decode(fragment);
  } catch (error) {
    throw new Error(`This link could not be opened: it ${(error as Error).message}.`);
  }
}

export function returnToBoard(): void {
  closeDialog();
  focusCell();
  announce(game().isSetup ? "Type the givens." : `${game().title || "A puzzle"} is on the board.`);
}

export function resume(saved: SavedGame): void {
  dismissNotice();
  setPaused(false);
  Object.assign(selection, { cursor: 0, cells: [0], armed: 0, mode: "digit", picked: [[]] });
  open(saved);
  returnToBoard();
}

/** A game that was stored at this very position, or begun from these bare givens, is resumed and not doubled. */
export function play(game: Game, more: Partial<SavedGame> = {}): void {
  const [text, { games }] = [encode(game), allGames()];
  const isBare = !game.isSetup && text === encode(bare(game));
  const same = games.find((other) => encode(positionOf(other)) === text);
  const begun = isBare && !same ? games.find((other) => other.positions[0] === text && emptyCells(positionOf(other)) > 0) : undefined;
  const twin = same ?? begun;
  resume({ ...(twin ?? newGame(game)), ...more, ...(twin && { id: twin.id }) });
  if (begun) flash("You had begun this puzzle. Restart begins it afresh.");
}

/** A position that comes with removals and no entries is how its puzzle was set, so Restart goes back to it. */
export function newGame(game: Game): SavedGame {
  const isSetWithMarks = game.isAutomatic && game.squares.some(({ erased }) => erased) && !game.squares.some(({ entry }) => entry);
  return { ...savedGameOf(game), start: isSetWithMarks ? encode(game) : undefined };
}
