/** Actions on the list in My games. */

import { changeDialog, dialogOf } from "./dialogs.js";
import { haveSameDigits } from "./seen.js";
import type { GameRow, State } from "./state.js";

export function changeRow(state: State, id: string, change: Partial<GameRow>): State {
  const rows = dialogOf(state, "games")?.rows.map((row) => (row.id === id ? { ...row, ...change } : row));
  return changeDialog(state, "games", { rows });
}

/**
 * Takes in a game as it is stored now, if it is. A new one comes first, and the others keep their places under the
 * player's finger.
 */
export function listGame(state: State, id: string, stored: GameRow | undefined): State {
  const listed = dialogOf(state, "games")?.rows ?? [];
  const isNew = stored !== undefined && !listed.some((row) => row.id === id);
  const rows = listed.flatMap((row) => {
    if (row.id !== id) return [row];
    if (!stored) return row.deleted === undefined ? [] : [row];
    const subject = row.facts?.subject;
    const isSurveyed = subject && stored.summary && haveSameDigits(subject, stored.summary.position);
    return [isSurveyed ? { ...stored, facts: row.facts } : stored];
  });
  return changeDialog(state, "games", { rows: isNew ? [stored, ...rows] : rows });
}
