/** Each game under a key of its own. This is a stored format: `docs/web.md` defines it. */

import type { Game } from "../game.js";
import { decode, encode, requireVersion } from "./link.js";
import { forDevice, parseObject } from "./storage.js";

const PREFIX = "ninefold.games.";
const VERSION = 2;

export interface SavedGame {
  readonly id: string;
  /** Every position that undo and redo can reach, as links have them, and the index of the one on the board. */
  readonly positions: readonly string[];
  readonly current: number;
  /** Not part of the history, so that switching it loses no redo. */
  readonly isAutomatic: boolean;
  readonly seconds: number;
  /** When it was last played, in milliseconds since 1970. */
  readonly played: number;
  readonly level?: string;
  /** Where Restart goes, if not to the bare givens. */
  readonly start?: string;
  /** The technique with which the player is to make the first move. */
  readonly drill?: string;
}

export const keyOf = (id: string): string => PREFIX + id;
export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export function savedGameOf(game: Game): SavedGame {
  return { id: newId(), positions: [encode(game)], current: 0, isAutomatic: game.isAutomatic, seconds: 0, played: Date.now() };
}

export function positionOf(saved: SavedGame): Game {
  return { ...decode(saved.positions[saved.current] ?? ""), isAutomatic: saved.isAutomatic };
}

/** How many characters stay at the start and at the end, and the text between. A move takes about a dozen bytes. */
type Change = [number, number, string];

/** A setter's drawings make the unchanged start of every position long, so it is compared in blocks. */
const BLOCK = 512;

function changeBetween(before: string, after: string): Change {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head + BLOCK <= shorter && before.slice(head, head + BLOCK) === after.slice(head, head + BLOCK)) head += BLOCK;
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  while (head + tail < shorter && before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)) tail++;
  return [head, tail, after.slice(head, after.length - tail)];
}

export function textOf({ positions, current, isAutomatic, seconds, played, level, start, drill }: SavedGame): string {
  const changes = positions.map((position, index) => changeBetween(positions[index - 1] ?? "", position));
  return JSON.stringify({ version: VERSION, current, automatic: isAutomatic, seconds: Math.floor(seconds), played, level, start, drill, changes });
}

/** Throws an error whose message completes "it …". */
export function parse(id: string, text: string): SavedGame {
  const { version, current, automatic, seconds, played, level, start, drill, changes } = parseObject(text);
  requireVersion(version, VERSION);
  if (!Array.isArray(changes) || !changes.every(Array.isArray) || typeof current !== "number" || !(current in changes)) throw new Error("is damaged");
  let position = "";
  const positions = (changes as Change[]).map(([head, tail, middle]) => (position = position.slice(0, head) + middle + position.slice(position.length - tail)));
  const optional = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  const saved = {
    id, positions, current, isAutomatic: automatic === true, seconds: Number(seconds) || 0, played: Number(played) || 0,
    level: optional(level), start: optional(start), drill: optional(drill),
  };
  positionOf(saved);
  return saved;
}

/** The games, the latest first, and the ids of those that cannot be read. */
export function allGames(): { games: SavedGame[]; unreadable: string[] } {
  const [games, unreadable]: [SavedGame[], string[]] = [[], []];
  for (const key of forDevice.keys().filter((key) => key.startsWith(PREFIX))) {
    const id = key.slice(PREFIX.length);
    try {
      games.push(parse(id, forDevice.get(key) ?? ""));
    } catch {
      unreadable.push(id);
    }
  }
  return { games: games.sort((a, b) => b.played - a.played), unreadable };
}
