// Every function on every kind of puzzle: each must work, unless the table says that it is refused.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as ninefold from "../../target/web/package/index.js";

const FORMATS = "line grid spaced boxed cells marks sukaku hodoku csv json rules iss fpuzzles".split(" ");
const FORMATS_WITH_RULES = ["json", "rules", "iss", "fpuzzles"];
const FORMATS_WITH_SIZES = ["line", "grid", "spaced", "boxed", "csv", ...FORMATS_WITH_RULES];

/** For each kind: how to make one, the formats that must hold it, and whether it can be disguised. */
const KINDS = {
  classic: { options: {}, formats: FORMATS, hasDisguise: true },
  "6x6": { options: { size: 6 }, formats: FORMATS_WITH_SIZES, hasDisguise: true },
  "16x16": { options: { size: 16, clues: 240, symmetry: "quarter-turn" }, formats: FORMATS_WITH_SIZES, hasDisguise: true },
  jigsaw: { options: { rules: "jigsaw" }, formats: FORMATS_WITH_RULES, hasDisguise: false },
  killer: { options: { rules: "killer" }, formats: FORMATS_WITH_RULES, hasDisguise: false },
  lines: { options: { size: 6, rules: ["thermo", "arrow", "renban", "whispers"] }, formats: FORMATS_WITH_RULES, hasDisguise: false },
};

function checkFormats(puzzle, formats) {
  const solution = ninefold.solve(puzzle);
  for (const format of FORMATS) {
    const convert = () => ninefold.convert(puzzle, format);
    if (formats.includes(format)) assert.equal(ninefold.solve(convert()), solution, format);
    else assert.throws(convert, { name: "OptionError", message: /has no room for/ }, format);
  }
}

function checkCopies(puzzle, hasDisguise) {
  assert.equal(ninefold.count(ninefold.canonical(puzzle)), 1);
  const disguise = () => ninefold.disguise(puzzle, { seed: 1 });
  if (hasDisguise) assert.equal(ninefold.count(disguise()), 1);
  else assert.throws(disguise, { name: "OptionError", message: /would break the rule/ });
}

function checkAnswers(puzzle) {
  const { rules } = ninefold.parse(puzzle);
  const solution = ninefold.solve(puzzle);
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
  for (const name of ["solve", "count", "rate", "candidates", "redundant"]) assert.equal(ninefold[`${name}Batch`]([puzzle]).errors.size, 0, name);
}

for (const [kind, { options, formats, hasDisguise }] of Object.entries(KINDS)) {
  test(`every function on a puzzle: ${kind}`, () => {
    const puzzle = ninefold.generate({ seed: 1, level: "easy", ...options });
    checkAnswers(puzzle);
    checkFormats(puzzle, formats);
    checkCopies(puzzle, hasDisguise);
  });
}
