/** Fetches what a dialog shows, once it is open. */

import type { App } from "../app.js";
import { reasonOf } from "../engine/reasons.js";
import type { Lesson } from "../engine/types.js";
import { digitIn } from "../model/position.js";
import { changeDialog, dialogOf } from "../state/dialogs.js";
import { factsOf } from "../state/facts.js";
import { unknownFacts } from "../state/initial.js";
import { changeRow } from "../state/library.js";
import { notify } from "../state/messages.js";
import { currentLesson } from "../state/seen.js";
import type { GameRow, State } from "../state/state.js";
import { puzzleAsSet, surveyOf } from "../tasks/positions.js";
import { loadCatalogue } from "../tasks/starting.js";

/** A puzzle that takes longer to solve is shared without its solution. */
const SECONDS_TO_SOLVE = 2;

function watchLesson({ store, quick }: App): void {
  const shownLesson = (state: State): Lesson | undefined =>
    dialogOf(state, "learn") ? currentLesson(state) : undefined;
  store.watch(shownLesson, (lesson) => {
    if (!lesson) return;
    const { technique, example } = lesson;
    quick.call("pages", example, { show: "hint", using: technique }).then(
      ([page]) => page && store.act(changeDialog<"learn">, "learn", { example: { technique, page } }),
      (error: unknown) => store.act(notify, reasonOf(error)),
    );
  });
}

/** SudokuPad checks a player against the link's solution, so the link has one wherever the puzzle does. */
async function padLink({ store, quick }: App): Promise<string> {
  const { game } = store.state;
  const puzzle = await puzzleAsSet(quick, game);
  const title = game.position.title || undefined;
  try {
    return await quick.call("convert", puzzle, "fpuzzles", { title, withSolution: true, timeLimit: SECONDS_TO_SOLVE });
  } catch {
    return quick.call("convert", puzzle, "fpuzzles", { title });
  }
}

function watchSharing(app: App): void {
  const { store } = app;
  store.watch(
    (state) => dialogOf(state, "share") && state.game.position,
    (position) => {
      if (!position) return;
      padLink(app).then(
        (link) =>
          store.state.game.position === position && store.act(changeDialog<"share">, "share", { padLink: link }),
        (error: unknown) => store.act(notify, `There is no link for SudokuPad. ${reasonOf(error)}`),
      );
    },
  );
}

/** A row needs the engine for its clues' picture, or to say whether a full grid is right. */
function needsSurvey({ summary, facts }: GameRow): boolean {
  return summary !== undefined && !facts && (!summary.position.shape.isBare || summary.position.squares.every(digitIn));
}

/** One row at a time, from the top, so that closing the list ends the work. */
function watchGames({ store, quick }: App): void {
  store.watch(
    (state) => dialogOf(state, "games")?.rows.find(needsSurvey),
    (row) => {
      const position = row?.summary?.position;
      if (!row || !position) return;
      void surveyOf(quick, position)
        .then(
          (survey) => factsOf(position, survey),
          () => unknownFacts(position.shape),
        )
        .then((facts) => store.act(changeRow, row.id, { facts }));
    },
  );
}

/** The board comes first. If the engine could not be reached, the next move or dialog tries again. */
function watchCatalogue(app: App): void {
  const occasion = ({ catalogue, facts, dialog }: State): unknown =>
    catalogue.rules.length === 0 && (dialog?.kind ?? facts.subject);
  app.store.watch(occasion, (isDue) => {
    if (isDue) void loadCatalogue(app);
  });
}

export function watchDialogs(app: App): void {
  watchCatalogue(app);
  watchLesson(app);
  watchSharing(app);
  watchGames(app);
}
