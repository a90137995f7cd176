/** Chooses the game to show when the page opens, or when the open one is deleted. */

import type { App } from "../app.js";
import { reasonOf } from "../engine/reasons.js";
import { Damaged } from "../model/damage.js";
import { gameOf, newId, type Game } from "../model/game.js";
import { takeCatalogue } from "../state/dialogs.js";
import { openGame } from "../state/game.js";
import { notify } from "../state/messages.js";
import type { State } from "../state/state.js";
import { generated } from "./making.js";

/**
 * A dialog stays open, since the player did not ask for this game. But another puzzle's details must not be saved into
 * it.
 */
function openBehind(state: State, game: Game): State {
  return { ...openGame(state, game), dialog: state.dialog?.kind === "details" ? null : state.dialog };
}

function tellOfDamage({ store }: App, { message }: Damaged): void {
  store.act(notify, `Your saved game could not be opened: it ${message}.`);
}

function migrated(app: App): Game | undefined {
  try {
    return app.games.migrate(Date.now());
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    tellOfDamage(app, error);
    return undefined;
  }
}

function storedGame(app: App, id: string): Game | undefined {
  const saved = app.games.read(id);
  if (!(saved instanceof Damaged)) return saved?.game;
  tellOfDamage(app, saved);
  return undefined;
}

/** Opens this tab's own game, or else the latest, if there is any. */
export function openLastGame(app: App, ownId: string): void {
  const old = migrated(app);
  // An old game that found no room is migrated again at each visit, and would hide the moves made since.
  const game = (old && app.games.find(old.id)?.game) ?? storedGame(app, ownId) ?? app.games.latest() ?? old;
  if (game) app.store.act(openBehind, game);
}

/** Makes an easy puzzle, unless another has taken the board meanwhile. */
export async function openEasyGame({ store, quick }: App): Promise<void> {
  const { id } = store.state.game;
  try {
    const made = await generated(quick, "Easy", { level: "easy" });
    const position = { ...made, isAutomatic: store.state.settings.startsAutomatic };
    if (store.state.game.id === id) store.act(openBehind, gameOf(newId(), position));
  } catch (error) {
    store.act(notify, reasonOf(error));
  }
}

export function leaveDeletedGame(app: App): void {
  const latest = app.games.latest();
  if (latest) app.store.act(openBehind, latest);
  else void openEasyGame(app);
}

export async function loadCatalogue({ store, quick }: App): Promise<void> {
  try {
    store.act(takeCatalogue, { rules: await quick.call("rules"), tracks: await quick.call("course", "") });
  } catch (error) {
    store.act(notify, reasonOf(error));
  }
}
