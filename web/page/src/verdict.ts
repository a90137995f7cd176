/** While a puzzle is being set, says whether it has no solution, one or several. */

import { byId } from "./dom.js";
import { Cancelled, newEngine } from "./engine.js";
import { givensLine } from "./game.js";
import { game } from "./store.js";

const SECONDS = 20;

/** A count can take long, and must hold up nothing else. */
const counter = newEngine();
/** The puzzle that the verdict is of, or is about to be. */
let judged = "";

function show(kind: string, text: string): void {
  byId("verdict").textContent = text;
  byId("verdict").dataset.kind = kind;
}

export async function showVerdict(): Promise<void> {
  const puzzle = game().isSetup ? givensLine(game()) : "";
  if (puzzle === judged) return;
  judged = puzzle;
  counter.cancel();
  show("", puzzle && "Counting solutions…");
  if (!puzzle) return;
  try {
    const count = await counter.call("count", puzzle, { limit: 2, timeLimit: SECONDS });
    show(["none", "one", "several"][count] ?? "", ["No solution.", "One solution.", "Several solutions."][count] ?? "");
    const conflict = count === 0 && (await counter.call("conflict", puzzle, { timeLimit: SECONDS }));
    if (conflict) show("none", `No solution: ${conflict.message}.`);
  } catch (error) {
    if (!(error instanceof Cancelled)) show("", (error as Error).name === "UndecidedError" ? `Undecided after ${SECONDS} seconds.` : "");
  }
}
