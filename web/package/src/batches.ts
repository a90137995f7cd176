/** Many puzzles in one call. A bad puzzle does not stop the others. */

import { shaped, textOf } from "./digits.js";
import { call, errorOf, withSeed, type Fault } from "./engine.js";
import { OptionError, type NinefoldError } from "./errors.js";
import type { CountOptions, DisguiseOptions, MinimizeOptions, Narrowed, RateOptions, Redundant, SolveOptions } from "./generated.js";
import type { PuzzleLike, Shaped } from "./inputs.js";
import type { SearchOptions } from "./options.js";
import { ratingOf, type Batch, type Rating } from "./results.js";

/** An answer or `null` for each puzzle, and each fault with the index of its puzzle. */
type Reply<Answer> = [answers: (Answer | null)[], faults: [number, Fault][]];

/** Calls a function of the engine for each puzzle. `convert` makes a value of each answer. */
function batch<Puzzle extends PuzzleLike, Answer, Value>(
  name: string,
  puzzles: readonly Puzzle[],
  options: object | undefined,
  convert: (answer: Answer, puzzle: Puzzle) => Value,
): Batch<Value> {
  if (!Array.isArray(puzzles)) throw new OptionError("give a list of puzzles");
  const texts: string[] = [];
  const unreadable = new Map<number, NinefoldError>();
  for (const [index, puzzle] of puzzles.entries()) {
    try {
      texts.push(textOf(puzzle));
    } catch (error) {
      // The empty text keeps its place. The engine refuses it, and this error replaces the engine's.
      texts.push("");
      unreadable.set(index, error as NinefoldError);
    }
  }
  const [answers, faults] = call<Reply<Answer>>(`${name}_batch`, JSON.stringify(texts), options);
  return {
    values: answers.map((answer, index) => (answer === null ? null : convert(answer, puzzles[index] as Puzzle))),
    errors: new Map(faults.map(([index, fault]) => [index, unreadable.get(index) ?? errorOf(fault)])),
  };
}

function unchanged<Answer>(answer: Answer): Answer {
  return answer;
}

/** `solve` for each puzzle, several times as fast. */
export function solveBatch<Puzzle extends PuzzleLike = string>(puzzles: readonly Puzzle[], options?: SolveOptions): Batch<Shaped<Puzzle>> {
  return batch("solve", puzzles, options, shaped<Puzzle>);
}

/** `count` for each puzzle. */
export function countBatch(puzzles: readonly PuzzleLike[], options?: CountOptions): Batch<number> {
  return batch("count", puzzles, options, unchanged<number>);
}

/** `rate` for each puzzle. */
export function rateBatch(puzzles: readonly PuzzleLike[], options?: RateOptions): Batch<Rating> {
  return batch("rate", puzzles, options, ratingOf);
}

/** `canonical` for each puzzle. */
export function canonicalBatch<Puzzle extends PuzzleLike = string>(puzzles: readonly Puzzle[]): Batch<Shaped<Puzzle>> {
  return batch("canonical", puzzles, {}, shaped<Puzzle>);
}

/** `minimize` for each puzzle. */
export function minimizeBatch<Puzzle extends PuzzleLike = string>(puzzles: readonly Puzzle[], options?: MinimizeOptions): Batch<Shaped<Puzzle>> {
  return batch("minimize", puzzles, options, shaped<Puzzle>);
}

/** `disguise` for each puzzle. */
export function disguiseBatch<Puzzle extends PuzzleLike = string>(puzzles: readonly Puzzle[], options: DisguiseOptions = {}): Batch<Shaped<Puzzle>> {
  return batch("disguise", puzzles, withSeed(options), shaped<Puzzle>);
}

/** `candidates` for each puzzle. */
export function candidatesBatch(puzzles: readonly PuzzleLike[], options?: SearchOptions): Batch<Narrowed> {
  return batch("candidates", puzzles, options, unchanged<Narrowed>);
}

/** `redundant` for each puzzle. */
export function redundantBatch(puzzles: readonly PuzzleLike[], options?: SearchOptions): Batch<Redundant> {
  return batch("redundant", puzzles, options, unchanged<Redundant>);
}
