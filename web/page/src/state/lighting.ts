/** Why cells are lit on the board, other than by being selected. */

import type { Cell } from "ninefold";

import type { State } from "./state.js";

export type Light = "spare" | "unread" | "wrong" | "picked";

function cellsOfClues({ facts }: State, lines: readonly string[]): Cell[] {
  return facts.clues.filter(({ line }) => lines.includes(line)).flatMap(({ groups }) => groups.flat());
}

/** Where two reasons meet, the later one in `Light` shows. */
export function lights(state: State): Map<number, Light> {
  const { game, editor, doubts, panel, settings } = state;
  const { shape, isSetup } = game.position;
  const { verdict, spare } = editor.findings;
  const lit = new Map<number, Light>();
  const light = (cells: readonly number[], reason: Light): void => cells.forEach((cell) => lit.set(cell, reason));
  if (isSetup && spare && settings.showsSpareClues) {
    light(shape.indexesOf([...spare.spare_cells, ...cellsOfClues(state, spare.spare_clues)]), "spare");
  }
  if (doubts.answer) light(shape.indexesOf(doubts.items[doubts.answer.item]?.cells ?? []), "unread");
  if (isSetup && verdict) light(shape.indexesOf([...verdict.conflict_cells, ...cellsOfClues(state, verdict.conflict_clues)]), "wrong");
  if (panel?.kind === "words") light(panel.wrong ?? [], "wrong");
  if (isSetup) light(editor.draft.groups.flat(), "picked");
  return lit;
}
