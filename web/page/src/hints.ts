/** Checking the player's work, and hints in four stages. */

import type { Hint, Page, TechniqueOptions } from "ninefold";

import { button } from "./dom.js";
import { editGivens } from "./editing.js";
import type { Engine } from "./engine.js";
import { hasFullMarks, indexOf, positionLine, withMark, withSquare, withStep } from "./game.js";
import { announce } from "./messages.js";
import { showPanel } from "./panel.js";
import { commit, game } from "./store.js";
import { runTask } from "./task.js";

const STAGES = [
  { stage: 1, title: "where to look", next: "Which technique?" },
  { stage: 2, title: "the technique", next: "Show the pattern" },
  { stage: 3, title: "the pattern", next: "Show the move" },
  { stage: 4, title: "the move", next: "Make the move" },
] as const;

/** It is on the page for as long as a hint is. */
const onward = button("", () => undefined, "primary");

async function firstPage(engine: Engine, options: TechniqueOptions & { stage?: 1 | 2 | 3 | 4 }): Promise<Page> {
  return (await engine.call("pages", positionLine(game()), { show: "hint", ...options }))[0] as Page;
}

function putRight({ mistakes }: Hint): void {
  let next = game();
  for (const mistake of mistakes) {
    const index = indexOf(mistake);
    next = mistake.kind === "wrong-entry" ? withSquare(next, index, { entry: 0 }) : withMark(next, index, mistake.digit, true);
  }
  commit(next);
  announce("Put right.");
}

/** A page without a next step: the mistakes, or why there is no hint. */
async function showVerdict(engine: Engine, hint: Hint, using?: string[]): Promise<void> {
  const controls = hint.mistakes.length ? [button("Put it right", () => putRight(hint), "primary")] : [];
  if (hint.status === "no-solution" || hint.status === "multiple-solutions") controls.push(button("Edit the givens", editGivens));
  showPanel({ ...(await firstPage(engine, { using })), controls });
}

async function showStage(engine: Engine, hint: Hint, index: number): Promise<void> {
  const [{ stage, title, next } = STAGES[0], [step]] = [STAGES[index], hint.steps];
  if (!step || hint.mistakes.length) return showVerdict(engine, hint);
  const page = await firstPage(engine, { stage, using: step.technique });
  onward.textContent = next;
  onward.onclick = () => {
    if (stage < STAGES.length) return void runTask("Drawing the hint", (engine) => showStage(engine, hint, index + 1));
    commit(withStep(game(), step));
    announce("The move is made.");
  };
  showPanel({ ...page, heading: `Hint ${stage} of ${STAGES.length}: ${title}`, controls: [onward] });
}

/** Starts a hint, or takes the one on show a stage further. */
export function takeHint(): void {
  if (onward.isConnected) return onward.click();
  void runTask("Looking for a hint", async (engine) => showStage(engine, await engine.call("hint", positionLine(game())), 0));
}

export function checkWork(): void {
  void runTask("Checking", async (engine) => {
    const hint = await engine.call("hint", positionLine(game()), { using: [] });
    if (hint.status === "multiple-solutions") {
      const paragraphs = ["This puzzle has more than one solution, and your entries fit at least one."];
      return showPanel({ heading: "No mistakes so far", paragraphs });
    } else if (hint.status !== "stuck") {
      return showVerdict(engine, hint, []);
    }
    const marks = hasFullMarks(game()) ? ", and no cell's answer is missing from its pencil marks" : "";
    showPanel({ heading: "No mistakes so far", paragraphs: [`Every entry is right${marks}.`] });
  });
}
