/** Keeps the page in step with the game, and with what the engine says of it. */

import { drawBoard, shownMarks, type Facts } from "./board.js";
import { drawEditor } from "./clue-controls.js";
import { combinationsAt, drawCombinations } from "./combinations.js";
import { byId, setAvailable } from "./dom.js";
import { quick } from "./engine.js";
import { emptyCells, gridLine, marksIn } from "./game.js";
import { drawKeypad } from "./keypad.js";
import { notify, sentence } from "./messages.js";
import { showLevel } from "./rating.js";
import { drawRules } from "./rules.js";
import { selection } from "./selection.js";
import { markOf } from "./shape.js";
import { canTravel, game, savedGame } from "./store.js";
import { drawTimer } from "./timer.js";
import { showVerdict } from "./verdict.js";

let known: Facts = { possible: [], clashes: new Set(), rulesAt: [] };
let combinations: string[] = [];
/** The filled cells that `known` is of. */
let examined = "";
let onSolved = (): void => undefined;

export const facts = (): Facts => known;
const isCurrent = (): boolean => examined === gridLine(game());

export function whenSolved(listener: () => void): void {
  onSolved = listener;
}

export const isSolved = (): boolean => !game().isSetup && emptyCells(game()) === 0 && isCurrent() && known.clashes.size === 0;

/** A quick player can be a move ahead of the engine, and must not be refused on stale facts. */
export function isRuledOut(index: number, digit: number): boolean {
  return isCurrent() && !((known.possible[index] ?? 0) & markOf(digit));
}

export function redraw(): void {
  const now = game();
  const empty = emptyCells(now);
  document.title = now.title ? `${now.title} · ninefold` : "ninefold";
  document.body.classList.toggle("setup", now.isSetup);
  byId("title").textContent = byId("title").title = now.title || "Sudoku";
  byId("progress").textContent = now.isSetup ? `${now.squares.length - empty} given` : `${empty} to go`;
  byId("check").textContent = savedGame()?.drill ? "Check my answer" : "Check my work";
  byId<HTMLInputElement>("automatic").checked = now.isAutomatic;
  setAvailable(byId("undo"), canTravel(-1));
  setAvailable(byId("redo"), canTravel(1));
  drawTimer();
  drawEditor();
  drawKeypad(now, shownMarks(now, known, selection.cursor).reduce((corner, centre) => corner | centre));
  drawBoard(now, known);
  drawCombinations(combinations, selection.cursor);
}

export function refresh(): void {
  drawRules(game().shape);
  redraw();
  Promise.all([examine(), showLevel(), showVerdict()]).catch((error: Error) => notify(sentence(error.message)));
}

async function examine(): Promise<void> {
  const { shape } = game();
  const grid = gridLine(game());
  if (grid === examined) return;
  const { candidates, clashes, rules, layout } = await quick.call("parse", grid);
  if (grid !== gridLine(game())) return;
  examined = grid;
  drawRules(shape, layout);
  const rulesAt = shape.cells.map((): string[] => []);
  rules?.forEach((rule, index) => layout?.cells[index]?.forEach((cell) => rulesAt[shape.indexOf(cell)]?.push(rule)));
  combinations = combinationsAt(shape, layout);
  known = { possible: marksIn(shape, candidates), clashes: new Set(clashes.map((cell) => shape.indexOf(cell))), rulesAt };
  redraw();
  if (isSolved()) onSolved();
}
