/** The saved game. This is a stored format: `docs/web.md` defines it, and `compat/` tests it. */

import type { Game } from "./game.js";
import { decode, encode, requireVersion } from "./link.js";
import { notify } from "./messages.js";

const KEY = "ninefold.game";
const VERSION = 1;

/** Every position that undo and redo can reach, and the index of the one on the board. */
export interface History {
  readonly games: readonly Game[];
  readonly current: number;
}

let hasWarned = false;
/** The saved text as this tab last read or wrote it. */
let lastSeen: string | null | undefined;

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    if (!hasWarned) notify("This browser does not let the page save your game. Share gives a link that keeps it.");
    hasWarned = true;
    return undefined;
  }
}

export function save({ games, current }: History): void {
  const text = JSON.stringify({ version: VERSION, current, games: games.map(encode) });
  withStorage((storage) => {
    storage.setItem(KEY, text);
    lastSeen = text;
  });
}

function parse(text: string): History {
  let saved: { version?: unknown; current?: unknown; games?: unknown };
  try {
    saved = Object(JSON.parse(text));
  } catch {
    throw new Error("is damaged");
  }
  const { version, current, games } = saved;
  requireVersion(version, VERSION);
  if (!Array.isArray(games) || typeof current !== "number" || !(current in games)) throw new Error("is damaged");
  return { games: games.map(String).map(decode), current };
}

/** What is saved, unless this tab has seen it already. */
export function loadNew(): History | undefined {
  const text = withStorage((storage) => storage.getItem(KEY));
  if (typeof text !== "string" || text === lastSeen) return undefined;
  lastSeen = text;
  try {
    return parse(text);
  } catch (error) {
    // The next move would overwrite it.
    withStorage((storage) => storage.setItem(`${KEY}.unreadable`, text));
    notify(`Your saved game could not be opened: it ${(error as Error).message}.`);
    return undefined;
  }
}
