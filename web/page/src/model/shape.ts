/** The size, rules and symbols of a grid, and its cells by index and by name. Nothing else on the page knows a size. */

import type { Cell } from "ninefold";

import { hasMark, markOf, type Marks } from "./marks.js";
import { parsePresentation, presentationText, type Presentation } from "./presentation.js";

const FIGURES = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXY";
const SMALLEST_SIDE = 4;
const LARGEST_SIDE = 25;

export const SIDES: readonly number[] = range(LARGEST_SIDE + 1).slice(SMALLEST_SIDE);

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** It never changes once it is made. */
export class Shape {
  readonly digits: readonly number[];
  readonly cells: readonly number[];
  readonly allMarks: Marks;
  readonly boxHeight: number;
  readonly boxWidth: number;
  readonly presentation: Presentation;
  /** How many marks stand side by side in a cell, as in the engine's pictures. */
  readonly markColumns: number;
  readonly markRows: number;
  readonly isClassic: boolean;
  /** It is classic and has no presentation, so one line says all of a puzzle. */
  readonly isBare: boolean;
  /** Some of its link was not read, so its rules may not be the setter's. */
  readonly isDoubtful: boolean;
  readonly hasFog: boolean;
  /** The same for equal shapes. */
  readonly key: string;

  /** Each rule is a line of the format `rules`. The alphabet is such as `0-9A-F`, or empty for `1-9A-P`. */
  constructor(
    readonly side: number,
    readonly rules: readonly string[] = [],
    readonly alphabet = "",
    readonly presentationText = "",
  ) {
    this.presentation = parsePresentation(presentationText);
    this.markColumns = Math.ceil(Math.sqrt(side));
    this.markRows = Math.ceil(side / this.markColumns);
    this.isClassic = side === 9 && rules.length === 0;
    this.isBare = this.isClassic && !presentationText;
    this.isDoubtful = Boolean(this.presentation.unread?.length);
    this.hasFog = this.presentation.fog !== undefined;
    this.key = [side, alphabet, presentationText, ...rules].join();
    this.digits = range(side + 1).slice(1);
    this.cells = range(side * side);
    this.allMarks = 2 ** side - 1;
    this.boxHeight = this.digits.findLast((height) => height * height <= side && side % height === 0) ?? 1;
    this.boxWidth = side / this.boxHeight;
  }

  withRules(rules: readonly string[]): Shape {
    return new Shape(this.side, rules, this.alphabet, this.presentationText);
  }

  withPresentation(presentation: Presentation): Shape {
    return new Shape(this.side, this.rules, this.alphabet, presentationText(presentation));
  }

  /** How the player sees a digit. It is empty for 0. */
  symbolOf(digit: number): string {
    if (digit === 0) return "";
    if (this.alphabet === `1-${this.side}`) return String(digit);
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

  digitsIn(marks: Marks): number[] {
    return this.digits.filter((digit) => hasMark(marks, digit));
  }

  /** The marks of each cell in one of the engine's `candidates` strings. */
  marksIn(candidates: string): Marks[] {
    return this.cells.map((cell) => {
      const present = this.digits.filter((digit) => candidates[this.side * cell + digit - 1] !== ".");
      return present.reduce((marks, digit) => marks | markOf(digit), 0);
    });
  }

  indexOf({ row, column }: Cell): number {
    return this.side * (row - 1) + column - 1;
  }

  indexesOf(cells: readonly Cell[]): number[] {
    return cells.map((cell) => this.indexOf(cell));
  }

  cellAt(index: number): Cell {
    return { row: Math.floor(index / this.side) + 1, column: (index % this.side) + 1 };
  }

  /** Such as `r4c7`. */
  nameOf(index: number): string {
    const { row, column } = this.cellAt(index);
    return `r${row}c${column}`;
  }

  /** The smallest rectangle round some cells. It is empty if there are none. */
  boundsOf(indexes: readonly number[]): Bounds {
    if (indexes.length === 0) return { top: 1, left: 1, rows: 0, columns: 0 };
    const rows = indexes.map((index) => this.cellAt(index).row);
    const columns = indexes.map((index) => this.cellAt(index).column);
    const top = Math.min(...rows);
    const left = Math.min(...columns);
    return { top, left, rows: Math.max(...rows) - top + 1, columns: Math.max(...columns) - left + 1 };
  }

  /** The cell that lies so many rows down and columns across. Past an edge, it comes round from the other. */
  neighbourOf(index: number, { down, across }: Direction): number {
    const { row, column } = this.cellAt(index);
    const wrapped = (line: number): number => ((line + this.side - 1) % this.side) + 1;
    return this.indexOf({ row: wrapped(row + down), column: wrapped(column + across) });
  }
}

export interface Direction {
  readonly down: number;
  readonly across: number;
}

export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

export const CLASSIC = new Shape(9);

/** A digit as the engine's records have it, with `.` for 0. */
export const figureOf = (digit: number): string => (digit ? (FIGURES[digit] ?? "") : ".");

/** The digit of a character in one of the engine's lines, or 0 for a blank. */
export const digitOfFigure = (figure = "."): number => Math.max(0, FIGURES.indexOf(figure));
