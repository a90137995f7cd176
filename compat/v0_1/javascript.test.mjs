// A program against the JavaScript package of 0.1.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as ninefold from "../../target/web/package/index.js";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const X_WING = "..75.....8..1...4...694.17.6..........9..768..7....9....84......3......89.4.61..3";
const TWO_WAYS = "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
const SEED_7 = "...2....5..43.96....9.7..8..4...7.3.7.......4.3.9...7..6..3.2....54.68..8....1...";
const WRONG = PUZZLE.replace(".", "1");

const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url));

/** An object may gain fields. */
const has = (found, kept) => assert.deepEqual(found, { ...found, ...kept });

test("0.1: calls on one puzzle", () => {
  assert.deepEqual([ninefold.solve(PUZZLE), ninefold.solve(PUZZLE, { first: true })], [SOLUTION, SOLUTION]);
  assert.deepEqual([ninefold.count(TWO_WAYS), ninefold.count(".".repeat(81), { limit: 5 })], [2, 5]);
  assert.equal(ninefold.canonical("12".padEnd(81, ".")), "12".padStart(81, "."));
  assert.equal(ninefold.convert(PUZZLE, "grid").split("\n")[0], PUZZLE.slice(0, 9));
  has(ninefold.rate(X_WING, { canonical: false, upTo: 5 }), { er: 3.2, ep: 1.2, ed: 1.2, level: "hard", hardest: "x-wing" });
  has(ninefold.parse(PUZZLE), { puzzle: PUZZLE, grid: PUZZLE, candidates: ninefold.convert(PUZZLE, "sukaku"), clashes: [] });
});

test("0.1: logic", () => {
  const hint = ninefold.hint(PUZZLE, { progress: WRONG, using: ["singles"], without: "fish", all: false });
  has(hint, { format: 1, puzzle: PUZZLE, status: "mistakes" });
  has(hint.mistakes[0], { row: 1, column: 3, digit: 1, kind: "wrong-entry" });
  assert.deepEqual([hint.stages.length, hint.steps[0].placements.length, ninefold.verify(hint).steps], [4, 1, 1]);
  const explanation = ninefold.explain(X_WING, { using: "singles,x-wing", essential: true });
  assert.ok(explanation.steps.some((step) => step.technique === "x-wing" && step.text && step.eliminations.length));
  has(ninefold.verify(JSON.stringify(explanation)), { steps: explanation.steps.length });
  has(ninefold.deduce(X_WING, { using: "singles" }), { status: "stuck" });
  assert.equal(ninefold.sweep(PUZZLE).passes.at(-1).candidates.replaceAll(".", ""), SOLUTION);
  assert.ok(ninefold.techniques().some(({ id, name, group, summary }) => id === "x-wing" && name && group === "fish" && summary));
});

test("0.1: generating, reading and drawing", () => {
  assert.equal(ninefold.generate({ seed: 7n, skip: 0, level: "hard", symmetry: "rotational", budget: 1e6 }), SEED_7);
  assert.equal(ninefold.generateBatch(2, { seed: 1, clues: [30, 30], rating: [1, 3] }).join("").replaceAll(".", "").length, 60);
  assert.equal(ninefold.hint(ninefold.generate({ needs: "pointing", drill: true })).steps[0].technique, "pointing");

  const errors = [];
  const records = ninefold.read(stored("mixed.csv"), { format: "csv", column: "puzzle", onError: (error) => errors.push(error.line) });
  has(records[0], { puzzle: PUZZLE, line: 2, title: null, columns: { id: "a" }, warning: null });
  assert.deepEqual([records.length, errors], [4, [6]]);

  for (const options of [{ show: "position" }, { show: "hint", stage: 3 }, { show: "explanation" }, { show: "sweep" }]) {
    assert.match(ninefold.svg(PUZZLE, { title: "Monday", ...options }), /<svg.*Monday/s);
    const [{ heading, paragraphs, board }] = ninefold.pages(PUZZLE, options);
    assert.ok(typeof heading === "string" && Array.isArray(paragraphs) && board.includes("<svg"));
  }
});

test("0.1: errors", () => {
  const calls = {
    ReadError: () => ninefold.solve("?"),
    NoSolutionError: () => ninefold.solve(WRONG),
    MultipleSolutionsError: () => ninefold.solve(TWO_WAYS),
    ProofError: () => ninefold.verify(String(stored("wrong-proof.json"))),
    OptionError: () => ninefold.generate({ clues: 16 }),
    LimitError: () => ninefold.rate(X_WING, { upTo: 2 }),
  };
  for (const [name, call] of Object.entries(calls)) {
    assert.throws(call, (error) => error.name === name && error instanceof ninefold[name] && error instanceof ninefold.NinefoldError);
  }
});
