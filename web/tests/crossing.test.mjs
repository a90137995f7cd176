// Every function on every kind of puzzle: each works, or says why not.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as ninefold from "../../target/web/package/index.js";

const KINDS = {
  classic: {},
  "6x6": { size: 6 },
  "16x16": { size: 16, clues: 240, symmetry: "quarter-turn" },
  jigsaw: { rules: "jigsaw" },
  killer: { rules: "killer" },
  lines: { size: 6, rules: ["thermo", "arrow", "renban", "whispers"] },
};
const FORMATS = "line grid spaced boxed cells marks sukaku hodoku csv json rules iss fpuzzles".split(" ");

function unlessRefused(reason, check) {
  try {
    check();
  } catch (error) {
    if (!(error instanceof ninefold.OptionError && reason.test(error.message))) throw error;
  }
}

function cross(puzzle) {
  const [{ rules }, solution] = [ninefold.parse(puzzle), ninefold.solve(puzzle)];
  for (const name of ["deduce", "explain", "sweep", "candidates"]) {
    const record = JSON.stringify(ninefold[name](puzzle));
    assert.deepEqual([ninefold.parse(record).rules, ninefold.solve(record)], [rules, solution], name);
  }
  for (const record of [ninefold.explain(puzzle), ninefold.hint(puzzle)]) assert.equal(ninefold.verify(record).steps, record.steps.length);
  for (const show of ["position", "hint", "explanation", "sweep"]) {
    assert.match(ninefold.svg(puzzle, { show }) + ninefold.pages(puzzle, { show })[0].board, /<svg.*<svg/s);
  }
  assert.deepEqual([ninefold.count(puzzle), ninefold.conflict(puzzle), ninefold.rate(puzzle).level], [1, null, "easy"]);
  assert.equal(ninefold.solve(ninefold.minimize(puzzle, { symmetry: "quarter-turn" })), solution);
  for (const format of FORMATS) unlessRefused(/has no room for/, () => assert.equal(ninefold.solve(ninefold.convert(puzzle, format)), solution));
  for (const name of ["disguise", "canonical"]) unlessRefused(/would break the rule/, () => assert.equal(ninefold.count(ninefold[name](puzzle)), 1));
  for (const name of ["solve", "count", "rate", "candidates", "redundant"]) assert.equal(ninefold[`${name}Batch`]([puzzle]).errors.size, 0, name);
}

for (const [kind, options] of Object.entries(KINDS)) {
  test(`every function on a puzzle: ${kind}`, () => cross(ninefold.generate({ seed: 1, level: "easy", ...options })));
}
