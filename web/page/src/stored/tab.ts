/** What one tab remembers over a reload: its game, the rest of that game's file, and the clue that was being drawn. */

import { resumeDrawing } from "../state/clues.js";
import { keepRestOfFile } from "../state/game.js";
import type { Store } from "../store.js";
import type { Shelf } from "./shelf.js";

const GAME_KEY = "ninefold.open";
const FILE_KEY = "ninefold.rest-of-file";
const DRAWING_KEY = "ninefold.drawing";

export const recallGameId = (shelf: Shelf): string => shelf.get(GAME_KEY) ?? "";

/** Only this tab has written these, so they are trusted. */
export function recallTab(store: Store, shelf: Shelf): void {
  if (store.state.game.id !== recallGameId(shelf)) return;
  const restOfFile = shelf.get(FILE_KEY);
  const drawing = shelf.get(DRAWING_KEY);
  if (restOfFile) store.act(keepRestOfFile, JSON.parse(restOfFile));
  if (drawing && store.state.game.position.isSetup) store.act(resumeDrawing, JSON.parse(drawing));
}

export function rememberTab(store: Store, shelf: Shelf): void {
  store.watch(
    ({ game }) => game.id,
    (id) => void shelf.set(GAME_KEY, id),
  );
  store.watch(
    ({ editor: { tool, draft } }) => JSON.stringify({ tool, draft }),
    (drawing) => void shelf.set(DRAWING_KEY, drawing),
  );
  store.watch(
    ({ restOfFile }) => restOfFile,
    (records) => {
      // If the new list finds no room, the old one must not stand in for it.
      shelf.remove(FILE_KEY);
      shelf.set(FILE_KEY, JSON.stringify(records));
    },
  );
}
