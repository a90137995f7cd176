import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as ninefold from "../../target/web/package/index.js";
import { PUZZLE, SOLUTION, TWO_WAYS, X_WING, command } from "./common.mjs";

const numbers = (line) => Array.from(line, (cell) => Number(cell) || 0);
const rows = (cells, size = 9) => Array.from({ length: size }, (_, row) => cells.slice(size * row, size * (row + 1)));

test("numbers come back in their own shape", () => {
  assert.deepEqual(ninefold.digits(PUZZLE), numbers(PUZZLE));
  assert.deepEqual(ninefold.solve(Uint8Array.from(numbers(PUZZLE))), numbers(SOLUTION));
  assert.deepEqual(ninefold.solve(rows(numbers(PUZZLE).map((digit) => digit || null))), rows(numbers(SOLUTION)));
  assert.deepEqual(ninefold.hint(numbers(PUZZLE), { progress: rows(numbers(SOLUTION)) }).status, "solved");
  const large = ninefold.generate({ seed: 1, size: 16, clues: 200 });
  assert.deepEqual(ninefold.solve(rows(ninefold.digits(large), 16)).flat(), ninefold.digits(ninefold.solve(large)));
  const diagonal = ninefold.digits(ninefold.generate({ seed: 1, size: 6, rules: "diagonal" }));
  assert.deepEqual(ninefold.minimize(diagonal, { rules: "diagonal" }), diagonal);
});

test("a wrong number is named by its cell", () => {
  for (const wrong of [10, -1, 1.5, NaN, "5"]) {
    assert.throws(() => ninefold.solve(numbers(PUZZLE).with(10, wrong)), { name: "ReadError", message: /r2c2/ });
  }
  assert.throws(() => ninefold.solve([1, 2, 3]), { name: "ReadError", message: /81/ });
});

test("the setter's functions agree with the command line", () => {
  assert.equal(ninefold.minimize(PUZZLE, { seed: 2, symmetry: "rotational" }), command(`minimize ${PUZZLE} --seed 2 --symmetry rotational`));
  assert.equal(ninefold.disguise(PUZZLE, { seed: 1, skip: 1 }), command(`disguise ${PUZZLE} --seed 1 -n 2`).split("\n")[1]);
  assert.deepEqual(ninefold.candidates(TWO_WAYS), JSON.parse(command(`candidates ${TWO_WAYS} --to json`)));
  assert.deepEqual(ninefold.redundant(PUZZLE).givens, JSON.parse(command(`audit -q ${PUZZLE} --to json`)).redundant_givens);
  const pattern = PUZZLE.replace(/\d/g, "x");
  assert.equal(ninefold.generate({ seed: 1, pattern }), command(`generate --seed 1 --pattern ${pattern}`));
  assert.equal(ninefold.generate({ seed: 1, near: [numbers(PUZZLE)], clues: 21 }), command(`generate --seed 1 --near ${PUZZLE} --clues 21`));
});

test("each batch gives what single calls give, and keeps a bad puzzle's place", () => {
  for (const name of ["solve", "count", "rate", "canonical", "minimize", "candidates", "redundant", "disguise"]) {
    const [puzzles, options] = [[PUZZLE, rows(numbers(X_WING))], name === "disguise" ? { seed: 1 } : {}];
    const { values, errors } = ninefold[`${name}Batch`]([[1, 2], ...puzzles], options);
    assert.deepEqual(values, [null, ...puzzles.map((puzzle) => ninefold[name](puzzle, options))], name);
    assert.deepEqual([...errors].map(([index, error]) => [index, error.name]), [[0, "ReadError"]]);
  }
});

test("the examples in the docs run", (context) => {
  const examples = [...readFileSync("docs/javascript.md", "utf8").matchAll(/```js\n(.*?)```/gs)];
  const log = context.mock.method(console, "log", () => {});
  for (const [, code] of examples) new Function("ninefold", code.replace(/import (.*) from "ninefold"/, "const $1 = ninefold"))(ninefold);
  assert.ok(examples.length >= 3 && log.mock.callCount() >= 6);
});
