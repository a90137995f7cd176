// A program against the TypeScript types of 0.1. It only has to compile.

import * as n from "ninefold";

export function results(puzzle: string): [n.Move[], n.Cell[], n.Level, number, string[]] {
  const [hint, position, rating]: [n.Hint, n.Position, n.Rating] = [n.hint(puzzle), n.parse(puzzle), n.rate(puzzle)];
  const [explanation, deduction, sweep]: [n.Explanation, n.Deduction, n.Sweep] = [n.explain(puzzle), n.deduce(puzzle), n.sweep(puzzle)];
  const [steps, mistakes, repairs]: [n.Step[], n.Mistake[], n.Repair[]] = [explanation.steps, hint.mistakes, hint.repairs ?? []];
  const [passes, pages, records]: [n.Pass[], n.Page[], n.PuzzleRecord[]] = [sweep.passes, n.pages(puzzle), n.read(puzzle)];
  const [verified, techniques]: [n.Verified, n.Technique[]] = [n.verify(hint), n.techniques()];
  const moves = [...mistakes, ...steps.flatMap((step) => step.placements), ...repairs.flatMap((repair) => repair.remove)];
  const texts = [
    deduction.grid,
    ...passes.map((pass) => pass.candidates),
    ...pages.map((page) => page.board),
    ...records.map((record) => record.puzzle),
    ...techniques.map((technique) => technique.id),
  ];
  return [moves, position.clashes, rating.level, verified.steps, texts];
}

const symmetry: n.Symmetry = "quarter-turn";
const format: n.Format = "hodoku";

export const options: [
  n.SolveOptions, n.CountOptions, n.TechniqueOptions, n.ExplainOptions, n.HintOptions, n.RateOptions, n.GenerateOptions,
  n.DrawOptions, n.ReadOptions,
] = [
  { first: true },
  { limit: 2 },
  { using: "singles", without: ["fish"] },
  { essential: true },
  { progress: "", all: true, ignoreMarks: true },
  { canonical: true, upTo: 9 },
  { seed: 1n, skip: 1, level: ["easy"], rating: [1, Infinity], clues: 30, symmetry, needs: "x-wing", drill: true, budget: 9 },
  { title: "", show: "hint", stage: 2 },
  { format, column: 1, onError: (error: n.ReadError) => error.line ?? error.column },
];
