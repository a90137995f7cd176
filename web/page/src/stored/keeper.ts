/**
 * Keeps the state and the storage in step, in both directions.
 *
 * Tabs that show the same game follow each other. If two move at once, one of them keeps its move in a copy of the
 * game, so neither overwrites the other.
 */

import { newId, type Game } from "../model/game.js";
import { isSameHistory } from "../model/history.js";
import { changeSettings } from "../state/dialogs.js";
import { changeGame, showGame } from "../state/game.js";
import { notify } from "../state/messages.js";
import type { Store } from "../store.js";
import { idInKey, type StoredGames } from "./games.js";
import { SETTINGS_KEY, loadSettings, saveSettings } from "./settings.js";
import type { Shelf } from "./shelf.js";

/** The clock alone is saved no more often than this. */
const SECONDS_BETWEEN_SAVES = 15;

const COPIED = "Another tab has played this game too. Your moves are kept in a copy, and My games has both.";

/** The open game as this tab last read or wrote it. */
interface Agreed {
  readonly game: Game;
  readonly text: string | undefined;
}

function isWorthSaving(game: Game, saved: Game): boolean {
  const fields = ["history", "isPaused", "isFinished", "level", "start", "drill"] as const;
  const passed = game.seconds - saved.seconds;
  return fields.some((field) => game[field] !== saved[field]) || passed < 0 || passed >= SECONDS_BETWEEN_SAVES;
}

export class Keeper {
  readonly #store: Store;
  readonly #shelf: Shelf;
  readonly #games: StoredGames;
  #agreed: Agreed;
  /** The open game as it last was, for its clock when the next one opens. */
  #latest: Game;

  constructor(store: Store, shelf: Shelf, games: StoredGames) {
    this.#store = store;
    this.#shelf = shelf;
    this.#games = games;
    this.#latest = store.state.game;
    this.#agreed = { game: this.#latest, text: undefined };
    store.watch(
      ({ game }) => game,
      (game) => this.#follow(game),
    );
    this.#keepSettings();
  }

  /** Saves the clock too, as before the page is hidden. If another tab has changed the game, its version wins. */
  flush(): void {
    const { game, text } = this.#agreed;
    const isUnchangedThere = text !== undefined && this.#games.text(game.id) === text;
    if (isUnchangedThere && this.#latest.id === game.id && this.#latest !== game) this.#write(this.#latest);
  }

  /** Takes in what another tab has stored under a key. `null` stands for all keys. */
  receive(key: string | null): void {
    const unsaved = key === null ? undefined : this.#shelf.release(key);
    const id = key === null ? undefined : idInKey(key);
    const isOpenGame = id === this.#store.state.game.id;
    if (key === null || key === SETTINGS_KEY) this.#store.act(changeSettings, loadSettings(this.#shelf));
    // Moves that found no room here are unknown to that tab, so they go on as a game of their own.
    if (unsaved === undefined && isOpenGame) this.receiveOpenGame();
    else if (isOpenGame) this.#copy();
    else if (unsaved !== undefined && id !== undefined) this.#games.putText(newId(), unsaved);
    this.#shelf.retry();
  }

  /** Takes in the stored version of the open game, if something else has written it. */
  receiveOpenGame(): void {
    const { game } = this.#store.state;
    if (this.#games.text(game.id) === this.#agreed.text) return;
    const theirs = this.#games.find(game.id)?.game;
    if (!theirs) return;
    // Tabs see each other's writes a moment late, so theirs may have overwritten a move of ours.
    if (theirs.revision < game.revision) this.#write(game);
    else if (theirs.revision === game.revision && !isSameHistory(theirs.history, game.history)) this.#copy();
    else this.#adopt(theirs);
  }

  #keepSettings(): void {
    let before = this.#store.state.settings;
    this.#store.watch(
      ({ settings }) => settings,
      (after) => {
        saveSettings(this.#shelf, before, after);
        before = after;
      },
    );
  }

  #follow(game: Game): void {
    if (game.id !== this.#agreed.game.id) {
      this.flush();
      this.#latest = game;
      this.#write(game);
      return;
    }
    this.#latest = game;
    if (game.id === "" || !isWorthSaving(game, this.#agreed.game)) return;
    if (this.#games.text(game.id) === this.#agreed.text) this.#write(game);
    else this.#reconcile(game);
  }

  /** Saves a game whose stored version has changed, which this tab has not heard of yet. */
  #reconcile(game: Game): void {
    const agreed = this.#agreed.game.history;
    const hasMoved = game.history !== agreed;
    const isDeleted = this.#games.text(game.id) === undefined;
    const theirs = this.#games.find(game.id)?.game;
    // Only a move brings a deleted game back.
    const isSafeToWrite = isDeleted ? hasMoved : theirs !== undefined && isSameHistory(theirs.history, agreed);
    if (isSafeToWrite) this.#write(game);
    else if (hasMoved) this.#copy();
    else if (theirs) this.#adopt(theirs);
  }

  #write(game: Game): void {
    this.#games.put({ game, played: Date.now() });
    this.#agreed = { game, text: this.#games.text(game.id) };
  }

  #copy(): void {
    this.#store.act((state) => notify(changeGame(state, { id: newId() }), COPIED));
  }

  #adopt(theirs: Game): void {
    const ours = this.#store.state.game;
    const hasMoved = !isSameHistory(theirs.history, ours.history);
    // Where only the clock or the level was saved, a hint that is open here stays.
    const game = hasMoved ? theirs : { ...theirs, history: ours.history, position: ours.position };
    this.#agreed = { game, text: this.#games.text(game.id) };
    this.#store.act(hasMoved ? showGame : changeGame, game);
  }
}
