/** Typing a puzzle's givens. */

import { dropDraft, takeUpGivens } from "./clue-editor.js";
import { button } from "./dom.js";
import { select } from "./editing.js";
import { emptyGame, givensLine } from "./game.js";
import { play, returnToBoard } from "./loading.js";
import { notify } from "./messages.js";
import { showPanel } from "./panel.js";
import { CLASSIC, Shape } from "./shape.js";
import { commit, game, note, setPosition } from "./store.js";
import { runTask } from "./task.js";

export function typeGivens(shape = CLASSIC): void {
  play(emptyGame(shape));
  takeUpGivens();
  select(0);
}

/** Goes back to typing the givens, and keeps the player's work. The setter's words and drawings would not follow the changes, so they go. */
export function editGivens(): void {
  const { side, rules, alphabet, isDoubtful } = game().shape;
  commit({ ...game(), shape: new Shape(side, rules, alphabet), isSetup: true });
  if (isDoubtful) notify("This puzzle now has only the rules that were understood. Undo brings the setter's own back.");
  takeUpGivens();
  returnToBoard();
}

/** Ends the typing of givens, after a word about any slip. */
export function startPlaying(): void {
  const start = (): void => {
    dropDraft();
    commit({ ...game(), isSetup: false });
    if (!setPosition()) note({ drill: undefined });
  };
  void runTask("Checking the givens", async (engine) => {
    const givens = givensLine(game());
    const { status } = await engine.call("hint", givens, { using: [] });
    const controls = [button("Play it anyway", start)];
    if (status === "no-solution") {
      const [page] = await engine.call("pages", givens, { show: "hint" });
      showPanel({ heading: "", paragraphs: [], ...page, controls });
    } else if (status === "multiple-solutions") {
      showPanel({ heading: "More than one solution", paragraphs: [`A given${game().shape.isClassic ? "" : " or a clue"} may be missing.`], controls });
    } else {
      start();
    }
  });
}
