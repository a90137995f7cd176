/** Actions on the list in My games. */

import { changeDialog, dialogOf } from "./dialogs.js";
import { haveSameDigits } from "./seen.js";
import type { GameRow, State } from "./state.js";

export function changeRow(state: State, id: string, change: Partial<GameRow>): State {
  const rows = dialogOf(state, "games")?.rows.map((row) => (row.id === id ? { ...row, ...change } : row));
  return changeDialog(state, "games", { rows });
}

/** Takes the games that are stored now. New ones come first, and the others keep their places under the player's finger. */
export function listGames(state: State, stored: readonly GameRow[]): State {
  const listed = dialogOf(state, "games")?.rows ?? [];
  const storedById = new Map(stored.map((row) => [row.id, row]));
  const kept = listed.flatMap((row) => {
    const now = storedById.get(row.id);
    storedById.delete(row.id);
    if (!now) return row.deleted === undefined ? [] : [row];
    const subject = row.facts?.subject;
    const isSurveyed = subject && now.summary && haveSameDigits(subject, now.summary.position);
    return [isSurveyed ? { ...now, facts: row.facts } : now];
  });
  return changeDialog(state, "games", { rows: [...storedById.values(), ...kept] });
}
