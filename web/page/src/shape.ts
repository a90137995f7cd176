/** The size, rules and symbols of a grid, and its cells by index and by name. Nothing else on the page knows a size. */

import type { Cell, Position } from "ninefold";

import { parsePresentation, presentationText, type Presentation } from "./presentation.js";

const FIGURES = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXY";
export const SIDES = Array.from({ length: 22 }, (_, index) => index + 4);

export class Shape {
  readonly digits: readonly number[];
  readonly cells: readonly number[];
  readonly boxHeight: number;
  readonly boxWidth: number;
  readonly presentation: Presentation;

  /** How many marks stand side by side in a cell, as in the engine's pictures. */
  readonly markColumns: number;
  readonly isClassic: boolean;
  /** It is classic and has no presentation, so one line says all of a puzzle. */
  readonly isBare: boolean;
  /** Some of its link was not read, so its rules may not be the setter's. */
  readonly isDoubtful: boolean;
  /** The same for equal shapes. */
  readonly key: string;

  /** Each rule is a line of the format `rules`. The alphabet is such as `0-9A-F`, or empty for `1-9A-P`. */
  constructor(readonly side: number, readonly rules: readonly string[] = [], readonly alphabet = "", readonly presentationText = "") {
    this.presentation = parsePresentation(presentationText);
    this.markColumns = Math.ceil(Math.sqrt(side));
    this.isClassic = side === 9 && rules.length === 0;
    this.isBare = this.isClassic && !presentationText;
    this.isDoubtful = Boolean(this.presentation.unread?.length);
    this.key = [side, alphabet, presentationText, ...rules].join();
    this.digits = Array.from({ length: side }, (_, index) => index + 1);
    this.cells = Array.from({ length: side * side }, (_, index) => index);
    this.boxHeight = this.digits.findLast((height) => height * height <= side && side % height === 0) ?? 1;
    this.boxWidth = side / this.boxHeight;
  }

  /** How the player sees a digit. It is empty for 0. */
  symbolOf(digit: number): string {
    if (digit === 0 || this.alphabet === `1-${this.side}`) return String(digit || "");
    const symbol = FIGURES[this.#firstFigure + digit - 1] ?? "";
    return /[a-z]/.test(this.alphabet) ? symbol.toLowerCase() : symbol;
  }

  /** The digit of one character in its alphabet, or 0. */
  digitOf(symbol: string): number {
    const digit = parseInt(symbol, 36) - this.#firstFigure + 1;
    return symbol.length === 1 && this.digits.includes(digit) ? digit : 0;
  }

  get #firstFigure(): number {
    return parseInt(this.alphabet[0] ?? "1", 36);
  }

  indexOf({ row, column }: Cell): number {
    return this.side * (row - 1) + column - 1;
  }

  cellAt(index: number): Cell {
    return { row: Math.floor(index / this.side) + 1, column: (index % this.side) + 1 };
  }
}

export const CLASSIC = new Shape(9);

export function shapeOf(position: Position): Shape {
  const { size = CLASSIC.side, rules, layout } = position;
  const isStandard = /^1-\d($|[A-Z])/.test(layout?.alphabet ?? "");
  return new Shape(size, rules, isStandard ? "" : layout?.alphabet, presentationText(position));
}

/** A digit as the engine's records have it, with `.` for 0. */
export const figureOf = (digit: number): string => (digit ? (FIGURES[digit] ?? "") : ".");

/** A set of digits, with bit 0 for the digit 1. */
export type Marks = number;

export const markOf = (digit: number): Marks => 1 << (digit - 1);
export const digitsOf = (shape: Shape, marks: Marks): number[] => shape.digits.filter((digit) => marks & markOf(digit));
