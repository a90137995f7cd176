/** What a key stands for, on any layout. */

import type { Direction, Shape } from "../model/shape.js";

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowUp: { down: -1, across: 0 },
  ArrowDown: { down: 1, across: 0 },
  ArrowLeft: { down: 0, across: -1 },
  ArrowRight: { down: 0, across: 1 },
};

export const directionOf = ({ key }: KeyboardEvent): Direction | undefined => DIRECTIONS[key];

export interface Typed {
  readonly digit: number;
  readonly isShifted: boolean;
}

/** A layout with no Latin letters has the shortcuts at their usual places. */
export function letterOf({ key, code }: KeyboardEvent): string {
  const isForeign = /^\p{L}$/u.test(key) && !/^\p{Script=Latin}$/u.test(key);
  return (isForeign ? code.replace("Key", "") : key).toLowerCase();
}

/** A figure from 0 to 9 is known by its place, since Shift and some layouts give its key another meaning. */
export function typedFigure(event: KeyboardEvent): Typed | undefined {
  const { key, code, shiftKey } = event;
  const [, block, placed] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  if (/^\d$/.test(key)) return { digit: Number(key), isShifted: shiftKey };
  if (block === "Digit") return { digit: Number(placed), isShifted: shiftKey };
  // Shift turns the number pad into arrows, and Windows then hides that Shift is down.
  return block && (shiftKey || event.getModifierState("NumLock"))
    ? { digit: Number(placed), isShifted: true }
    : undefined;
}

/**
 * A digit of the grid, or 0 for a blank. In a large grid letters are digits too, and those come before the shortcuts.
 */
export function typedDigit(event: KeyboardEvent, shape: Shape): Typed | undefined {
  const figure = typedFigure(event);
  if (figure)
    return figure.digit > shape.side
      ? undefined
      : { ...figure, digit: shape.digitOf(String(figure.digit)) || figure.digit };
  const digit = event.ctrlKey || event.metaKey ? 0 : shape.digitOf(letterOf(event));
  return digit ? { digit, isShifted: event.shiftKey } : undefined;
}
