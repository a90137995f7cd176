/** The ways to make the sum of the selected cell's cage. */

import type { Layout } from "ninefold";

import { byId } from "./dom.js";
import type { Shape } from "./shape.js";

/** For each cell, a line on its cage, or nothing. */
export function combinationsAt(shape: Shape, layout?: Layout): string[] {
  const lines = shape.cells.map(() => "");
  layout?.combinations.forEach((sets, index) => {
    if (!sets) return;
    const ways = sets.map((digits) => digits.map((digit) => shape.symbolOf(digit)).join("+"));
    const sum = shape.rules[index]?.split(" ")[1];
    for (const cell of layout.cells[index] ?? []) lines[shape.indexOf(cell)] = `Cage ${sum}: ${ways.join(", ") || "no combination fits"}`;
  });
  return lines;
}

/** The line keeps its room while the puzzle has cages, so that nothing under it jumps. */
export function drawCombinations(lines: readonly string[], cursor: number): void {
  byId("combinations").textContent = lines[cursor] ?? "";
  byId("combinations").hidden = !lines.some(Boolean);
}
