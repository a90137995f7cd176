/** Asks the engine about the board whenever its digits or its rules change. */

import type { App } from "../app.js";
import { reasonOf } from "../engine/reasons.js";
import { entriesLine, givensLine, puzzleText } from "../model/records.js";
import { takeDoubts, takeSurvey } from "../state/facts.js";
import { notify } from "../state/messages.js";
import type { State } from "../state/state.js";
import { surveyOf } from "../tasks/positions.js";

/** It changes with whatever the survey depends on. Facts are forgotten when a game is opened, even the same one. */
function surveyKey({ game: { id, position }, facts }: State): string {
  return [
    id,
    facts.subject === null,
    position.isSetup,
    givensLine(position),
    entriesLine(position),
    position.shape.key,
  ].join();
}

/**
 * `frameShown` resolves once the next frame is drawn. A key shows sooner if the candidates that it changes wait for the
 * frame after.
 */
export function watchBoard({ store, quick }: App, frameShown: () => Promise<void>): void {
  const tell = (error: unknown): void => store.act(notify, reasonOf(error));
  store.watch(surveyKey, () => {
    const { game, facts } = store.state;
    const { id, position } = game;
    if (id === "" || facts.subject === position) return;
    Promise.all([surveyOf(quick, position), frameShown()]).then(
      ([survey]) => store.state.game.id === id && store.act(takeSurvey, position, survey),
      tell,
    );
  });

  // What was not read may come into view as the fog lifts.
  const doubtKey = ({ game, facts }: State): string =>
    game.position.shape.isDoubtful && facts.subject ? [game.id, facts.fogged.size, game.position.shape.key].join() : "";
  store.watch(doubtKey, (key) => {
    if (store.state.doubts.items.length) store.act(takeDoubts, []);
    if (key === "") return;
    const { position } = store.state.game;
    const asked = quick.call("unread", puzzleText(position), { entries: entriesLine(position) });
    asked.then((items) => doubtKey(store.state) === key && store.act(takeDoubts, items), tell);
  });
}
