// A program against the TypeScript types of 0.2. It only has to compile.

import * as n from "ninefold";

export function shapes(line: string, cells: Uint8Array, rows: number[][]): [string, number[], number[][], n.Batch<number[][]>] {
  return [n.minimize(n.disguise(line)), n.solve(cells), n.canonical(rows), n.solveBatch([rows])];
}

export function asCallbacks(lines: string[]): [n.Position[], n.Verified[], string[], number[][]] {
  const solution: ReturnType<typeof n.solve<string>> = "";
  return [lines.map((line) => n.parse(line)), lines.map((line) => n.verify(line)), [solution, ...lines.map(n.canonical)], lines.map(n.digits)];
}

export function results(puzzle: n.PuzzleLike, pixels: n.Pixels): [n.Conflict | null, n.Narrowed, n.Redundant, n.RuleKind[], n.Scan] {
  return [n.conflict(puzzle), n.candidates(puzzle), n.redundant(puzzle), n.rules(), n.scan(pixels)];
}

const cell: n.CellLike = { row: 1, column: 1 };
const cage: n.RuleLike = { rule: "cage", values: [3], cells: [cell, "r1c2"] };

export const options: [
  n.TimeOptions, n.RuleOptions, n.BuildOptions, n.SeedOptions, n.MinimizeOptions, n.ScanOptions, n.GenerateOptions, n.DrawOptions,
] = [
  { timeLimit: 1 },
  { rules: [cage, "diagonal"], classic: true },
  { givens: "", size: 4 },
  { seed: 1n, skip: 1 },
  { seed: 1, symmetry: "mirror" },
  { corners: [[0, 0]], rules: "diagonal" },
  { size: 6, rules: ["killer"], effort: [1, 2], pattern: "", near: [""], timeLimit: 1 },
  { show: "hint", nextDigit: true, plain: true, candidates: true },
];
