/** What one tab remembers over a reload: its game, and the rest of that game's file. */

import type { PuzzleRecord } from "ninefold";

import { parseObject } from "../model/damage.js";
import type { Store } from "../store.js";
import type { Shelf } from "./shelf.js";

const GAME_KEY = "ninefold.open";
const FILE_KEY = "ninefold.rest-of-file";

export interface TabMemory {
  readonly gameId: string;
  readonly restOfFile: readonly PuzzleRecord[];
}

export function recallTab(shelf: Shelf): TabMemory {
  const gameId = shelf.get(GAME_KEY) ?? "";
  try {
    const records = parseObject(shelf.get(FILE_KEY) ?? "[]");
    return { gameId, restOfFile: Array.isArray(records) ? records : [] };
  } catch {
    return { gameId, restOfFile: [] };
  }
}

export function rememberTab(store: Store, shelf: Shelf): void {
  store.watch(({ game }) => game.id, (id) => void shelf.set(GAME_KEY, id));
  store.watch(({ restOfFile }) => restOfFile, (records) => {
    // If the new list finds no room, the old one must not stand in for it.
    shelf.remove(FILE_KEY);
    shelf.set(FILE_KEY, JSON.stringify(records));
  });
}
