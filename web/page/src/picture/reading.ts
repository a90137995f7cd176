/** What was read from a picture, as a grid that the player can correct. */

import { button, byId } from "../dom.js";
import { EMPTY_GAME, digitIn, squareAt, withSquares, type Game } from "../game.js";
import { CLASSIC } from "../shape.js";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

let game = EMPTY_GAME;
let doubtful: number[] = [];
let cursor = 0;

const cells = CLASSIC.cells.map((index) => button("", () => select(index)));
const roleKey = button("Given", toggleRole);
byId("scan-cells").append(...cells);
byId("scan-keys").append(...CLASSIC.digits.map((digit) => button(String(digit), () => write(digit))), button("Blank", () => write(0)), roleKey);

byId("scan-review").onkeydown = (event) => {
  const step = ARROWS[event.key];
  if (event.ctrlKey || event.metaKey) return;
  else if (step) select(cells[cursor + step] ? cursor + step : cursor);
  else if (/^(\d|Delete|Backspace)$/.test(event.key)) write(Number(event.key) || 0);
  else return;
  event.preventDefault();
};

export const correctedGame = (): Game => game;

/** `unsure` are cells by index. */
export function showReading(read: Game, unsure: number[]): void {
  [game, doubtful] = [read, unsure];
  select(doubtful[0] ?? 0);
}

function select(index: number): void {
  cursor = index;
  draw();
  cells[cursor]?.focus();
}

/** A digit in a blank cell is a given, until the player says otherwise. The next doubtful cell follows. */
function write(digit: number): void {
  game = withSquares(game, [cursor], ({ entry }) => (entry ? { entry: digit } : { given: digit }));
  const wasDoubtful = doubtful.includes(cursor);
  doubtful = doubtful.filter((index) => index !== cursor);
  select(wasDoubtful ? (doubtful[0] ?? cursor) : cursor);
}

function toggleRole(): void {
  game = withSquares(game, [cursor], ({ given, entry }) => ({ given: entry, entry: given }));
  doubtful = doubtful.filter((index) => index !== cursor);
  draw();
}

function draw(): void {
  cells.forEach((cell, index) => {
    const [square, { row, column }] = [squareAt(game, index), CLASSIC.cellAt(index)];
    const holds = square.given ? `given ${square.given}` : square.entry ? `your ${square.entry}` : "blank";
    cell.textContent = CLASSIC.symbolOf(digitIn(square));
    cell.classList.toggle("entry", square.entry > 0);
    cell.classList.toggle("doubtful", doubtful.includes(index));
    cell.setAttribute("aria-label", `r${row}c${column}: ${holds}${doubtful.includes(index) ? ", doubtful" : ""}`);
    cell.setAttribute("aria-pressed", String(index === cursor));
    cell.tabIndex = index === cursor ? 0 : -1;
  });
  roleKey.setAttribute("aria-pressed", String(squareAt(game, cursor).given > 0));
}
