/**
 * A Sudoku engine. A `puzzle` is text in any format that ninefold reads, or an array of numbers.
 * Every function is synchronous, and needs no set-up.
 */

import { digitsOf, shaped, textOf } from "./digits.js";
import { call, checked, errorOf, readBytes, scanPixels, seeded, type Fault } from "./engine.js";
import { ReadError } from "./errors.js";
import type * as Options from "./options.js";
import type { PuzzleLike, Shaped } from "./options.js";
import type * as Results from "./results.js";
import { scored } from "./scores.js";

export * from "./batches.js";
export {
  LimitError, MultipleSolutionsError, NinefoldError, NoSolutionError, OptionError, ProofError, ReadError,
  UndecidedError,
} from "./errors.js";
export type {
  BuildOptions, CellLike, CountOptions, DrawOptions, ExplainOptions, Format, GenerateOptions, HintOptions, MinimizeOptions, Pixels,
  PuzzleLike, RateOptions, ReadOptions, RuleLike, RuleOptions, ScanOptions, SeedOptions, SolveOptions, Symmetry, TechniqueOptions,
  TimeOptions,
} from "./options.js";
export type {
  Batch, Cell, Conflict, Deduction, Explanation, Hint, Layout, Level, Mistake, Move, Narrowed, Page, Pass, Position, PuzzleRecord,
  Rating, Redundant, Repair, RuleKind, Scan, Step, Sweep, Technique, Verified,
} from "./results.js";

// The last overload of a function is the one that `ReturnType` and `Array.map` see, so it stays as release 0.1 had it.

/** The solution, proved to be the only one: a line of digits, or numbers in the puzzle's shape. */
export function solve<Puzzle extends PuzzleLike>(puzzle: Puzzle, options?: Options.SolveOptions): Shaped<Puzzle>;
export function solve(puzzle: string, options?: Options.SolveOptions): string;
export function solve(puzzle: PuzzleLike, options?: Options.SolveOptions): PuzzleLike {
  return shaped(call("solve", puzzle, options), puzzle);
}

/** The number of solutions, or the limit if there are at least that many. */
export function count(puzzle: PuzzleLike, options?: Options.CountOptions): number {
  return call("count", puzzle, options);
}

/** A puzzle with these rules, as text that every function takes. */
export function build(rules: readonly Options.RuleLike[], { givens, size = 9 }: Options.BuildOptions = {}): string {
  return call("with_rules", givens ?? JSON.stringify({ format: 2, size }), { more: rules });
}

/** A few rules and digits that cannot all hold, or `null` if the puzzle has a solution. */
export function conflict(puzzle: PuzzleLike, options?: Options.TimeOptions & Options.RuleOptions): Results.Conflict | null {
  return call("conflict", puzzle, options);
}

/** `puzzles.map(parse)` passes an index in place of the options. */
function unlessIndex(options: unknown): object {
  return typeof options === "object" ? checked(options ?? {}) : {};
}

function withProgress(options: object = {}): object {
  const { progress } = checked(options) as Options.HintOptions;
  return progress ? { ...options, progress: textOf(progress) } : options;
}

/** The player's mistakes, and the easiest next step. */
export function hint(puzzle: PuzzleLike, options?: Options.HintOptions): Results.Hint {
  return call("hint", puzzle, withProgress(options));
}

/** Every step to the solution, or to where the allowed techniques run out. */
export function explain(puzzle: PuzzleLike, options?: Options.ExplainOptions): Results.Explanation {
  return call("explain", puzzle, options);
}

/** The grid as far as logic takes it, without the steps. */
export function deduce(puzzle: PuzzleLike, options?: Options.TechniqueOptions): Results.Deduction {
  return call("deduce", puzzle, options);
}

/** Singles, house by house, with the pencil marks after each pass. */
export function sweep(puzzle: PuzzleLike, options?: Options.TechniqueOptions): Results.Sweep {
  return call("sweep", puzzle, options);
}

/** Checks every step with the separate checker, and throws a `ProofError` at the first bad one. */
export function verify(record: Results.Explanation | Results.Hint | string, options?: Options.TimeOptions): Results.Verified;
export function verify(record: Results.Explanation | Results.Hint | string): Results.Verified;
export function verify(record: Results.Explanation | Results.Hint | string, options?: Options.TimeOptions): Results.Verified {
  const text = typeof record === "string" ? record : JSON.stringify(record);
  const { steps, on_trust } = call<{ steps: number; on_trust: Results.Verified["onTrust"] }>("verify", text, unlessIndex(options));
  return on_trust?.length ? { steps, onTrust: on_trust } : { steps };
}

/** Difficulty on the Sudoku Explainer scale. */
export function rate(puzzle: PuzzleLike, options?: Options.RateOptions): Results.Rating {
  return scored(call("rate", puzzle, options));
}

