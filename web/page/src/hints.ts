/** Checking the player's work, and hints in four stages. */

import type { Hint, HintOptions, Mistake, Page, Step } from "ninefold";

import { button } from "./dom.js";
import { checkDrill } from "./drill.js";
import type { Engine } from "./engine.js";
import { givensLine, hasFullMarks, positionLine, squareAt, withCandidate, withSquares, withStep } from "./game.js";
import { editGivens } from "./givens.js";
import { announce } from "./messages.js";
import { onwardAction, showPanel } from "./panel.js";
import { puzzleAsSet } from "./rating.js";
import { commit, game, note, savedGame } from "./store.js";
import { runTask } from "./task.js";
import { isPaused } from "./timer.js";

const STAGES = [
  { stage: 1, title: "where to look", next: "Which technique?" },
  { stage: 2, title: "the technique", next: "Show the pattern" },
  { stage: 3, title: "the pattern", next: "Show the move" },
  { stage: 4, title: "the move", next: "Make the move" },
] as const;

/** A player without full marks cannot record a removal, and so is led on to a digit. A drill's hint is its own technique. */
const wishes = (): HintOptions => ({ nextDigit: !hasFullMarks(game()), using: savedGame()?.drill });

function draw(engine: Engine, options: HintOptions & { stage?: 1 | 2 | 3 | 4 }): Promise<Page[]> {
  return engine.call("pages", positionLine(game()), { show: "hint", candidates: hasFullMarks(game()), ...options });
}

function putRight({ mistakes }: Pick<Hint, "mistakes">): void {
  let next = game();
  for (const mistake of mistakes) {
    const index = next.shape.indexOf(mistake);
    next = mistake.kind === "wrong-entry" ? withSquares(next, [index], () => ({ entry: 0 })) : withCandidate(next, index, mistake.digit, true);
  }
  commit(next);
  announce("Put right.");
}

/** The engine judges entries by the givens alone, which do not settle a pencil-mark puzzle. */
async function wrongEntriesByMarks(engine: Engine): Promise<Mistake[]> {
  const [puzzle, now] = [await puzzleAsSet(engine), game()];
  if (puzzle === givensLine(now) || (await engine.call("count", puzzle, { limit: 2 })) !== 1) return [];
  const solution = await engine.call("solve", puzzle);
  const wrong = now.shape.cells.filter((index) => ![0, now.shape.digitOf(solution[index] ?? "")].includes(squareAt(now, index).entry));
  return wrong.map((index) => ({ ...now.shape.cellAt(index), digit: squareAt(now, index).entry, kind: "wrong-entry" }));
}

/** A page without a next step: the mistakes, or why there is no hint. */
async function showVerdict(engine: Engine, hint: Hint, using?: string[]): Promise<void> {
  const mistakes = hint.status === "no-solution" ? await wrongEntriesByMarks(engine) : [];
  if (mistakes.length) {
    const paragraphs = mistakes.map(({ digit, row, column }) => `The ${game().shape.symbolOf(digit)} in r${row}c${column} is wrong: erase it.`);
    return showPanel({ heading: "Mistakes", paragraphs, controls: [button("Put it right", () => putRight({ mistakes }), "primary")] });
  }
  const controls = hint.mistakes.length ? [button("Put it right", () => putRight(hint), "primary")] : [];
  if (hint.status === "no-solution" || hint.status === "multiple-solutions") controls.push(button("Edit the givens", editGivens));
  showPanel({ ...((await draw(engine, { using }))[0] as Page), controls });
}

function makeMoves(steps: Step[], isAutomatic: boolean): void {
  commit(steps.reduce(withStep, { ...game(), isAutomatic }));
  announce("The move is made.");
}

/** The steps with their moves, one after another. The game changes only when the player says so. */
function showMove(pages: Page[], steps: Step[], index: number): void {
  const page = pages[index] as Page;
  const heading = steps.length === 1 ? `Hint ${STAGES.length} of ${STAGES.length}: the move` : page.heading;
  if (index + 1 === steps.length) {
    return showPanel({ ...page, heading, onward: { label: "Make the move", action: () => makeMoves(steps, game().isAutomatic) } });
  }
  const controls = [button("Record it in automatic candidates", () => makeMoves(steps.slice(0, index + 1), true))];
  showPanel({ ...page, heading, controls, onward: { label: "Next step", action: () => showMove(pages, steps, index + 1) } });
}

async function showStage(engine: Engine, hint: Hint, index: number): Promise<void> {
  if (hint.steps.length === 0 || hint.mistakes.length) return showVerdict(engine, hint);
  const { stage, title, next } = STAGES[index] ?? STAGES[0];
  // The newest words come first, where a small screen shows them.
  const pages = (await draw(engine, { ...wishes(), stage })).map((page) => ({ ...page, paragraphs: [...page.paragraphs].reverse() }));
  if (stage === STAGES.length) return showMove(pages, hint.steps, 0);
  const goOn = (): void => void runTask("Drawing the hint", (engine) => showStage(engine, hint, index + 1));
  const heading = `Hint ${stage} of ${STAGES.length}: ${title}`;
  showPanel({ ...(pages[0] as Page), heading, showsOwnMarks: stage < 3 && !hasFullMarks(game()), onward: { label: next, action: goOn } });
}

/** A drill whose technique no longer applies is played on as any game. */
async function findHint(engine: Engine): Promise<Hint> {
  const hint = await engine.call("hint", positionLine(game()), wishes());
  if (hint.steps.length || !savedGame()?.drill) return hint;
  note({ drill: undefined });
  return findHint(engine);
}

/** Starts a hint, or takes the one on show a stage further. */
export function takeHint(): void {
  const onward = onwardAction();
  if (onward || isPaused()) return onward?.();
  void runTask("Looking for a hint", async (engine) => showStage(engine, await findHint(engine), 0));
}

export function checkWork(): void {
  void runTask("Checking", async (engine) => {
    const drill = savedGame()?.drill;
    if (drill) return checkDrill(engine, drill);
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
