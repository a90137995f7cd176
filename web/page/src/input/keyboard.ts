/** What each key does. Help lists them for the player. */

import type { App } from "../app.js";
import type { Direction } from "../model/shape.js";
import {
  SELECT_TOOL,
  dragTo,
  dropDraft,
  isDrawing,
  pick,
  shortenDraft,
  startNextGroup,
  takeBack,
  typeFigure,
} from "../state/clues.js";
import { closeDialog } from "../state/dialogs.js";
import { redo, toggleAutomatic, togglePause } from "../state/game.js";
import { clearGivens, eraseGiven, typeGiven } from "../state/givens.js";
import { dismissNotice } from "../state/messages.js";
import { closePanel, turn } from "../state/panel.js";
import { cycleZoom, moveCursor, toggleMode } from "../state/selection.js";
import { erase, write } from "../state/writing.js";
import { addDraft, eraseInEditor, finishPicking } from "../tasks/editing.js";
import { checkWork, takeHint } from "../tasks/hints.js";
import { directionOf, letterOf, typedDigit, typedFigure } from "./keys.js";

type Command = () => void;

const isOn = ({ target }: KeyboardEvent, selector: string): boolean =>
  target instanceof Element && target.matches(selector);

const isOnBoard = (event: KeyboardEvent): boolean => isOn(event, "[role=gridcell]");

function shortcuts(app: App): Readonly<Record<string, Command>> {
  const { store } = app;
  return {
    p: () => store.act(toggleMode, "corner"),
    m: () => store.act(toggleMode, "centre"),
    o: () => store.act(toggleMode, "color"),
    a: () => store.act(toggleAutomatic),
    t: () => store.act(togglePause),
    z: () => store.act(cycleZoom),
    h: () => takeHint(app),
    b: () => store.act(turn, -1),
    c: () => checkWork(app),
  };
}

function commandInPlay(app: App, event: KeyboardEvent): Command | undefined {
  const { store } = app;
  const { key } = event;
  const { game, keypad } = store.state;
  const typed = typedDigit(event, game.position.shape);
  const shiftedMode = keypad.mode === "corner" ? "digit" : "corner";
  if (typed?.digit) return () => store.act(write, typed.digit, typed.isShifted ? shiftedMode : keypad.mode);
  const erases = typed?.digit === 0 || [".", "Backspace", "Delete"].includes(key) || (key === " " && isOnBoard(event));
  return erases ? () => store.act(erase) : shortcuts(app)[letterOf(event)];
}

function commandInGivens({ store }: App, event: KeyboardEvent): Command | undefined {
  const { key } = event;
  const isBlank = key === "." || (key === " " && isOnBoard(event));
  const digit = isBlank ? 0 : typedDigit(event, store.state.game.position.shape)?.digit;
  if (digit !== undefined) return () => store.act(typeGiven, digit);
  if (key === "Backspace") return () => store.act(eraseGiven);
  return key === "Delete" ? () => store.act(clearGivens) : undefined;
}

function commandInDrawing(app: App, event: KeyboardEvent): Command | undefined {
  const { store } = app;
  const { key } = event;
  const { editor, selection } = store.state;
  const figure = typedFigure(event);
  const pickCursor = (): void => {
    store.act(pick, selection.cursor);
    finishPicking(app);
  };
  if (figure) return () => store.act(typeFigure, String(figure.digit));
  if (key === "," || key === ":" || key === "-") return () => store.act(typeFigure, key === "-" ? key : " ");
  if (key === "Backspace" && editor.draft.numbers !== "") return () => store.act(shortenDraft);
  if (key === "Backspace" || key === "Delete") return () => eraseInEditor(app);
  if (key === "/") return () => store.act(startNextGroup);
  if (key === " " && isOnBoard(event)) return pickCursor;
  return key === "Enter" && isOnBoard(event) ? () => void addDraft(app) : undefined;
}

function commandInEditor(app: App, event: KeyboardEvent): Command | undefined {
  const command = isDrawing(app.store.state) ? commandInDrawing(app, event) : commandInGivens(app, event);
  const letter = letterOf(event);
  if (command || (letter !== "k" && letter !== "z")) return command;
  return letter === "z"
    ? shortcuts(app).z
    : () => document.querySelector<HTMLElement>("[aria-keyshortcuts=K]")?.focus();
}

function move(app: App, direction: Direction, isShifted: boolean): void {
  const { store } = app;
  const { panel, editor, game, selection } = store.state;
  if (panel?.kind === "walkthrough") return store.act(turn, direction.across);
  if (!isDrawing(store.state)) return store.act(moveCursor, direction, isShifted);
  if (!isShifted || editor.tool === SELECT_TOOL) return store.act(moveCursor, direction, false);
  store.act(dragTo, game.position.shape.neighbourOf(selection.cursor, direction));
  finishPicking(app);
}

function commandWithControl({ store }: App, event: KeyboardEvent): Command | undefined {
  const { position } = store.state.game;
  const typed = typedDigit(event, position.shape);
  const letter = letterOf(event);
  if (typed?.digit && event.ctrlKey && !position.isSetup) return () => store.act(write, typed.digit, "centre");
  if (letter === "z" && !event.shiftKey) return () => store.act(takeBack);
  return letter === "z" || letter === "y" ? () => store.act(redo) : undefined;
}

/** Escape ends the work that is on show or, if there is none, puts away the dialog or the panel. */
function escape({ store, runner }: App): void {
  const { task, dialog } = store.state;
  runner.cancel();
  if (task) return;
  store.act(dialog ? closeDialog : (state) => dropDraft(closePanel(dismissNotice(state))));
}

function commandFor(app: App, event: KeyboardEvent): Command | undefined {
  const { game, dialog } = app.store.state;
  if (event.key === "Escape") return () => escape(app);
  if (dialog || event.altKey || event.defaultPrevented) return undefined;
  // A field has its own use for every key, and a list for all but the digits of a game.
  const isForList = isOn(event, "select") && (game.position.isSetup || !typedFigure(event));
  if (isForList || isOn(event, "input:not([type=checkbox], [type=range])")) return undefined;
  if (event.ctrlKey || event.metaKey) return commandWithControl(app, event);
  const direction = directionOf(event);
  if (direction && !typedFigure(event)) {
    const scrolls = isOn(event, "[type=range]") || (direction.down !== 0 && isOn(event, "[role=region]"));
    return scrolls ? undefined : () => move(app, direction, event.shiftKey);
  }
  // A key that is held would switch its digit on and off.
  if (event.repeat && !game.position.isSetup) return undefined;
  return game.position.isSetup ? commandInEditor(app, event) : commandInPlay(app, event);
}

export function onKey(app: App, event: KeyboardEvent): void {
  const command = commandFor(app, event);
  if (!command) return;
  event.preventDefault();
  command();
}
