/** My games: listing, deleting, exporting and importing them. */

import type { App } from "../app.js";
import { Damaged } from "../model/damage.js";
import { counted } from "../model/words.js";
import { closeDialog, dialogOf, openDialog } from "../state/dialogs.js";
import { changeRow, listGame } from "../state/library.js";
import { announce, notify } from "../state/messages.js";
import type { GameRow } from "../state/state.js";
import { backupOf, importBackup } from "../stored/backup.js";
import { resume } from "./admitting.js";

/** Several times what a browser lets a page store. */
const MOST_MEGABYTES = 50;

function storedRow({ games }: App, id: string): GameRow {
  const saved = games.find(id);
  if (!saved) return { id };
  const { position, seconds, level } = saved.game;
  return { id, summary: { position, seconds, level, played: saved.played } };
}

/** The latest first, and those that cannot be read last. */
function storedRows(app: App): GameRow[] {
  const rows = app.games.ids().map((id) => storedRow(app, id));
  return rows.sort((one, other) => (other.summary?.played ?? -1) - (one.summary?.played ?? -1));
}

/** Reads one game again for the list, if that is open. */
export function refreshRow(app: App, id: string): void {
  if (dialogOf(app.store.state, "games"))
    app.store.act(listGame, id, app.games.text(id) === undefined ? undefined : storedRow(app, id));
}

export function showGames(app: App): void {
  app.keeper.flush();
  app.store.act(openDialog, { kind: "games", rows: storedRows(app) });
}

export function resumeRow(app: App, id: string): void {
  const chosen = app.games.find(id)?.game;
  if (id === app.store.state.game.id) app.store.act(closeDialog);
  else if (chosen) resume(app, chosen);
  else refreshRow(app, id);
}

/** A deleted game's row stays until the list closes, with a way back. */
export function toggleDeleted({ store, games }: App, { id, summary, deleted }: GameRow): void {
  const name = summary?.position.title || "The game";
  if (deleted === undefined) {
    store.act(changeRow, id, { deleted: games.text(id) });
    games.remove(id);
    return store.act(announce, `${name} is deleted.`);
  }
  // Another tab may have played on, and so stored it again.
  if (games.text(id) === undefined) games.putText(id, deleted);
  store.act(changeRow, id, { deleted: undefined });
  store.act(announce, `${name} is back.`);
}

export function exportGames({ games, keeper }: App): void {
  keeper.flush();
  const href = URL.createObjectURL(new Blob([backupOf(games)], { type: "application/json" }));
  const download = `ninefold-games-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
}

export function importGames(app: App, file: string): void {
  const { store, games, keeper } = app;
  if (!dialogOf(store.state, "games")) showGames(app);
  try {
    const { added, known, unreadable, unsaved } = importBackup(games, file);
    keeper.receiveOpenGame();
    for (const id of games.ids()) refreshRow(app, id);
    const report = [
      `Imported ${counted(added, "game")}.`,
      known ? `Here already: ${known}.` : "",
      unsaved ? `With no room, and so kept only until this tab closes: ${unsaved}.` : "",
      unreadable ? `Damaged, or from a newer version of this page: ${unreadable}.` : "",
    ];
    store.act(notify, report.filter(Boolean).join(" "));
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    store.act(notify, `Nothing was imported: that file ${error.message}.`);
  }
}

export function importGamesFrom(app: App, file: File): void {
  app.runner.run("Importing", async (job) => {
    if (file.size > MOST_MEGABYTES * 1e6)
      throw new Error(`nothing was imported: a file of games has at most ${MOST_MEGABYTES} MB`);
    importGames(app, await job.wait(file.text()));
  });
}
