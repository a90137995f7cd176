/** Keeps the page in step with the game, and with what the engine says of it. */

import type { Position } from "ninefold";

import { drawBoard, shownMarks, type Facts } from "./board.js";
import { drawEditor } from "./clue-controls.js";
import { combinationsAt, drawCombinations } from "./combinations.js";
import { byId, setAvailable } from "./dom.js";
import { quick } from "./engine.js";
import { emptyCells, gridFigures, gridLine, marksIn } from "./game.js";
import { drawKeypad } from "./keypad.js";
import { notify, sentence } from "./messages.js";
import { showLevel } from "./rating.js";
import { drawRules } from "./rules.js";
import { selection } from "./selection.js";
import { markOf, type Shape } from "./shape.js";
import { canTravel, game, savedGame } from "./store.js";
import { drawTimer } from "./timer.js";
import { showVerdict } from "./verdict.js";

let known: Facts = { possible: [], clashes: new Set(), rulesAt: [], fogged: new Set() };
let combinations: string[] = [];
/** The filled cells that `known` is of. */
let examined = "";
let examinedShape = "";
let onSolved = (): void => undefined;

export const facts = (): Facts => known;
const isCurrent = (): boolean => examined === gridLine(game());

export function whenSolved(listener: () => void): void {
  onSolved = listener;
}

/** The rules that were read of a doubtful link may allow a wrong grid, so its stored solution decides. */
export function isSolved(): boolean {
  const now = game();
  const isFull = !now.isSetup && emptyCells(now) === 0 && isCurrent() && known.clashes.size === 0;
  return isFull && (!now.shape.isDoubtful || gridFigures(now) === now.shape.presentation.solution);
}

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
  const { shape } = game();
  // Until the engine has said where a new puzzle's fog lies, it may lie anywhere.
  if (shape.presentation.fog && examinedShape !== shape.key) known = { ...known, fogged: new Set(shape.cells) };
  drawRules(shape);
  redraw();
  Promise.all([examine(), showLevel(), showVerdict()]).catch((error: Error) => notify(sentence(error.message)));
}

async function examine(): Promise<void> {
  const { shape } = game();
  const grid = gridLine(game());
  if (grid === examined) return;
  const position = await quick.call("parse", grid);
  if (grid !== gridLine(game())) return;
  examined = grid;
  examinedShape = shape.key;
  drawRules(shape, position.layout);
  known = factsOf(shape, position);
  combinations = known.fogged.size ? [] : combinationsAt(shape, position.layout);
  redraw();
  if (isSolved()) onSolved();
}

/** While there is fog, the candidates and the clues' cells would give away what lies under it. */
function factsOf(shape: Shape, { candidates, clashes, rules, layout }: Position): Facts {
  const fogged = new Set(layout?.fogged.map((cell) => shape.indexOf(cell)));
  const rulesAt = shape.cells.map((): string[] => []);
  rules?.forEach((rule, index) => {
    const cells = layout?.cells[index]?.map((cell) => shape.indexOf(cell)) ?? [];
    if (!cells.some((cell) => fogged.has(cell))) cells.forEach((cell) => rulesAt[cell]?.push(rule));
  });
  const possible = fogged.size ? shape.cells.map(() => 2 ** shape.side - 1) : marksIn(shape, candidates);
  return { possible, clashes: new Set(clashes.map((cell) => shape.indexOf(cell)).filter((cell) => !fogged.has(cell))), rulesAt, fogged };
}
