/** The games in storage, each under a key of its own. */

import { Damaged } from "../model/damage.js";
import type { Game } from "../model/game.js";
import { gamesOfVersion1 } from "./migration.js";
import { GameWriter, parseGame, type SavedGame } from "./saved-game.js";
import type { Shelf } from "./shelf.js";

const PREFIX = "ninefold.games.";
const VERSION_1_KEY = "ninefold.game";

/** The id of the game that a key of the storage holds, if it holds one. */
export function idInKey(key: string): string | undefined {
  return key.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
}

export class StoredGames {
  readonly #shelf: Shelf;
  readonly #writer = new GameWriter();

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  ids(): string[] {
    return this.#shelf.keys().flatMap((key) => idInKey(key) ?? []);
  }

  text(id: string): string | undefined {
    return this.#shelf.get(PREFIX + id);
  }

  /** Says whether it reached the storage. */
  putText(id: string, text: string): boolean {
    return this.#shelf.set(PREFIX + id, text);
  }

  put(saved: SavedGame): boolean {
    return this.putText(saved.game.id, this.#writer.textOf(saved));
  }

  remove(id: string): void {
    this.#shelf.remove(PREFIX + id);
  }

  /** A game that cannot be read gives the reason. */
  read(id: string): SavedGame | Damaged | undefined {
    const text = this.text(id);
    try {
      return text === undefined ? undefined : parseGame(id, text);
    } catch (error) {
      if (error instanceof Damaged) return error;
      throw error;
    }
  }

  find(id: string): SavedGame | undefined {
    const saved = this.read(id);
    return saved instanceof Damaged ? undefined : saved;
  }

  /** Those that can be read, one at a time, since long histories take much memory. */
  *each(): Generator<SavedGame> {
    for (const id of this.ids()) {
      const saved = this.find(id);
      if (saved) yield saved;
    }
  }

  /** Of those that are wanted, the one that was played last. */
  latest(isWanted: (game: Game) => boolean = () => true): Game | undefined {
    let latest: SavedGame | undefined;
    for (const saved of this.each()) {
      if (saved.played >= (latest?.played ?? 0) && isWanted(saved.game)) latest = saved;
    }
    return latest?.game;
  }

  /**
   * Splits a saved game of version 1, if there is one, and returns the game that was on the board. One that is
   * `Damaged` is set aside.
   */
  migrate(now: number): Game | undefined {
    const text = this.#shelf.get(VERSION_1_KEY);
    if (text === undefined) return undefined;
    try {
      const games = gamesOfVersion1(text);
      const areStored = games.every((game, index) => this.put({ game, played: now - games.length + index }));
      // All or nothing, so that a later try neither loses nor doubles a game.
      if (areStored) this.#shelf.remove(VERSION_1_KEY);
      else for (const { id } of games.toReversed()) this.remove(id);
      return games.at(-1);
    } catch (error) {
      if (this.#shelf.set(`${VERSION_1_KEY}.unreadable`, text)) this.#shelf.remove(VERSION_1_KEY);
      throw error;
    }
  }
}
