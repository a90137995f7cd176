/** Opens a puzzle that was read, and keeps the rest of its file for this tab. */

import type { PuzzleRecord } from "ninefold";

import { byId, closeDialog, showDialog } from "./dom.js";
import type { Engine } from "./engine.js";
import { givensLine, type Game } from "./game.js";
import { gameFromText, play } from "./loading.js";
import { notify, sentence } from "./messages.js";
import { savedGame } from "./store.js";
import { forTab } from "./stored/storage.js";
import { runTask } from "./task.js";
import type { Failure } from "./engine.js";

const KEY = "ninefold.rest-of-file";
const GAME_KEY = "ninefold.game-from-file";
const MOST_KEPT = 1000;

const NONE = "[]";

/** As JSON, the puzzles after the one on the board, if that came from a file. */
const restOfFile = (): string => (forTab.get(GAME_KEY) === savedGame()?.id && forTab.get(KEY)) || NONE;

export const hasNextInFile = (): boolean => restOfFile() !== NONE;

export function drawNextInFile(): void {
  byId("next-in-file").hidden = !hasNextInFile();
}

/** The engine gives hints for a doubtful link only if its stored solution fits. Without that, no move could be checked. */
function refuseDoubtful(failure: Failure): never {
  if (!failure.unread?.length) throw failure;
  closeDialog();
  throw new Error(`${failure.problem}. It has no solution stored that could check your moves, so play it on its own site`);
}

/** A puzzle with no solution is likely a slip, so the player is asked before it takes the board. */
export async function playIfSolvable(engine: Engine, game: Game, afterwards?: () => void): Promise<void> {
  const go = (isSetup: boolean): void => {
    play({ ...game, isSetup });
    afterwards?.();
  };
  const { status, message } = await engine.call("hint", givensLine(game), { using: [] }).catch(refuseDoubtful);
  if (status !== "no-solution" || game.isSetup) return go(game.isSetup);
  byId("doubt-text").textContent = message ?? "";
  byId("doubt-mend").onclick = () => go(true);
  byId("doubt-open").onclick = () => go(false);
  showDialog("doubt-dialog");
}

export function openRecord(records: readonly PuzzleRecord[], index: number): void {
  const { puzzle, title, format, warning } = records[index] as PuzzleRecord;
  void runTask("Reading", async (engine) => {
    const game = await gameFromText(engine, puzzle, title ?? "");
    const isAutomatic = game.isAutomatic || format === "marks" || format === "sukaku";
    await playIfSolvable(engine, { ...game, isAutomatic }, () => {
      forTab.set(KEY, JSON.stringify(records.slice(index + 1, index + 1 + MOST_KEPT)));
      forTab.set(GAME_KEY, savedGame()?.id ?? "");
      drawNextInFile();
      if (game.shape.isDoubtful) notify("Some of this puzzle's rules were not understood. They are listed with its rules, and hints do not use them.");
      else if (warning) notify(sentence(warning));
    });
  });
}

export function openNextInFile(): void {
  openRecord(JSON.parse(restOfFile()) as PuzzleRecord[], 0);
}
