/** The player's edits, from whichever key or button they come. */

import { describeCell, selection } from "./board.js";
import { button, byId } from "./dom.js";
import { givensLine, keptMarks, markOf, squareAt, withMark, withSquare, type Game } from "./game.js";
import { play } from "./loading.js";
import { announce } from "./messages.js";
import { isReading, showPanel } from "./panel.js";
import { canTravel, commit, game, travel } from "./store.js";
import { runTask } from "./task.js";
import { facts, isRuledOut } from "./view.js";

const isPencil = (): boolean => document.body.classList.contains("pencil");

export function togglePencil(): void {
  byId("pencil").setAttribute("aria-pressed", String(document.body.classList.toggle("pencil")));
  announce(isPencil() ? "Pencil on." : "Pencil off.");
}

export function toggleAutomatic(): void {
  commit({ ...game(), isAutomatic: !game().isAutomatic });
  announce(`Automatic candidates ${game().isAutomatic ? "on" : "off"}.`);
}

export function undo(steps: -1 | 1): void {
  const [verb, done] = steps < 0 ? ["undo", "Undone."] : ["redo", "Redone."];
  announce(canTravel(steps) ? done : `There is nothing to ${verb}.`);
  travel(steps);
}

function edit(change: (now: Game, index: number) => Game | string): void {
  if (isReading()) return;
  const [now, index] = [game(), selection()];
  const next = squareAt(now, index).given && !now.isSetup ? "That digit is given." : change(now, index);
  if (typeof next === "string") return announce(next);
  commit(next);
  announce(describeCell(next, { ...facts(), clashes: new Set() }, index));
}

export function write(digit: number, isShifted = false): void {
  edit((now, index) => {
    const { entry } = squareAt(now, index);
    if (now.isSetup) return withSquare(now, index, { given: digit, entry: 0 });
    if (isPencil() === isShifted) return withSquare(now, index, { entry: entry === digit ? 0 : digit });
    if (entry) return "Erase the entry first.";
    if (isRuledOut(index, digit)) {
      const reason = `There is already a ${digit} in this cell's row, column or box.`.replace("a 8", "an 8");
      showPanel({ heading: "No pencil mark", paragraphs: [reason] });
      return reason;
    }
    return withMark(now, index, digit, !(keptMarks(now, squareAt(now, index)) & markOf(digit)));
  });
}

/** The digit if there is one, and otherwise the player's changes to the marks. */
export function erase(): void {
  edit((now, index) => {
    const marks = now.isAutomatic ? { erased: 0 } : { written: 0 };
    return withSquare(now, index, now.isSetup ? { given: 0, entry: 0 } : squareAt(now, index).entry ? { entry: 0 } : marks);
  });
}

/** Goes back to typing the givens, and keeps the player's work. */
export function editGivens(): void {
  play({ ...game(), isSetup: true });
}

/** Ends the typing of givens, after a word about any slip. */
export function startPlaying(): void {
  const start = (): void => commit({ ...game(), isSetup: false });
  void runTask("Checking the givens", async (engine) => {
    const givens = givensLine(game());
    const { status } = await engine.call("hint", givens, { using: [] });
    const controls = [button("Play it anyway", start)];
    if (status === "no-solution") {
      const [page] = await engine.call("pages", givens, { show: "hint" });
      showPanel({ heading: "", paragraphs: [], ...page, controls });
    } else if (status === "multiple-solutions") {
      showPanel({ heading: "More than one solution", paragraphs: ["A given may be missing."], controls });
    } else {
      start();
    }
  });
}
