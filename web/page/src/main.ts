/** Connects the controls, and opens the first game. */

import { buildBoard } from "./board.js";
import { button, byId } from "./dom.js";
import { editGivens, erase, startPlaying, toggleAutomatic, togglePencil, undo, write } from "./editing.js";
import { quick } from "./engine.js";
import { DIGITS, restarted } from "./game.js";
import { checkWork, takeHint } from "./hints.js";
import { onKey } from "./keyboard.js";
import { announce, dismissNotice, notify, sentence } from "./messages.js";
import { generateGame, prepareNewPuzzle } from "./new-puzzle.js";
import { prepareOpening } from "./open-puzzle.js";
import { closePanel } from "./panel.js";
import { showRating } from "./rating.js";
import { followLink, prepareSharing } from "./sharing.js";
import { commit, game, hasGame, onChange } from "./store.js";
import { abandonTask, cancelTask } from "./task.js";
import { redraw, refresh } from "./view.js";
import { walkThrough } from "./walkthrough.js";

const CLICKS: Record<string, () => void> = {
  pencil: togglePencil,
  automatic: toggleAutomatic,
  erase,
  undo: () => undo(-1),
  redo: () => undo(1),
  start: startPlaying,
  "open-edit": editGivens,
  hint: takeHint,
  check: checkWork,
  solution: () => walkThrough("explanation"),
  sweep: () => walkThrough("sweep"),
  rating: showRating,
  restart: () => {
    commit(restarted(game()));
    announce("Restarted. Undo brings your work back.");
  },
  print: () => print(),
  help: () => byId<HTMLDialogElement>("help-dialog").showModal(),
  cancel: cancelTask,
  "panel-close": closePanel,
  "notice-close": dismissNotice,
};

async function openFirstGame(): Promise<void> {
  followLink();
  if (hasGame()) return refresh();
  const first = await generateGame(quick, "Easy", { level: "easy" });
  if (!hasGame()) commit(first);
}

buildBoard(redraw);
byId("keypad").append(...DIGITS.map((digit) => button(String(digit), () => write(digit))));
for (const [id, action] of Object.entries(CLICKS)) byId(id).onclick = () => action();
for (const closer of document.querySelectorAll<HTMLElement>("[data-close]")) {
  closer.onclick = () => closer.closest("dialog")?.close();
}
addEventListener("keydown", onKey);
addEventListener("hashchange", () => {
  dismissNotice();
  followLink();
});
prepareOpening();
prepareSharing();

// Whatever was being worked out or shown concerned the position before.
[abandonTask, closePanel, refresh].forEach(onChange);

Promise.all([openFirstGame(), prepareNewPuzzle()]).catch((error: Error) => notify(sentence(error.message)));
