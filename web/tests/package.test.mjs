import assert from "node:assert/strict";
import { test } from "node:test";

import * as ninefold from "../../target/web/package/index.js";
import { PUZZLE, SOLUTION, TWO_WAYS, X_WING, command } from "./common.mjs";

test("solve and count take any format", () => {
  for (const format of ["line", "boxed", "cells", "marks", "hodoku", "csv", "json"]) {
    assert.equal(ninefold.solve(ninefold.convert(PUZZLE, format)), SOLUTION);
  }
  assert.equal(ninefold.count(TWO_WAYS), 2);
  assert.equal(ninefold.count(".".repeat(81), { limit: 50 }), 50);
  assert.equal(ninefold.count(ninefold.solve(TWO_WAYS, { first: true })), 1);
});

test("a batch keeps each bad puzzle's place", () => {
  const { values, errors } = ninefold.solveBatch(["no puzzle", PUZZLE, TWO_WAYS]);
  assert.deepEqual(values, [null, SOLUTION, null]);
  assert.deepEqual([...errors].map(([at, error]) => [at, error.name]), [[0, "ReadError"], [2, "MultipleSolutionsError"]]);
  assert.throws(() => ninefold.solveBatch(PUZZLE), ninefold.OptionError);
});

test("a hint takes the player's grid, and can lead to the next digit", () => {
  const progress = command(`deduce --using singles ${X_WING}`);
  const hint = ninefold.hint(X_WING, { progress, nextDigit: true });
  assert.deepEqual(hint, JSON.parse(command(`hint --next-digit --to json --progress ${progress} ${X_WING}`)));
  assert.deepEqual(hint.steps.map((step) => step.placements.length), [0, 1]);
});

test("the effort is the command line's, and can be asked for", () => {
  const puzzle = ninefold.generate({ seed: 2, effort: [200, 220] });
  assert.equal(puzzle, command("generate --seed 2 --effort 200..220"));
  const { effort, explained } = ninefold.rate(puzzle, { effort: true, explained: true });
  assert.ok(command(`rate --effort --explained ${puzzle}`).endsWith(`\t${explained}\t${effort}`));
});

test("records are the command line's", () => {
  const record = (line) => JSON.parse(command(`${line} --to json ${X_WING}`));
  assert.deepEqual(ninefold.explain(X_WING, { essential: true }), record("explain --essential"));
  assert.deepEqual(ninefold.hint(X_WING, { all: true, using: ["singles", "pointing"] }), record("hint --all --using singles,pointing"));
  assert.deepEqual(ninefold.deduce(X_WING, { using: "singles" }), record("deduce --using singles"));
  assert.deepEqual(ninefold.sweep(X_WING), record("explain --sweep"));
  assert.deepEqual({ format: 1, puzzle: X_WING, status: "rated", ...ninefold.rate(X_WING) }, record("rate"));
  assert.equal(ninefold.canonical(X_WING), command(`convert --canonical ${X_WING}`));
});

test("a seed gives the command line's puzzles", () => {
  const options = { seed: 3, skip: 2, level: ["easy", "expert"], clues: [26, 30], symmetry: "mirror" };
  const expected = command("generate -n 20 --seed 3 --skip 2 --level easy,expert --clues 26..30 --symmetry mirror");
  assert.equal(ninefold.generateBatch(20, options).join("\n"), expected);
  assert.notEqual(ninefold.generate(), ninefold.generate());
});

test("verify accepts an explanation, and names a damaged step", () => {
  const explanation = ninefold.explain(X_WING);
  assert.deepEqual(ninefold.verify(explanation), { steps: explanation.steps.length });
  explanation.steps[1].placements[0].digit = (explanation.steps[1].placements[0].digit % 9) + 1;
  assert.throws(() => ninefold.verify(explanation), { name: "ProofError", step: 2 });
});

