/** Why cells are lit on the board, other than by being selected. */

import type { Cell } from "ninefold";

import type { State } from "./state.js";

export type Light = "spare" | "unread" | "wrong" | "picked";

/** The cells of each of the clues with these lines. */
function cellsOfClues({ facts }: State, lines: readonly string[]): Cell[][] {
  return facts.clues.filter(({ line }) => lines.includes(line)).map(({ groups }) => groups.flat());
}

/** Where two reasons meet, the later one in `Light` shows. */
export function lights(state: State): Map<number, Light> {
  const { game, editor, doubts, panel, settings } = state;
  const { shape, isSetup } = game.position;
  const { verdict, spare } = editor.findings;
  const lit = new Map<number, Light>();
  const light = (cells: readonly number[], reason: Light): void => cells.forEach((cell) => lit.set(cell, reason));
  if (isSetup && spare && settings.showsSpareClues) {
    // One cell stands for a spare clue, or a killer would be marked all over.
    const firstCells = cellsOfClues(state, spare.spare_clues).flatMap((cells) => cells.slice(0, 1));
    light(shape.indexesOf([...spare.spare_cells, ...firstCells]), "spare");
  }
  if (doubts.answer) light(shape.indexesOf(doubts.items[doubts.answer.item]?.cells ?? []), "unread");
  if (isSetup && verdict)
    light(shape.indexesOf([...verdict.conflict_cells, ...cellsOfClues(state, verdict.conflict_clues).flat()]), "wrong");
  if (panel?.kind === "words") light(panel.wrong ?? [], "wrong");
  if (isSetup) light(editor.draft.groups.flat(), "picked");
  return lit;
}
