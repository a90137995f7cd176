/** All games as one file. This is a stored format: `docs/web.md` defines it. */

import { Damaged, parseObject, requireVersion } from "../model/damage.js";
import { newId, type Game } from "../model/game.js";
import { currentText } from "../model/history.js";
import { givensLine } from "../model/records.js";
import type { StoredGames } from "./games.js";
import { parseGame } from "./saved-game.js";

const FORMAT = "ninefold games";
const VERSION = 1;

export interface Imported {
  readonly added: number;
  /** Those that were here already, at the same point or a later one. */
  readonly known: number;
  readonly unreadable: number;
  /** Those that found no room, and last only as long as the tab. */
  readonly unsaved: number;
}

/** Each game goes in as its stored text, so one that this page cannot read is kept too. */
export function backupOf(games: StoredGames): string {
  const texts = games.ids().map((id) => [id, games.text(id)]);
  return JSON.stringify({ format: FORMAT, version: VERSION, games: Object.fromEntries(texts) }, null, 1);
}

export const isBackup = (text: string): boolean => /"format"\s*:\s*"ninefold games"/.test(text.slice(0, 200));

/** Whether one game holds all that another does: it has the same steps, and perhaps more after them. */
function continues(later: Game, earlier: Game): boolean {
  const isAhead = later.revision > earlier.revision || currentText(later.history) === currentText(earlier.history);
  if (!isAhead) return false;
  const texts = new Set(later.history.steps.map(({ text }) => text));
  return earlier.history.steps.every(({ text }) => texts.has(text));
}

/** The ids of the stored games, by their givens. Only games with the same givens need comparing. */
function idsByGivens(games: StoredGames): Map<string, string[]> {
  const ids = new Map<string, string[]>();
  for (const { game } of games.each()) {
    const givens = givensLine(game.position);
    ids.set(givens, [...(ids.get(givens) ?? []), game.id]);
  }
  return ids;
}

function isHeldBy(games: StoredGames, id: string, game: Game): boolean {
  const stored = games.find(id);
  return stored !== undefined && continues(stored.game, game);
}

/** No game is overwritten but by its own continuation. If both were played on, both are kept. Throws `Damaged`. */
export function importBackup(games: StoredGames, file: string): Imported {
  const { format, version, games: texts } = parseObject(file);
  if (format !== FORMAT || typeof texts !== "object" || texts === null)
    throw new Damaged("is not a file that Export all has made");
  requireVersion(version, VERSION);
  const alike = idsByGivens(games);
  const counts = { added: 0, known: 0, unreadable: 0, unsaved: 0 };
  for (const [id, value] of Object.entries(texts)) {
    const text = String(value);
    const game = readable(id, text);
    if (!game) {
      counts.unreadable++;
    } else if ([id, ...(alike.get(givensLine(game.position)) ?? [])].some((other) => isHeldBy(games, other, game))) {
      counts.known++;
    } else {
      const namesake = games.find(id)?.game;
      const isFree = id !== "" && (namesake ? continues(game, namesake) : games.text(id) === undefined);
      if (games.putText(isFree ? id : newId(), text)) counts.added++;
      else counts.unsaved++;
    }
  }
  return counts;
}

function readable(id: string, text: string): Game | undefined {
  try {
    return parseGame(id, text).game;
  } catch {
    return undefined;
  }
}
