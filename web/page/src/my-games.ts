/** The list of saved games. */

import { setShape } from "./board.js";
import { button, byId, element, showDialog } from "./dom.js";
import { digitIn, emptyCells, type Game } from "./game.js";
import { resume, returnToBoard } from "./loading.js";
import { announce } from "./messages.js";
import { playLevel } from "./new-puzzle.js";
import { find, note, savedGame } from "./store.js";
import { allGames, keyOf, positionOf, type SavedGame } from "./stored/saved-games.js";
import { forDevice } from "./stored/storage.js";
import { clock } from "./timer.js";

function thumbnail(game: Game): HTMLElement {
  const cells = game.squares.map((square) => element("i", { class: square.given ? "printed" : "" }, game.shape.symbolOf(digitIn(square))));
  const board = element("div", { class: "thumbnail", "aria-hidden": "true" }, ...cells);
  setShape(board, game.shape);
  return board;
}

/** A deleted game's row stays until the list closes, with a way back. */
function deleter(id: string, name: string, row: () => HTMLElement): HTMLElement {
  let deleted: string | undefined;
  const control = button("Delete", () => {
    if (deleted === undefined) {
      deleted = forDevice.get(keyOf(id));
      forDevice.remove(keyOf(id));
    } else if (forDevice.get(keyOf(id)) !== undefined || forDevice.set(keyOf(id), deleted)) {
      // Another tab may have played on, and so stored it again.
      deleted = undefined;
    }
    control.textContent = deleted === undefined ? "Delete" : "Bring back";
    row().classList.toggle("deleted", deleted !== undefined);
    announce(`${name} is ${deleted === undefined ? "back" : "deleted"}.`);
  });
  return control;
}

function gameRow(saved: SavedGame): HTMLElement {
  const game = positionOf(saved);
  const [name, empty] = [game.title || "Sudoku", emptyCells(game)];
  const progress = game.isSetup ? "Being typed" : empty ? `${empty} to go` : "Full";
  const details = [saved.level, progress, clock(saved.seconds), saved.id === savedGame()?.id ? "On the board" : new Date(saved.played).toLocaleDateString()];
  const controls = [button("Resume", () => (saved.id === savedGame()?.id ? returnToBoard() : resume(find(saved.id) ?? saved)), "resume"), deleter(saved.id, name, () => row)];
  const words = [element("h3", {}, name), element("p", { class: "faint" }, details.filter(Boolean).join(" · "))];
  const row: HTMLElement = element("li", {}, thumbnail(game), element("div", {}, ...words, element("div", { class: "row" }, ...controls)));
  return row;
}

function unreadableRow(id: string): HTMLElement {
  const words = element("p", {}, "A game that is damaged, or from a newer version of this page.");
  const row: HTMLElement = element("li", {}, element("div", {}, words, element("div", { class: "row" }, deleter(id, "It", () => row))));
  return row;
}

function leaveDeletedGame(): void {
  const [latest] = allGames().games;
  if (latest) resume(latest);
  else playLevel();
}

export function showMyGames(): void {
  note({});
  const { games, unreadable } = allGames();
  byId("games-list").replaceChildren(...games.map(gameRow), ...unreadable.map(unreadableRow));
  const openId = games.find(({ id }) => id === savedGame()?.id)?.id;
  byId<HTMLDialogElement>("games-dialog").onclose = () => {
    if (openId && openId === savedGame()?.id && forDevice.get(keyOf(openId)) === undefined) leaveDeletedGame();
  };
  showDialog("games-dialog");
}
