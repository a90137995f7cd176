/** The keys, on any layout. `page.html` lists them for the player. */

import { isDrawing } from "./clue-controls.js";
import { addClue, dropDraft, eraseClue, hasFigures, pick, startNextGroup, typeFigures } from "./clue-editor.js";
import { byId } from "./dom.js";
import { erase, select, toggleAutomatic, toggleMode, typeGiven, undo, write } from "./editing.js";
import { squareAt } from "./game.js";
import { checkWork, takeHint } from "./hints.js";
import { closePanel, isReading } from "./panel.js";
import { selection } from "./selection.js";
import { game } from "./store.js";
import { cancelTask } from "./task.js";
import { togglePause } from "./timer.js";
import { turn } from "./walkthrough.js";

type Action = () => void;

const ARROWS: Record<string, [number, number]> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const LETTERS: Record<string, Action> = {
  p: () => toggleMode("corner"),
  m: () => toggleMode("centre"),
  o: () => toggleMode("color"),
  a: toggleAutomatic,
  h: takeHint,
  c: checkWork,
  t: togglePause,
};

function moveBy([down, across]: [number, number], isAdded: boolean): void {
  const { shape } = game();
  const { row, column } = shape.cellAt(selection.cursor);
  const wrapped = (line: number): number => ((line + shape.side - 1) % shape.side) + 1;
  const next = shape.indexOf({ row: wrapped(row + down), column: wrapped(column + across) });
  if (isAdded && isDrawing()) [selection.cursor, next].forEach((index) => pick(index, true));
  select(next, isAdded && !isDrawing());
}

/** A layout with no Latin letters has the shortcuts at their usual places. */
function letterOf({ key, code }: KeyboardEvent): string {
  const isForeign = /^\p{L}$/u.test(key) && !/^\p{Script=Latin}$/u.test(key);
  return (isForeign ? code.replace("Key", "") : key).toLowerCase();
}

/** A digit is known by its place, since Shift and some layouts give its key another meaning. */
function numberOf(event: KeyboardEvent): { digit: number; isShifted: boolean } | undefined {
  const { key, code, shiftKey } = event;
  const [, block, placed] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  if (/^\d$/.test(key)) return { digit: Number(key), isShifted: shiftKey };
  if (block === "Digit") return { digit: Number(placed), isShifted: shiftKey };
  // Shift turns the number pad into arrows, and Windows then hides that Shift is down.
  return block && (shiftKey || event.getModifierState("NumLock")) ? { digit: Number(placed), isShifted: true } : undefined;
}

/** In a large grid, letters are digits too, and those that are come before the shortcuts. */
function digitOf(event: KeyboardEvent): ReturnType<typeof numberOf> {
  const [{ shape }, number] = [game(), numberOf(event)];
  if (number) return number.digit > shape.side ? undefined : { ...number, digit: shape.digitOf(String(number.digit)) || number.digit };
  const digit = event.ctrlKey || event.metaKey ? 0 : shape.digitOf(letterOf(event));
  return digit ? { digit, isShifted: event.shiftKey } : undefined;
}

function actionInSetup(key: string, digit: number | undefined): Action | undefined {
  if (digit !== undefined) return () => typeGiven(digit);
  // The selection cannot move past the last cell, so a digit there is the one just typed.
  const isAtEnd = selection.cursor === game().squares.length - 1 && squareAt(game(), selection.cursor).given;
  if (key === "Backspace" && !isAtEnd) return () => [() => select(Math.max(selection.cursor - 1, 0)), erase].forEach((part) => part());
  return key === "Backspace" || key === "Delete" ? erase : undefined;
}

function actionInDrawing(event: KeyboardEvent): Action | undefined {
  const [{ key }, number, isOnBoard] = [event, numberOf(event), (event.target as HTMLElement).matches(".cell")];
  if (number) return () => typeFigures(String(number.digit));
  if (key === "," || key === "-") return () => typeFigures(key === "," ? " " : key);
  if (key === "Backspace" && hasFigures()) return () => typeFigures("");
  if (key === "Backspace" || key === "Delete") return () => void eraseClue();
  if (key === "/") return startNextGroup;
  if (key === " " && isOnBoard) return () => pick(selection.cursor);
  return key === "Enter" && isOnBoard ? () => void addClue() : undefined;
}

function actionFor(event: KeyboardEvent): Action | undefined {
  const [{ key, shiftKey }, target] = [event, event.target as HTMLElement];
  const [letter, arrow, typed] = [letterOf(event), ARROWS[key], digitOf(event)];
  if (target.matches("#clue-numbers")) {
    return key === "Enter" ? () => void addClue() : undefined;
  } else if (event.altKey || (target.matches("select") && (!typed || target.matches("#tool")))) {
    return undefined;
  } else if (event.ctrlKey || event.metaKey) {
    if (typed?.digit && event.ctrlKey) return () => write(typed.digit, "centre");
    return letter === "z" || letter === "y" ? () => undo(letter === "z" && !shiftKey ? -1 : 1) : undefined;
  } else if (key === "Escape") {
    return () => [cancelTask, closePanel, dropDraft].forEach((close) => close());
  } else if (arrow && !typed) {
    // A slider and a long text have their own use for arrows.
    if (target.matches("[type=range], #panel-text")) return undefined;
    return isReading() ? (arrow[1] ? () => turn(arrow[1]) : undefined) : () => moveBy(arrow, shiftKey);
  }
  if (game().isSetup && letter === "k" && (!typed || isDrawing())) return () => byId("tool").focus();
  if (isDrawing()) return actionInDrawing(event);
  const isBlank = typed?.digit === 0 || key === "." || (key === " " && target.matches(".cell"));
  if (game().isSetup) return actionInSetup(key, isBlank ? 0 : typed?.digit);
  if (typed?.digit) return () => write(typed.digit, !typed.isShifted ? selection.mode : selection.mode === "corner" ? "digit" : "corner");
  return isBlank || key === "Backspace" || key === "Delete" ? erase : LETTERS[letter];
}

export function onKey(event: KeyboardEvent): void {
  const action = document.querySelector("dialog[open]") ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}
