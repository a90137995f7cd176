/** Draws the board, and keeps the selected cell. */

import { byId, element } from "./dom.js";
import {
  CELLS, DIGITS, SIDE, cellAt, digitIn, digitsOf, keptMarks, markOf, squareAt, type Game, type Marks,
} from "./game.js";

/** What the engine says of the filled cells. */
export interface Facts {
  possible: readonly Marks[];
  clashes: ReadonlySet<number>;
}

const cells = CELLS.map(() => element("div", { className: "cell", role: "gridcell" }));
let selected = 0;

export const selection = (): number => selected;

export function buildBoard(onSelect: () => void): void {
  const rows = DIGITS.map((row) => element("div", { role: "row" }, ...cells.slice(SIDE * (row - 1), SIDE * row)));
  byId("board").append(...rows);
  cells.forEach((cell, index) => {
    cell.onfocus = cell.onclick = () => {
      if (selected === index) return;
      selected = index;
      onSelect();
    };
  });
}

export function focusCell(index = selected): void {
  cells[index]?.focus({ preventScroll: true });
}

export function describeCell(game: Game, facts: Facts, index: number): string {
  const [{ row, column }, square] = [cellAt(index), squareAt(game, index)];
  const marks = digitsOf(shownMarks(game, facts, index));
  const empty = marks.length ? `empty, marks ${marks.join(" ")}` : "empty";
  const content = square.given ? `given ${square.given}` : square.entry || empty;
  return `Row ${row}, column ${column}: ${content}${facts.clashes.has(index) ? ", repeated" : ""}`;
}

function shownMarks(game: Game, facts: Facts, index: number): Marks {
  const square = squareAt(game, index);
  return digitIn(square) ? 0 : keptMarks(game, square) & (facts.possible[index] ?? 0);
}

export function drawBoard(game: Game, facts: Facts): void {
  const [centre, chosen] = [cellAt(selected), digitIn(squareAt(game, selected))];
  cells.forEach((cell, index) => {
    const [{ row, column }, square, marks] = [cellAt(index), squareAt(game, index), shownMarks(game, facts, index)];
    const digit = digitIn(square);
    const mark = (each: number): HTMLElement =>
      element("span", { className: each === chosen ? "alike" : "" }, marks & markOf(each) ? `${each} ` : "");
    const content = marks ? element("div", { className: "marks" }, ...DIGITS.map(mark)) : element("span", {}, String(digit || ""));
    content.setAttribute("aria-hidden", "true");
    cell.replaceChildren(content);
    cell.classList.toggle("given", square.given > 0);
    cell.classList.toggle("near", row === centre.row || column === centre.column);
    cell.classList.toggle("alike", digit > 0 && digit === chosen);
    cell.classList.toggle("clash", facts.clashes.has(index));
    cell.tabIndex = index === selected ? 0 : -1;
    cell.setAttribute("aria-selected", String(index === selected));
    cell.setAttribute("aria-label", describeCell(game, facts, index));
  });
}
