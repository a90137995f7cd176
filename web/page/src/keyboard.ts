/** The keys. `page.html` lists them for the player. */

import { focusCell, selection } from "./board.js";
import { erase, toggleAutomatic, togglePencil, undo, write } from "./editing.js";
import { CELLS, SIDE, cellAt, indexOf, squareAt } from "./game.js";
import { checkWork, takeHint } from "./hints.js";
import { closePanel, isReading } from "./panel.js";
import { game } from "./store.js";
import { cancelTask } from "./task.js";
import { turn } from "./walkthrough.js";

type Action = () => void;

const ARROWS: Record<string, [number, number]> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LETTERS: Record<string, Action> = { p: togglePencil, a: toggleAutomatic, h: takeHint, c: checkWork };

function moveBy([down, across]: [number, number]): void {
  const { row, column } = cellAt(selection());
  const wrapped = (line: number): number => ((line + SIDE - 1) % SIDE) + 1;
  focusCell(indexOf({ row: wrapped(row + down), column: wrapped(column + across) }));
}

/** Givens are typed in reading order, so the selection follows. */
function typeGiven(action: Action, steps: number): Action {
  const follow = (): void => focusCell(Math.min(Math.max(selection() + steps, 0), CELLS.length - 1));
  return () => (steps < 0 ? [follow, action] : [action, follow]).forEach((part) => part());
}

function actionFor(event: KeyboardEvent): Action | undefined {
  const [{ key, code, shiftKey }, target] = [event, event.target as HTMLElement];
  const [letter, arrow] = [key.toLowerCase(), ARROWS[key]];
  if (event.ctrlKey || event.metaKey) {
    return letter === "z" || letter === "y" ? () => undo(letter === "z" && !shiftKey ? -1 : 1) : undefined;
  } else if (event.altKey) {
    return undefined;
  } else if (key === "Escape") {
    return () => [cancelTask, closePanel].forEach((close) => close());
  } else if (arrow) {
    // A slider and a long text have their own use for arrows.
    if (target.matches("[type=range], #panel-text")) return undefined;
    return isReading() ? (arrow[1] ? () => turn(arrow[1]) : undefined) : () => moveBy(arrow);
  }
  // With Shift the key gives a sign, or on some layouts only then a digit.
  const isPlain = /^\d$/.test(key) && !code.startsWith("Numpad");
  const digit = Number(/^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1]);
  const isBlank = digit === 0 || key === "." || (key === " " && target.matches(".cell"));
  if (game().isSetup) {
    if (digit > 0 || isBlank) return typeGiven(isBlank ? erase : () => write(digit), 1);
    // The selection cannot move past the last cell, so a digit there is the one just typed.
    const isAtEnd = selection() === CELLS.length - 1 && squareAt(game(), selection()).given;
    if (key === "Backspace" && !isAtEnd) return typeGiven(erase, -1);
    return key === "Backspace" || key === "Delete" ? erase : undefined;
  } else if (digit > 0) {
    return () => write(digit, shiftKey && !isPlain);
  }
  return isBlank || key === "Backspace" || key === "Delete" ? erase : LETTERS[letter];
}

export function onKey(event: KeyboardEvent): void {
  const action = document.querySelector("dialog[open]") ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}
