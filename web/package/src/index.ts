/**
 * A Sudoku engine. A `puzzle` is text in any format that ninefold reads, or an array of numbers.
 * Every function is synchronous, and needs no set-up.
 */

import { digitsOf, shaped } from "./digits.js";
import { call, checked, errorOf, readBytes, scanLink, scanPixels, withSeed } from "./engine.js";
import { ReadError } from "./errors.js";
import type {
  Conflict, ConvertOptions, CountOptions, Deduction, DisguiseOptions, ExplainOptions, Explanation, Format, GenerateOptions, Hint,
  HintOptions, MinimizeOptions, Narrowed, Page, Position, PuzzleRecord, RateOptions, Redundant, RuleKind, ScanOptions,
  SolveOptions, Sweep, Technique, TechniqueOptions, TimeOptions,
} from "./generated.js";
import type { Pixels, PuzzleLike, RuleLike, Shaped } from "./inputs.js";
import type { BuildOptions, DrawOptions, ReadOptions, SearchOptions } from "./options.js";
import { ratingOf, verifiedOf, type Rating, type Scan, type Verified } from "./results.js";

export * from "./batches.js";
export {
  LimitError, MultipleSolutionsError, NinefoldError, NoSolutionError, OptionError, ProofError, ReadError,
  UndecidedError,
} from "./errors.js";
export type {
  Cell, Conflict, CountOptions, Deduction, DisguiseOptions as SeedOptions, ExplainOptions, Explanation, Format, GenerateOptions,
  Hint, HintOptions, Level, MinimizeOptions, Mistake, Move, Narrowed, Page, Pass, Position, PuzzleRecord, RateOptions,
  Redundant, Repair, RuleKind, RuleOptions, ScanOptions, SolveOptions, Step, Sweep, Symmetry, Technique, TechniqueOptions,
  TimeOptions,
} from "./generated.js";
export type { CellLike, Pixels, PuzzleLike, RuleLike } from "./inputs.js";
export type { BuildOptions, DrawOptions, ReadOptions } from "./options.js";
export type { Batch, Rating, Scan, Verified } from "./results.js";

const RGBA_CHANNELS = 4;

/** The solution, proved to be the only one: a line of digits, or numbers in the puzzle's shape. */
export function solve<Puzzle extends PuzzleLike = string>(puzzle: Puzzle, options?: SolveOptions): Shaped<Puzzle> {
  return shaped(call("solve", puzzle, options), puzzle);
}

/** The number of solutions, or the limit if there are at least that many. */
export function count(puzzle: PuzzleLike, options?: CountOptions): number {
  return call("count", puzzle, options);
}

/** A puzzle with these rules, as text that every function takes. */
export function build(rules: readonly RuleLike[], { givens, size = 9 }: BuildOptions = {}): string {
  return call("with_rules", givens ?? JSON.stringify({ format: 2, size }), { more: rules });
}

/** A few rules and digits that cannot all hold, or `null` if the puzzle has a solution. */
export function conflict(puzzle: PuzzleLike, options?: SearchOptions): Conflict | null {
  return call("conflict", puzzle, options);
}

/** The player's mistakes, and the easiest next step. */
export function hint(puzzle: PuzzleLike, options?: HintOptions): Hint {
  return call("hint", puzzle, options);
}

/** Every step to the solution, or to where the allowed techniques run out. */
export function explain(puzzle: PuzzleLike, options?: ExplainOptions): Explanation {
  return call("explain", puzzle, options);
}

/** The grid as far as logic takes it, without the steps. */
export function deduce(puzzle: PuzzleLike, options?: TechniqueOptions): Deduction {
  return call("deduce", puzzle, options);
}

/** Singles, house by house, with the pencil marks after each pass. */
export function sweep(puzzle: PuzzleLike, options?: TechniqueOptions): Sweep {
  return call("sweep", puzzle, options);
}

/** Checks every step with the separate checker, and throws a `ProofError` at the first bad one. */
export function verify(record: Explanation | Hint | string, options?: TimeOptions): Verified {
  const text = typeof record === "string" ? record : JSON.stringify(record);
  return verifiedOf(call("verify", text, options));
}

/** Difficulty on the Sudoku Explainer scale. */
export function rate(puzzle: PuzzleLike, options?: RateOptions): Rating {
  return ratingOf(call("rate", puzzle, options));
}

/** A new puzzle with exactly one solution: a line or, with rules, a JSON record. */
export function generate(options?: GenerateOptions): string {
  return generateBatch(1, options)[0] as string;
}

