/**
 * Work that no one has asked for, on an engine of its own: a puzzle's level in play, and what a setter should know in
 * the editor.
 */

import type { App } from "../app.js";
import { Cancelled, type Engine } from "../engine/client.js";
import { reasonOf } from "../engine/reasons.js";
import { puzzleKey } from "../model/position.js";
import { puzzleText } from "../model/records.js";
import { capitalized } from "../model/words.js";
import { setFindings } from "../state/clues.js";
import { showLevel } from "../state/game.js";
import { lessonOf } from "../state/seen.js";
import type { Findings, State } from "../state/state.js";
import { puzzleAsSet } from "../tasks/positions.js";
import { Job } from "../tasks/runner.js";

/** The top of the expert level. Above it a rating can take many seconds, and the level is known. */
const QUICK_RATING = 7.4;
const SECONDS_TO_GRADE = 30;
const SECONDS_TO_REVIEW = 20;

const LEVELS_BY_ERROR: Readonly<Record<string, string>> = {
  LimitError: "Extreme",
  NoSolutionError: "No solution",
  MultipleSolutionsError: "Several solutions",
};

async function grade({ store }: App, job: Job): Promise<void> {
  const { game } = store.state;
  const { isClassic, hasFog } = game.position.shape;
  try {
    const options = isClassic ? { upTo: QUICK_RATING, explained: true } : { timeLimit: SECONDS_TO_GRADE };
    const { level, er, explained, hardest } = await job.call("rate", await puzzleAsSet(job, game), options);
    // A rating sees through fog, and a technique's name would tell what lies under it.
    const technique = hasFog ? undefined : lessonOf(store.state, explained ?? hardest);
    store.act(showLevel, capitalized(level), [isClassic ? er.toFixed(1) : "", technique?.name ?? ""]);
  } catch (error) {
    if (!(error instanceof Cancelled)) store.act(showLevel, LEVELS_BY_ERROR[(error as Error).name], []);
  }
}

async function review({ store }: App, job: Job): Promise<void> {
  const { game, settings } = store.state;
  const puzzle = puzzleText(game.position);
  const timeLimit = SECONDS_TO_REVIEW;
  const add = (found: Findings): void =>
    store.act((state) => setFindings(state, { ...state.editor.findings, ...found }));
  store.act(setFindings, {});
  try {
    const verdict = await job.call("review", puzzle, { part: "verdict", timeLimit });
    add({ verdict });
    if (verdict.status === "none" || verdict.is_unfinished) return;
    if (settings.showsTrueCandidates) {
      const { candidates } = await job.call("review", puzzle, { part: "candidates", timeLimit });
      if (candidates) add({ candidates: game.position.shape.marksIn(candidates) });
    }
    if (settings.showsSpareClues && verdict.status === "one")
      add({ spare: await job.call("review", puzzle, { part: "spare", timeLimit }) });
  } catch (error) {
    if (error instanceof Cancelled) return;
    add({
      problem:
        (error as Error).name === "UndecidedError" ? `The search gave up after ${timeLimit} seconds.` : reasonOf(error),
    });
  }
}

/** It changes with whatever the work depends on. It is empty until the board is drawn, which comes first. */
function analysisKey({ game, settings, catalogue, facts }: State): string {
  const { position } = game;
  if (facts.subject === null || catalogue.tracks.length === 0) return "";
  const aids = position.isSetup ? [settings.showsTrueCandidates, settings.showsSpareClues] : [];
  return [game.id, ...aids, puzzleKey(position)].join();
}

export function watchPuzzle(app: App, engine: Engine): void {
  const { store } = app;
  store.watch(analysisKey, (key) => {
    if (key === "") return undefined;
    const { game, badge } = store.state;
    const { isSetup, shape } = game.position;
    const job = new Job(engine, "");
    if (badge !== "" || isSetup || shape.isDoubtful) store.act(showLevel, undefined, []);
    if (isSetup) void review(app, job);
    else if (!shape.isDoubtful) void grade(app, job);
    return () => job.cancel();
  });
}