/** A new puzzle with exactly one solution: a line or, with rules, a JSON record. */
export function generate(options?: Options.GenerateOptions): string {
  return generateBatch(1, options)[0] as string;
}

/** This many new puzzles, which is several times faster for each. */
export function generateBatch(count: number, options: Options.GenerateOptions = {}): string[] {
  const { near } = checked(options);
  return call("generate", "", { ...seeded(options), count, near: (typeof near === "string" ? [near] : near)?.map(textOf) });
}

/** The form of the givens that every relabelled, swapped or rotated copy shares. Under further rules, the form has them too. */
export function canonical<Puzzle extends PuzzleLike>(puzzle: Puzzle): Shaped<Puzzle>;
export function canonical(puzzle: string): string;
export function canonical(puzzle: PuzzleLike): PuzzleLike {
  return shaped(call("canonical", puzzle), puzzle);
}

/** The puzzle with givens taken out until none can go. */
export function minimize<Puzzle extends PuzzleLike = string>(puzzle: Puzzle, options?: Options.MinimizeOptions): Shaped<Puzzle> {
  return shaped(call("minimize", puzzle, options), puzzle);
}

/** The same puzzle with its digits relabelled, its lines swapped, and perhaps transposed. */
export function disguise<Puzzle extends PuzzleLike = string>(puzzle: Puzzle, options: Options.SeedOptions = {}): Shaped<Puzzle> {
  return shaped(call("disguise", puzzle, seeded(options)), puzzle);
}

/** The position, with exactly those candidates that occur in some solution. */
export function candidates(puzzle: PuzzleLike, options?: Options.TimeOptions & Options.RuleOptions): Results.Narrowed {
  return call("candidates", puzzle, options);
}

/** The givens and the clues that a proper puzzle could each do without. */
export function redundant(puzzle: PuzzleLike, options?: Options.TimeOptions & Options.RuleOptions): Results.Redundant {
  return call("redundant", puzzle, options);
}

/** The givens and entries as numbers, row by row, with 0 for a blank. */
export function digits(puzzle: PuzzleLike): number[] {
  return digitsOf(parse(puzzle).grid);
}

/** The puzzle in another format. */
export function convert(puzzle: PuzzleLike, to: Options.Format, options?: Options.RuleOptions): string {
  return call("convert", puzzle, { ...unlessIndex(options), to });
}

/** The givens, the entries and the candidates of one puzzle, whether or not it has a solution. */
export function parse(puzzle: PuzzleLike, options?: Options.RuleOptions): Results.Position;
export function parse(puzzle: PuzzleLike): Results.Position;
export function parse(puzzle: PuzzleLike, options?: Options.RuleOptions): Results.Position {
  return call("parse", puzzle, unlessIndex(options));
}

/** The puzzles of a whole file, given as its text or its bytes. */
export function read(
  file: string | Uint8Array | ArrayBuffer,
  { onError, ...options }: Options.ReadOptions = {},
): Results.PuzzleRecord[] {
  if (typeof file !== "string" && !(file instanceof ArrayBuffer) && !ArrayBuffer.isView(file)) {
    throw new ReadError("read takes a file's text or bytes");
  }
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : new Uint8Array(file);
  const records: Results.PuzzleRecord[] = [];
  for (const entry of readBytes<(Results.PuzzleRecord | Fault)[]>(bytes, options)) {
    if ("puzzle" in entry) records.push(entry);
    else if (onError) onError(errorOf(entry) as ReadError);
    else throw errorOf(entry);
  }
  return records;
}

/** The best reading of a photo or a screenshot of a 9x9 puzzle, and how sure that is. */
export function scan(picture: Options.Pixels, options: Options.ScanOptions = {}): Results.Scan {
  if (!ArrayBuffer.isView(picture?.data) || ![picture.width, picture.height].every((side) => side === side >>> 0)) {
    throw new ReadError("scan takes pixels, as { data, width, height }; decode a file first");
  }
  const [[record, text], data] = scanPixels<[Results.Scan, string]>(picture, { ...checked(options), corners: options.corners?.flat() });
  const side = Math.sqrt(data.length / 4);
  return { ...record, text: record.puzzle && text, straightened: side ? { data, width: side, height: side } : null };
}

/** One SVG picture of the puzzle, or of every page of what `show` names. */
export function svg(puzzle: PuzzleLike, options?: Options.DrawOptions): string {
  return call("svg", puzzle, withProgress(options));
}

/** The same pages one by one, each with its board apart from its words. */
export function pages(puzzle: PuzzleLike, options?: Options.DrawOptions): Results.Page[] {
  return call("pages", puzzle, withProgress(options));
}

/** Every technique, the easiest first. */
export function techniques(): Results.Technique[] {
  return call("techniques", "");
}

/** Every kind of rule besides the classic ones. */
export function rules(): Results.RuleKind[] {
  return call("rules", "");
}

/** A position in which a technique applies. */
export function example(technique: string): string {
  return call("example", technique);
}
