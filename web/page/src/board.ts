/** Draws the board. */

import { byId, element } from "./dom.js";
import { COLORS, digitIn, squareAt, type Game, type Square } from "./game.js";
import { selection } from "./selection.js";
import { digitsOf, markOf, type Marks, type Shape } from "./shape.js";
import { settings } from "./stored/settings.js";

/** What the engine says of the filled cells. */
export interface Facts {
  possible: readonly Marks[];
  clashes: ReadonlySet<number>;
  /** For each cell, the rules that name it. */
  rulesAt: readonly (readonly string[])[];
  fogged: ReadonlySet<number>;
}

/** A screen reader says no more of a rule at each of its cells. */
const LONGEST_CLUE = 60;

let cells: HTMLElement[] = [];
let shapedFor = "";
/** What each cell holds, so that a move redraws only what it changed. */
let drawn: string[] = [];

export function focusCell(index = selection.cursor): void {
  cells[index]?.focus({ preventScroll: true });
}

/** The cell that an element is, or -1. */
export const indexOfCell = (target: EventTarget | null): number => cells.indexOf(target as HTMLElement);

export function setShape(target: HTMLElement, { side, boxWidth, boxHeight, markColumns, isClassic, presentation }: Shape): void {
  const marks = `--mark-columns: ${markColumns}; --mark-rows: ${Math.ceil(side / markColumns)}; --half: ${Math.ceil(side / 2)}`;
  target.classList.toggle("variant", !isClassic || Boolean(presentation.drawings ?? presentation.fog));
  target.classList.toggle("large", side > 9);
  target.style.cssText = `--digits: ${side}; --box-width: ${boxWidth}; --box-height: ${boxHeight}; ${marks}`;
}

function build(shape: Shape): void {
  cells = shape.cells.map(() => element("div", { class: "cell", role: "gridcell" }));
  drawn = [];
  const row = (number: number): HTMLElement => element("div", { role: "row" }, ...cells.slice(shape.side * (number - 1), shape.side * number));
  byId("board").replaceChildren(...shape.digits.map(row));
}

/** A square as the player may see it. Fog hides a given. */
function seenSquare(game: Game, facts: Facts, index: number): Square {
  const square = squareAt(game, index);
  return facts.fogged.has(index) ? { ...square, given: 0 } : square;
}

/** The marks around the cell, and those in its centre. */
export function shownMarks(game: Game, facts: Facts, index: number): [Marks, Marks] {
  const square = seenSquare(game, facts, index);
  const possible = digitIn(square) ? 0 : (facts.possible[index] ?? 0);
  return game.isAutomatic ? [possible & ~square.erased, 0] : [possible & square.written, possible & square.centre];
}

export function describeCell(game: Game, facts: Facts, index: number): string {
  const [{ row, column }, square] = [game.shape.cellAt(index), seenSquare(game, facts, index)];
  const named = (digit: number): string => `${game.shape.symbolOf(digit)} ${COLORS[square.tints[digit] ?? 0]}`.trim();
  const [corner, centre] = shownMarks(game, facts, index).map((marks) => digitsOf(game.shape, marks).map(named).join(" "));
  const clues = (facts.rulesAt[index] ?? []).filter((rule) => !rule.startsWith("jigsaw")).map((rule) => rule.slice(0, LONGEST_CLUE));
  const parts = [
    square.given ? `given ${game.shape.symbolOf(square.given)}` : game.shape.symbolOf(square.entry) || "empty",
    corner && `marks ${corner}`,
    centre && `centre marks ${centre}`,
    COLORS[square.color],
    facts.fogged.has(index) && "in fog",
    facts.clashes.has(index) && (clues.length ? "breaks a rule" : "repeated"),
    ...clues,
  ];
  return `Row ${row}, column ${column}: ${parts.filter(Boolean).join(", ")}`;
}

function contents(shape: Shape, square: Square, [corner, centre]: [Marks, Marks], lit: number): HTMLElement[] {
  const hidden = { "aria-hidden": "true" };
  const mark = (digit: number): HTMLElement =>
    element("span", { class: digit === lit ? "alike" : "", "data-color": String(square.tints[digit] ?? 0), "data-digit": shape.symbolOf(digit) });
  const around = shape.digits.map((digit) => (corner & markOf(digit) ? mark(digit) : element("span")));
  if (!corner && !centre) return [element("span", hidden, shape.symbolOf(digitIn(square)))];
  const middle = element("div", { ...hidden, class: "centre" }, ...digitsOf(shape, centre).map(mark));
  middle.style.setProperty("--count", String(middle.children.length));
  // Beside centre marks, the others leave their keypad places for the cell's edges.
  const edges = centre ? around.filter((mark) => mark.dataset.digit) : around;
  return [element("div", { ...hidden, class: centre ? "marks edges" : "marks" }, ...edges), middle];
}

export function drawBoard(game: Game, facts: Facts): void {
  const { shape } = game;
  if (cells.length !== shape.cells.length) build(shape);
  if (shapedFor !== shape.key) setShape(document.body, shape);
  shapedFor = shape.key;
  const cursor = shape.cellAt(selection.cursor);
  const share = (line: number): string => `${(100 * (line - 1)) / (shape.side - 1)}%`;
  byId("table").style.setProperty("--cursor", `${share(cursor.column)} ${share(cursor.row)}`);
  const lit = settings().lightsDigit ? selection.armed || digitIn(seenSquare(game, facts, selection.cursor)) : 0;
  cells.forEach((cell, index) => {
    const [{ row, column }, square, marks] = [shape.cellAt(index), seenSquare(game, facts, index), shownMarks(game, facts, index)];
    const label = describeCell(game, facts, index);
    const litHere = lit && (marks[0] | marks[1]) & markOf(lit) ? lit : 0;
    if (drawn[index] !== label + litHere) {
      drawn[index] = label + litHere;
      cell.replaceChildren(...contents(shape, square, marks, litHere));
      cell.setAttribute("aria-label", label);
      cell.dataset.color = String(square.color);
    }
    cell.classList.toggle("given", square.given > 0);
    cell.classList.toggle("near", selection.cells.length === 1 && (row === cursor.row || column === cursor.column));
    cell.classList.toggle("alike", lit > 0 && digitIn(square) === lit);
    cell.classList.toggle("clash", facts.clashes.has(index));
    cell.dataset.picked = String(selection.picked.flat().indexOf(index) + 1 || "");
    cell.tabIndex = index === selection.cursor ? 0 : -1;
    cell.setAttribute("aria-selected", String(selection.cells.includes(index)));
  });
}
