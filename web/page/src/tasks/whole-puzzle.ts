/**
 * Work on the puzzle as a whole: its solution step by step, its rating, and what the player says of its unread rules.
 */

import type { App } from "../app.js";
import type { Screen } from "../engine/types.js";
import { entriesLine, positionText, puzzleText } from "../model/records.js";
import { capitalized } from "../model/words.js";
import { commit } from "../state/game.js";
import { flash } from "../state/messages.js";
import { showWalkthrough, showWords } from "../state/panel.js";
import { lessonOf } from "../state/seen.js";
import type { WalkthroughKind } from "../state/state.js";
import { SECONDS_TO_JUDGE, positionIn, puzzleAsSet } from "./positions.js";
import type { Job } from "./runner.js";

async function stepsOf(job: Job, subject: string, kind: WalkthroughKind): Promise<Screen[]> {
  try {
    return await job.call("screens", subject, { show: kind });
  } catch (error) {
    if ((error as Error).name !== "NoSolutionError") throw error;
    return (await job.call("screens", subject, { show: "hint", using: [] })).slice(0, 1);
  }
}

/** It opens where the player left it, if it still starts from the same position. */
export function walkThrough({ store, runner }: App, kind: WalkthroughKind, wantsFromHere?: boolean): void {
  const { game, walkthroughs } = store.state;
  const last = walkthroughs[kind];
  const isFromHere = wantsFromHere ?? last?.isFromHere ?? false;
  if (game.isPaused) return;
  runner.runOnBoard("Working out the steps", async (job) => {
    const subject = isFromHere ? positionText(game.position) : await puzzleAsSet(job, game);
    const kept = last?.subject === subject ? last : { subject, screens: await stepsOf(job, subject, kind), at: 0 };
    store.act(showWalkthrough, kind, { ...kept, isFromHere });
  });
}

export function showRating({ store, runner }: App): void {
  runner.runOnBoard("Rating the puzzle", async (job) => {
    const puzzle = await puzzleAsSet(job, store.state.game);
    const { er, ep, ed, level, hardest, explained, effort } = await job.call("rate", puzzle, {
      explained: true,
      effort: true,
    });
    // A technique's name would tell what lies under fog.
    const { hasFog } = store.state.game.position.shape;
    const rated = hasFog ? undefined : lessonOf(store.state, hardest);
    const taught = hasFog ? undefined : lessonOf(store.state, explained);
    const isOnScale = !Number.isNaN(er);
    const scale = [
      "This is the hardest step on the Sudoku Explainer scale, which runs from 1.0 to about 12.",
      `The first step rates ${ed.toFixed(1)}, and the hardest up to the first placed digit ${ep.toFixed(1)}.`,
    ];
    store.act(showWords, {
      heading: capitalized(level) + (isOnScale ? `: ${er.toFixed(1)}` : ""),
      paragraphs: [
        ...(isOnScale
          ? scale
          : ["Outside classic 9x9, the level goes by the hardest technique that the puzzle needs."]),
        ...(taught ? [`Hardest technique in the hints here: ${taught.name}. ${taught.summary}`] : []),
        ...(rated && rated !== taught ? [`Sudoku Explainer's own hardest: ${rated.name}.`] : []),
        `Effort: ${effort}. It grows with the time that people take, and is about 100 for an easy newspaper puzzle.`,
      ],
    });
  });
}

/** Gives an unread line or shape the meaning that the player has chosen. It is a move, so Undo takes it back. */
export function applyMeaning({ store, runner }: App): void {
  const { doubts, game } = store.state;
  if (!doubts.answer?.meaning) return;
  const { item, meaning, numbers } = doubts.answer;
  const values = numbers.match(/\d+/g)?.map(Number) ?? [];
  runner.runOnBoard("Trying that meaning", async (job) => {
    const options = { entries: entriesLine(game.position), item, meaning, values, timeLimit: SECONDS_TO_JUDGE };
    const meant = await job.call("mean", puzzleText(game.position), options);
    const { shape } = await positionIn(job, meant.puzzle);
    store.act(commit, { ...game.position, shape });
    // While doubts are left, their list stays in view for the next answer.
    if (shape.isDoubtful) store.act(flash, meant.message);
    else store.act(showWords, { heading: "All its rules are known", paragraphs: [meant.message] });
  });
}
