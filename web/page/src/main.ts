/** Connects the controls, and opens the first game. */

import { focusCell } from "./board.js";
import { addClue, prepareEditor, startNextGroup } from "./clue-editor.js";
import { byId, closeDialog, showDialog } from "./dom.js";
import { introduceDrill } from "./drill.js";
import { erase, pressDigit, restart, toggleAutomatic, toggleMode, typeGiven, undo } from "./editing.js";
import { quick } from "./engine.js";
import { registerOffline } from "./engine/offline.js";
import { drawNextInFile, openNextInFile } from "./file-list.js";
import { showFinish } from "./finish.js";
import { editGivens, startPlaying, typeGivens } from "./givens.js";
import { checkWork, takeHint } from "./hints.js";
import { onKey } from "./keyboard.js";
import { MODE_BUTTONS } from "./keypad.js";
import { showLearn } from "./learn.js";
import { newGame } from "./loading.js";
import { dismissNotice, notify, sentence } from "./messages.js";
import { showMyGames } from "./my-games.js";
import { generateGame, prepareNewPuzzle } from "./new-puzzle.js";
import { prepareOpening } from "./open-puzzle.js";
import { closePanel } from "./panel.js";
import { preparePointer } from "./pointer.js";
import { showRating } from "./rating.js";
import { toggleZoom } from "./rules.js";
import { prepareSettings } from "./settings-dialog.js";
import { followLink, prepareSharing } from "./sharing.js";
import { lastGame, onChange, open, savedGame } from "./store.js";
import { abandonTask, cancelTask } from "./task.js";
import { startTimer, togglePause } from "./timer.js";
import { isSolved, redraw, refresh, whenSolved } from "./view.js";
import { walkThrough } from "./walkthrough.js";

const report = (error: Error): void => notify(sentence(error.message));

const CLICKS: Record<string, () => void> = {
  automatic: toggleAutomatic,
  erase,
  blank: () => typeGiven(0),
  undo: () => undo(-1),
  redo: () => undo(1),
  "add-clue": () => void addClue(),
  "next-group": startNextGroup,
  start: startPlaying,
  "open-type": () => typeGivens(),
  "open-edit": editGivens,
  hint: takeHint,
  check: checkWork,
  solution: () => walkThrough("explanation"),
  sweep: () => walkThrough("sweep"),
  rating: showRating,
  restart,
  zoom: toggleZoom,
  "next-in-file": openNextInFile,
  timer: togglePause,
  resume: () => [togglePause, focusCell].forEach((part) => part()),
  games: showMyGames,
  learn: () => void showLearn().catch(report),
  print: () => print(),
  settings: () => showDialog("settings-dialog"),
  help: () => showDialog("help-dialog"),
  cancel: cancelTask,
  "panel-close": closePanel,
  "notice-close": dismissNotice,
};

async function openFirstGame(): Promise<void> {
  const last = lastGame();
  followLink();
  if (savedGame()) return;
  const first = last ?? newGame(await generateGame(quick, "Easy", { level: "easy" }));
  if (!savedGame()) open(first);
}

for (const [id, action] of Object.entries(CLICKS)) byId(id).onclick = () => action();
for (const [id, mode] of Object.entries(MODE_BUTTONS)) byId(id).onclick = () => toggleMode(mode);
for (const closer of document.querySelectorAll<HTMLElement>("[data-close]")) closer.onclick = closeDialog;
byId("keypad").onclick = ({ target }) => target instanceof HTMLButtonElement && pressDigit(Number(target.value));
// On a narrow screen, More opens the rest of the menu, and any other click closes it.
addEventListener("click", ({ target }) => {
  byId("more").setAttribute("aria-expanded", String(target === byId("more") && byId("more").getAttribute("aria-expanded") === "false"));
});
addEventListener("keydown", onKey);
addEventListener("hashchange", () => {
  dismissNotice();
  followLink();
});
[preparePointer, prepareOpening, prepareSharing, prepareSettings, redraw].forEach((prepare) => prepare());
whenSolved(showFinish);
startTimer(isSolved);

// Whatever was being worked out or shown concerned the position before.
[abandonTask, closePanel, refresh, () => void introduceDrill().catch(report), drawNextInFile].forEach(onChange);

Promise.all([openFirstGame(), prepareNewPuzzle(), prepareEditor()]).catch(report);

registerOffline();