test("bad input throws a typed error with the library's message, and the engine goes on", () => {
  const { LimitError, MultipleSolutionsError, NinefoldError, NoSolutionError, OptionError, ReadError } = ninefold;
  const cases = [
    [() => ninefold.solve(PUZZLE.slice(1)), ReadError, "line 1, column 80: this puzzle has 80 cells"],
    [() => ninefold.solve(undefined), ReadError, "a string or an array"],
    [() => ninefold.solve(42), ReadError, "a string or an array"],
    [() => ninefold.read(null), ReadError, "text or bytes"],
    [() => ninefold.verify("{}"), ReadError, "format"],
    [() => ninefold.solve(PUZZLE.replace(".", "5")), NoSolutionError, "r1c1 and r1c3"],
    [() => ninefold.rate(TWO_WAYS), MultipleSolutionsError, "more than one"],
    [() => ninefold.rate(X_WING, { upTo: 3 }), LimitError, "above 3.0"],
    [() => ninefold.generate({ clues: 17, budget: 100 }), LimitError, "attempts"],
    [() => ninefold.generate({ clues: 16 }), OptionError, "17 to 80"],
    [() => ninefold.generate({ levle: "easy" }), OptionError, "levle"],
    [() => ninefold.generate({ seed: -1 }), OptionError, "seed"],
    [() => ninefold.count(PUZZLE, { limit: NaN }), OptionError, "limit"],
    [() => ninefold.count(PUZZLE, 5), OptionError, "object"],
    [() => ninefold.hint(PUZZLE, { using: "magic" }), OptionError, "magic"],
    [() => ninefold.svg(PUZZLE, { show: "hint", stage: 0 }), OptionError, "stage"],
  ];
  for (const [call, type, words] of cases) {
    assert.throws(call, (error) => error instanceof type && error instanceof NinefoldError && error.message.includes(words), String(call));
  }
  assert.equal(ninefold.solve(PUZZLE), SOLUTION);
});

test("a bad record loses no other", () => {
  const [file, errors] = [`id;Puzzle\n1;${PUZZLE}\n2;123\n3;${X_WING}\n`, []];
  const records = ninefold.read(new TextEncoder().encode(file), { onError: (error) => errors.push(error.line) });
  assert.deepEqual(records.map(({ puzzle, line, columns }) => [puzzle, line, columns.id]), [[PUZZLE, 2, "1"], [X_WING, 4, "3"]]);
  assert.deepEqual(errors, [3]);
  assert.throws(() => ninefold.read(file), ninefold.ReadError);
});

test("pictures keep a title as text", () => {
  assert.match(ninefold.svg(PUZZLE, { title: "<b>&" }), /^<svg.*&lt;b&gt;&amp;/s);
  assert.equal(ninefold.pages(PUZZLE, { show: "explanation" })[1].heading, "Step 1: Hidden single");
});

test("a seed is never ignored or rounded, and only documented options are taken", () => {
  const calls = [
    () => ninefold.generate(7),
    () => ninefold.generate({ seed: 2 ** 60 }),
    () => ninefold.rate(PUZZLE, { up_to: 3 }),
    () => ninefold.svg(PUZZLE, { page: 0 }),
    () => ninefold.read(PUZZLE, { colum: 1 }),
    () => [PUZZLE].map(ninefold.parse),
  ];
  for (const call of calls) assert.throws(call, ninefold.OptionError);
  assert.equal(ninefold.generate({ seed: 2n ** 60n, rating: [4, Infinity] }), command(`generate --seed ${2n ** 60n} --rating 4..`));
  assert.deepEqual(ninefold.hint(`:0000:x:${PUZZLE}:413 123:::`, { ignoreMarks: true }).mistakes, []);
});

test("a time limit throws, and a bad one is named", () => {
  const count = (timeLimit) => () => ninefold.count(".".repeat(81), { limit: 1e15, timeLimit });
  assert.throws(count(0.05), ninefold.UndecidedError);
  assert.throws(count(-1), { name: "OptionError", message: /`timeLimit`: give a number of seconds/ });
});

test("a named variant is refused until the caller says classic", () => {
  const text = `Arrow Sudoku\n${PUZZLE}`;
  assert.throws(() => ninefold.solve(text), { name: "ReadError", mayBeClassic: true });
  assert.equal(ninefold.solve(ninefold.read(text, { classic: true })[0].puzzle), SOLUTION);
});

test("verify says what it took on trust", () => {
  assert.deepEqual(ninefold.verify(ninefold.explain(`:0000:x:${PUZZLE}:113::`)).onTrust, ["marks"]);
});
