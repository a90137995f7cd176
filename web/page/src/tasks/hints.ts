/** Checking the player's work, and hints in four stages. */

import type { Mistake } from "ninefold";

import type { App } from "../app.js";
import type { AdviceOptions } from "../engine/service.js";
import type { Checked, Screen } from "../engine/types.js";
import { hasFullMarks, type Position } from "../model/position.js";
import { candidatesLine, entriesLine } from "../model/records.js";
import { sentence } from "../model/words.js";
import { HINT_STAGES, extendHint, makeHintMoves, movesShown, showHint, showWords, turn } from "../state/panel.js";
import { seenPosition } from "../state/seen.js";
import type { HintPanel, State, WordsPanel } from "../state/state.js";
import { checkDrill } from "./drills.js";
import { puzzleAsSet } from "./positions.js";
import type { Job } from "./runner.js";

type Words = Omit<WordsPanel, "kind">;

/**
 * A player without full marks cannot record a removal, and so is led on to a digit. A drill's hint is its own
 * technique.
 */
function wishes(state: State): AdviceOptions {
  const { position, drill } = state.game;
  const marks = candidatesLine(seenPosition(state));
  return { entries: entriesLine(position), marks, nextDigit: marks === undefined, using: drill?.technique };
}

async function screensOf(
  job: Job,
  state: State,
  more: Partial<AdviceOptions> & { stage?: 1 | 2 | 3 | 4 },
): Promise<Screen[]> {
  const advice = wishes(state);
  const options = { show: "hint", candidates: advice.marks !== undefined, ...advice, ...more } as const;
  return job.call("screens", await puzzleAsSet(job, state.game), options);
}

function mistakeWords({ shape }: Position, mistakes: readonly Mistake[], message?: string | null): Words {
  const named = (mistake: Mistake): string => {
    const symbol = shape.symbolOf(mistake.digit);
    const cell = shape.nameOf(shape.indexOf(mistake));
    return mistake.kind === "wrong-entry"
      ? `The ${symbol} in ${cell} is wrong.`
      : `The candidate ${symbol} is missing from ${cell}.`;
  };
  return {
    heading: mistakes.length === 1 ? "A mistake" : "Mistakes",
    paragraphs: [...mistakes.map(named), ...(message ? [sentence(message)] : [])],
    wrong: shape.indexesOf(mistakes),
    offers: mistakes.length ? [{ kind: "put-right", mistakes }] : [],
  };
}

/** Why there is no step: the engine's own page on it, with a way to the editor if the puzzle is at fault. */
async function noStepWords(job: Job, state: State, isPuzzleAtFault: boolean, using?: string[]): Promise<Words> {
  const [screen] = await screensOf(job, state, using ? { using } : {});
  const { heading = "No hint", paragraphs = [] } = screen ?? {};
  return {
    heading,
    paragraphs,
    screen: isPuzzleAtFault ? screen : undefined,
    offers: isPuzzleAtFault ? [{ kind: "edit" }] : [],
  };
}

async function checkedWords(job: Job, state: State, { status, mistakes, message }: Checked): Promise<Words> {
  const position = seenPosition(state);
  const told = (usual: string): string[] => [message ? sentence(message) : usual];
  const marks = hasFullMarks(position) ? ", and no cell's answer is missing from its pencil marks" : "";
  const digits = position.squares.some(({ entry }) => entry) ? "Every entry is right" : "You have entered no digit yet";
  switch (status) {
    case "mistakes":
      return mistakeWords(position, mistakes, message);
    case "no-solution":
      return noStepWords(job, state, true, []);
    case "unchecked":
      return { heading: "It cannot be checked", paragraphs: told("") };
    case "solved":
      return { heading: "Solved", paragraphs: ["Every cell is filled, and right."], offers: [{ kind: "next-puzzle" }] };
    case "several-solutions":
      return {
        heading: "No mistakes so far",
        paragraphs: told("This puzzle has more than one solution, and your entries fit at least one."),
      };
    case "right":
      return { heading: "No mistakes so far", paragraphs: told(`${digits}${marks}.`) };
  }
}

/** While the game is paused, nothing may be learnt of it. */
const takesHelp = ({ game }: State): boolean => game.id !== "" && !game.isPaused && !game.position.isSetup;

export function checkWork(app: App): void {
  const { store, runner } = app;
  const { state } = store;
  const { game } = state;
  if (!takesHelp(state)) return;
  runner.runOnBoard("Checking", async (job) => {
    if (game.drill) return checkDrill(app, job, game.drill);
    const { entries, marks } = wishes(state);
    const checked = await job.call("check", await puzzleAsSet(job, game), { entries, candidates: marks });
    store.act(showWords, await checkedWords(job, state, checked));
  });
}

async function findHint(app: App, job: Job): Promise<void> {
  const { store } = app;
  const { state } = store;
  const { game } = state;
  const { status, steps, mistakes } = await job.call("advise", await puzzleAsSet(job, game), wishes(state));
  if (mistakes.length) return store.act(showWords, mistakeWords(game.position, mistakes));
  if (steps.length) return store.act(showHint, steps, (await screensOf(job, state, { stage: 1 })).slice(0, 1));
  // The drill's technique no longer applies, and its check says why.
  if (game.drill) return checkDrill(app, job, game.drill);
  const words = await noStepWords(job, state, status === "no-solution" || status === "multiple-solutions");
  const canReveal = status === "stuck" && game.position.shape.presentation.solution !== undefined;
  store.act(showWords, canReveal ? { ...words, offers: [{ kind: "reveal" }] } : words);
}

function goOn({ store, runner }: App, panel: HintPanel): void {
  const { game } = store.state;
  if (panel.at + 1 < panel.screens.length) return store.act(turn, 1);
  if (movesShown(panel) > 0) return store.act(makeHintMoves, game.position.isAutomatic);
  const stage = (panel.screens.length + 1) as 2 | 3 | 4;
  runner.runOnBoard("Drawing the hint", async (job) => {
    const screens = await screensOf(job, store.state, { stage });
    store.act(extendHint, screens.slice(0, stage > HINT_STAGES.length ? panel.steps.length : 1));
  });
}

/** What the Hint button does now. It stays in one place, under the player's finger. */
export function onwardLabel({ panel }: State): string {
  if (panel?.kind === "walkthrough") return "Next";
  if (panel?.kind !== "hint") return "Hint";
  return HINT_STAGES[panel.at]?.onward ?? (movesShown(panel) < panel.steps.length ? "Next step" : "Make the move");
}

/** Starts a hint, or takes what is on show a stage further. */
export function takeHint(app: App): void {
  const { store, runner } = app;
  const { panel } = store.state;
  if (!takesHelp(store.state)) return;
  if (panel?.kind === "walkthrough") store.act(turn, 1);
  else if (panel?.kind === "hint") goOn(app, panel);
  else runner.runOnBoard("Looking for a hint", (job) => findHint(app, job));
}