/** This many new puzzles, which is several times faster for each. */
export function generateBatch(count: number, options: GenerateOptions = {}): string[] {
  return call("generate", "", { ...withSeed(options), count });
}

/** The form of the givens that every relabelled, swapped or rotated copy shares. Under further rules, the form has them too. */
export function canonical<Puzzle extends PuzzleLike = string>(puzzle: Puzzle): Shaped<Puzzle> {
  return shaped(call("canonical", puzzle), puzzle);
}

/** The puzzle with givens taken out until none can go. */
export function minimize<Puzzle extends PuzzleLike = string>(puzzle: Puzzle, options?: MinimizeOptions): Shaped<Puzzle> {
  return shaped(call("minimize", puzzle, options), puzzle);
}

/** The same puzzle with its digits relabelled, its lines swapped, and perhaps transposed. */
export function disguise<Puzzle extends PuzzleLike = string>(puzzle: Puzzle, options: DisguiseOptions = {}): Shaped<Puzzle> {
  return shaped(call("disguise", puzzle, withSeed(options)), puzzle);
}

/** The position, with exactly those candidates that occur in some solution. */
export function candidates(puzzle: PuzzleLike, options?: SearchOptions): Narrowed {
  return call("candidates", puzzle, options);
}

/** The givens and the clues that a proper puzzle could each do without. */
export function redundant(puzzle: PuzzleLike, options?: SearchOptions): Redundant {
  return call("redundant", puzzle, options);
}

/** The givens and entries as numbers, row by row, with 0 for a blank. */
export function digits(puzzle: PuzzleLike): number[] {
  return digitsOf(parse(puzzle).grid);
}

/** The puzzle in another format. */
export function convert(puzzle: PuzzleLike, to: Format, options: ConvertOptions = {}): string {
  return call("convert", puzzle, { ...checked(options), to });
}

/** The givens, the entries and the candidates of one puzzle, whether or not it has a solution. */
export function parse(puzzle: PuzzleLike, options?: SearchOptions): Position {
  return call("parse", puzzle, options);
}

/** The puzzles of a whole file, given as its text or its bytes. A doubtful link is a record with `unread`. */
export function read(file: string | Uint8Array | ArrayBuffer, { onError, ...options }: ReadOptions = {}): PuzzleRecord[] {
  const records: PuzzleRecord[] = [];
  for (const entry of readBytes(bytesOf(file), options)) {
    if ("puzzle" in entry) records.push(entry);
    else if (onError) onError(errorOf(entry) as ReadError);
    else throw errorOf(entry);
  }
  return records;
}

function bytesOf(file: string | Uint8Array | ArrayBuffer): Uint8Array {
  if (typeof file === "string") return new TextEncoder().encode(file);
  if (file instanceof ArrayBuffer || ArrayBuffer.isView(file)) return new Uint8Array(file);
  throw new ReadError("read takes a file's text or bytes");
}

/** The best reading of a link, or of a photo or a screenshot of a 9x9 puzzle, and how sure that is. */
export function scan(source: Pixels | string, options: ScanOptions = {}): Scan {
  const isLink = typeof source === "string";
  if (!isLink && !arePixels(source)) throw new ReadError("scan takes a link, or pixels as { data, width, height }; decode a file first");
  const request = { ...checked(options), corners: options.corners?.flat() };
  const { record, text, problem, straightened } = isLink ? scanLink(source, request) : scanPixels(source, request);
  const side = Math.sqrt(straightened.length / RGBA_CHANNELS);
  return {
    ...record,
    text: record.puzzle ? text : null,
    problem,
    straightened: side > 0 ? { data: straightened, width: side, height: side } : null,
  };
}

function arePixels(picture: Pixels): boolean {
  return ArrayBuffer.isView(picture?.data) && isUint32(picture.width) && isUint32(picture.height);
}

/** WebAssembly would silently turn any other value into one of these. */
function isUint32(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < 2 ** 32;
}

/** One SVG picture of the puzzle, or of every page of what `show` names. */
export function svg(puzzle: PuzzleLike, options?: DrawOptions): string {
  return call("svg", puzzle, options);
}

/** The same pages one by one, each with its board apart from its words. */
export function pages(puzzle: PuzzleLike, options?: DrawOptions): Page[] {
  return call("pages", puzzle, options);
}

/** Every technique, the easiest first. */
export function techniques(): Technique[] {
  return call("techniques", "");
}

/** Every kind of rule besides the classic ones. */
export function rules(): RuleKind[] {
  return call("rules", "");
}

/** A position in which a technique applies. */
export function example(technique: string): string {
  return call("example", technique);
}
