/** Many puzzles in one call. A bad puzzle does not stop the others. */

import { shaped, textOf } from "./digits.js";
import { call, errorOf, seeded, type Fault } from "./engine.js";
import { OptionError, type NinefoldError } from "./errors.js";
import type * as Options from "./options.js";
import type { PuzzleLike, Shaped } from "./options.js";
import type * as Results from "./results.js";
import { scored } from "./scores.js";

type Batch<Value> = Results.Batch<Value>;

function batch<Puzzle extends PuzzleLike, Value>(
  name: string,
  puzzles: readonly Puzzle[],
  options?: object,
  convert: (answer: never, puzzle: Puzzle) => Value = (answer) => answer,
): Batch<Value> {
  if (!Array.isArray(puzzles)) throw new OptionError("give a list of puzzles");
  const unreadable = new Map<number, NinefoldError>();
  const texts = Array.from(puzzles, (puzzle: Puzzle, index) => {
    try {
      return textOf(puzzle);
    } catch (error) {
      unreadable.set(index, error as NinefoldError);
      return "";
    }
  });
  const [answers, faults] = call<[unknown[], [number, Fault][]]>(`${name}_batch`, JSON.stringify(texts), options);
  return {
    values: answers.map((answer, index) => (answer === null ? null : convert(answer as never, puzzles[index] as Puzzle))),
    errors: new Map(faults.map(([index, fault]) => [index, unreadable.get(index) ?? errorOf(fault)])),
  };
}

/** `solve` for each puzzle, several times as fast. */
export function solveBatch<Puzzle extends PuzzleLike = string>(puzzles: readonly Puzzle[], options?: Options.SolveOptions): Batch<Shaped<Puzzle>> {
  return batch("solve", puzzles, options, shaped);
}

/** `count` for each puzzle. */
export function countBatch(puzzles: readonly PuzzleLike[], options?: Options.CountOptions): Batch<number> {
  return batch("count", puzzles, options);
}

/** `rate` for each puzzle. */
export function rateBatch(puzzles: readonly PuzzleLike[], options?: Options.RateOptions): Batch<Results.Rating> {
  return batch("rate", puzzles, options, scored);
}

/** `canonical` for each puzzle. */
export function canonicalBatch<Puzzle extends PuzzleLike = string>(puzzles: readonly Puzzle[]): Batch<Shaped<Puzzle>> {
  return batch("canonical", puzzles, {}, shaped);
}

/** `minimize` for each puzzle. */
export function minimizeBatch<Puzzle extends PuzzleLike = string>(puzzles: readonly Puzzle[], options?: Options.MinimizeOptions): Batch<Shaped<Puzzle>> {
  return batch("minimize", puzzles, options, shaped);
}

/** `disguise` for each puzzle. */
export function disguiseBatch<Puzzle extends PuzzleLike = string>(puzzles: readonly Puzzle[], options: Options.SeedOptions = {}): Batch<Shaped<Puzzle>> {
  return batch("disguise", puzzles, seeded(options), shaped);
}

/** `candidates` for each puzzle. */
export function candidatesBatch(puzzles: readonly PuzzleLike[], options?: Options.TimeOptions & Options.RuleOptions): Batch<Results.Narrowed> {
  return batch("candidates", puzzles, options);
}

/** `redundant` for each puzzle. */
export function redundantBatch(puzzles: readonly PuzzleLike[], options?: Options.TimeOptions & Options.RuleOptions): Batch<Results.Redundant> {
  return batch("redundant", puzzles, options);
}
