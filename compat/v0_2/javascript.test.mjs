// A program against what the JavaScript package gained in 0.2.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as ninefold from "../../target/web/package/index.js";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const KILLER = readFileSync(new URL("stored/killer.txt", import.meta.url), "utf8");
const CAGE = { rule: "cage", values: [3], cells: ["r1c1", [1, 2]] };

test("0.2: rules", () => {
  const built = ninefold.build([CAGE, "thermo r4c1-r4c4"], { size: 4 });
  const { size, rules } = ninefold.parse(built);
  assert.deepEqual([ninefold.count(built), size, rules[0]], [4, 4, "cage 3 r1c1 r1c2"]);
  assert.deepEqual(ninefold.conflict(ninefold.build([CAGE], { givens: PUZZLE })).rules, ["cage 3 r1c1 r1c2"]);
  assert.ok(ninefold.rules().some(({ id, usage, sentence, example }) => id === "cage" && usage && sentence && example));
  assert.equal(ninefold.hint(PUZZLE, { rules: "diagonal" }).status, "no-solution");
  assert.equal(ninefold.parse(`Killer\n${PUZZLE}`, { classic: true }).puzzle, PUZZLE);
  const made = ninefold.generate({ seed: 1, size: 6, rules: ["killer"], level: "easy", timeLimit: 600 });
  const stored = readFileSync(new URL("stored/killer-of-seed.txt", import.meta.url), "utf8");
  // A seed's puzzles under rules changed after 0.2.0, so the program keeps the old one as a file.
  for (const killer of [made, stored]) assert.equal(ninefold.solve(killer).length, 36);
});

test("0.2: teaching and time", () => {
  assert.equal(ninefold.hint(KILLER, { nextDigit: true }).steps.at(-1).placements.length, 1);
  assert.ok(ninefold.verify(ninefold.explain(KILLER), { timeLimit: 600 }).steps > 0);
  const { effort, explained } = ninefold.rate(PUZZLE, { effort: true, explained: true });
  assert.ok(effort > 0 && explained && Number.isNaN(ninefold.rate(KILLER).er));
  assert.throws(() => ninefold.count(".".repeat(81), { limit: 1e15, timeLimit: 0.01 }), ninefold.UndecidedError);
  assert.match(ninefold.svg(KILLER, { plain: true, candidates: true }), /^<svg/);
  assert.equal(ninefold.scan({ data: new Uint8Array(100), width: 10, height: 10 }).text, null);
});

test("0.2: numbers, setting and batches", () => {
  const digits = ninefold.digits(PUZZLE);
  assert.equal(ninefold.solve(digits).join(""), ninefold.solve(PUZZLE));
  assert.equal(ninefold.minimize(digits, { seed: 2, symmetry: "rotational" }).filter(Boolean).length, 26);
  assert.equal(ninefold.candidates(PUZZLE).candidates.replaceAll(".", ""), ninefold.solve(PUZZLE));
  assert.equal(ninefold.redundant(PUZZLE).givens.length, 22);
  assert.ok(ninefold.disguise(PUZZLE, { seed: 1, skip: 1 }).startsWith("96...8...2..931"));
  assert.equal(ninefold.generate({ seed: 1, pattern: "1x....x..x..x..x" }).replaceAll(".", "").length, 6);
  assert.equal(ninefold.generate({ seed: 1, near: [digits], clues: 22, effort: [0, Infinity] }).replaceAll(".", "").length, 22);
  for (const name of ["solve", "count", "rate", "canonical", "minimize", "candidates", "redundant", "disguise"]) {
    const { values, errors } = ninefold[`${name}Batch`]([PUZZLE, "?"]);
    assert.ok(values[0] && values[1] === null && errors.get(1) instanceof ninefold.ReadError);
  }
});
