/** A position in which a technique is due, and the check of the player's own move in it. */

import type { Move, Technique } from "ninefold";

import { techniqueOf } from "./catalogue.js";
import { button } from "./dom.js";
import { quick, type Engine } from "./engine.js";
import { positionLine, type Game } from "./game.js";
import { gameFromText, play } from "./loading.js";
import { generateGame, rulesFor } from "./new-puzzle.js";
import { showPanel } from "./panel.js";
import { selection } from "./selection.js";
import { digitsOf, markOf } from "./shape.js";
import { game, note, savedGame, startingPosition } from "./store.js";
import { encode } from "./stored/link.js";
import { runTask } from "./task.js";
import { redraw } from "./view.js";

/** A technique that this many attempts do not find is drilled on its example. */
const MOST_ATTEMPTS = 2000;
/** An attempt with clues takes a hundred times as long. */
const MOST_ATTEMPTS_WITH_CLUES = 40;
/** No generated puzzle has the clues that these need. */
const ONLY_EXAMPLES = ["clue-digits", "clue-coloring"];

/** The same position with other digits, so that the example's answer is no help. */
function relabelled(game: Game): Game {
  const { side } = game.shape;
  const shift = 1 + Math.floor(Math.random() * (side - 1));
  const digit = (old: number): number => old && ((old - 1 + shift) % side) + 1;
  const marks = (old: number): number => digitsOf(game.shape, old).reduce((marks, old) => marks | markOf(digit(old)), 0);
  return { ...game, squares: game.squares.map((square) => ({ ...square, given: digit(square.given), entry: digit(square.entry), erased: marks(square.erased) })) };
}

async function drillFor(engine: Engine, { id, name, group }: Technique): Promise<Game> {
  // A hidden single is looked for in a bare grid, as it is in play.
  if (id === "hidden-single") return generateGame(engine, name, { level: "easy" });
  try {
    const budget = { exotic: 1, clues: MOST_ATTEMPTS_WITH_CLUES }[group] ?? MOST_ATTEMPTS;
    if (!ONLY_EXAMPLES.includes(id)) return await generateGame(engine, name, { needs: id, rules: rulesFor(id), drill: true, budget });
  } catch (error) {
    if ((error as Error).name !== "LimitError") throw error;
  }
  const example = await gameFromText(engine, await engine.call("example", id), `${name} drill`);
  // Other digits would break the clues.
  return { ...(group === "clues" ? example : relabelled(example)), isAutomatic: true };
}

export function startDrill(technique: Technique): void {
  void runTask("Making a drill", async (engine) => {
    const drill = await drillFor(engine, technique);
    play(drill, { start: encode(drill), drill: technique.id });
  });
}

let introduced: string | undefined;

/** Gives the task, when a drill comes onto the board. */
export async function introduceDrill(): Promise<void> {
  const { id, drill } = savedGame() ?? {};
  if (id === introduced) return;
  introduced = id;
  const technique = await techniqueOf(drill);
  if (!technique || id !== savedGame()?.id) return;
  const [step] = (await quick.call("hint", positionLine(startingPosition()), { using: technique.id })).steps;
  if (id !== savedGame()?.id) return;
  const places = Boolean(step?.placements.length);
  selection.mode = places ? "digit" : "corner";
  redraw();
  const task = places ? "Find one, and write its digit." : "Find one, and strike out a candidate that it removes: select the cell, and press the digit.";
  showPanel({ heading: `Drill: ${technique.name}`, paragraphs: [technique.summary, `${task} Then press Check my answer.`] });
}

/** What the player has placed and struck out since the start, each as "digit in cell". */
function movesMade(start: Game, now: Game): { placed: string[]; removed: string[] } {
  const named = (index: number, digit: number): string => nameOf({ ...now.shape.cellAt(index), digit });
  const placed = now.squares.flatMap(({ entry }, index) => (entry && entry !== start.squares[index]?.entry ? [named(index, entry)] : []));
  const struck = (erased: number, index: number): number[] => digitsOf(now.shape, erased & ~(start.squares[index]?.erased ?? 0));
  return { placed, removed: now.squares.flatMap(({ erased }, index) => struck(erased, index).map((digit) => named(index, digit))) };
}

const nameOf = ({ row, column, digit }: Move): string => `${digit} in r${row}c${column}`;

export async function checkDrill(engine: Engine, id: string): Promise<void> {
  const start = startingPosition();
  const technique = (await techniqueOf(id)) as Technique;
  const { steps } = await engine.call("hint", positionLine(start), { all: true, using: id });
  const { placed, removed } = movesMade(start, game());
  const stepFor = (move: string, kind: "placements" | "eliminations"): string | undefined => steps.find((step) => step[kind].map(nameOf).includes(move))?.text;
  const reasons = [...placed.map((move) => stepFor(move, "placements")), ...removed.map((move) => stepFor(move, "eliminations"))];
  const moves = [...placed.map((move) => `place ${move}`), ...removed.map((move) => `remove ${move}`)];
  const unproved = moves.filter((_, index) => reasons[index] === undefined);
  if (moves.length === 0) {
    showPanel({ heading: "No answer yet", paragraphs: [technique.summary, "Make the move that it allows on the board, or take a hint."] });
  } else if (unproved.length) {
    showPanel({ heading: "Not quite", paragraphs: [`No ${technique.name} here lets you ${unproved.join(", or ")}. Undo, and look again.`, technique.summary] });
  } else {
    note({ drill: undefined });
    redraw();
    const controls = [button("Another drill", () => startDrill(technique), "primary")];
    showPanel({ heading: "Right", paragraphs: [...new Set(reasons as string[]), "You can also play on from here."], controls });
  }
}
