/**
 * A Sudoku engine. A `puzzle` is text in any format that ninefold reads.
 * Every function is synchronous, and needs no set-up.
 */

import { call, checked, errorOf, readBytes, scanPixels, type Fault } from "./engine.js";
import { OptionError, ReadError } from "./errors.js";
import type * as Options from "./options.js";
import type * as Results from "./results.js";

export {
  LimitError, MultipleSolutionsError, NinefoldError, NoSolutionError, OptionError, ProofError, ReadError,
  UndecidedError,
} from "./errors.js";
export type {
  BuildOptions, CellLike, CountOptions, DrawOptions, ExplainOptions, Format, GenerateOptions, HintOptions, Pixels, RateOptions,
  ReadOptions, RuleLike, RuleOptions, ScanOptions, SolveOptions, Symmetry, TechniqueOptions, TimeOptions,
} from "./options.js";
export type {
  Batch, Cell, Conflict, Deduction, Explanation, Hint, Layout, Level, Mistake, Move, Page, Pass, Position, PuzzleRecord, Rating,
  Repair, Rule, Scan, Step, Sweep, Technique, Verified,
} from "./results.js";

/** The solution as a line of digits, proved to be the only one. */
export function solve(puzzle: string, options?: Options.SolveOptions): string {
  return call("solve", puzzle, options);
}

/** `solve` for each puzzle, several times as fast. A bad puzzle does not stop the others. */
export function solveBatch(puzzles: readonly string[], options?: Options.SolveOptions): Results.Batch<string> {
  const answers = call<(string | Fault)[]>("solve_batch", JSON.stringify(puzzles) ?? "", options);
  const errors: Results.Batch<string>["errors"] = new Map();
  const values = answers.map((answer, index) => {
    if (typeof answer === "string") return answer;
    errors.set(index, errorOf(answer));
    return null;
  });
  return { values, errors };
}

/** The number of solutions, or the limit if there are at least that many. */
export function count(puzzle: string, options?: Options.CountOptions): number {
  return call("count", puzzle, options);
}

/** A puzzle with these rules, as text that every function takes. */
export function build(rules: readonly Options.RuleLike[], { givens, size = 9 }: Options.BuildOptions = {}): string {
  return call("with_rules", givens ?? JSON.stringify({ format: 2, size }), { more: rules });
}

/** A few rules and digits that cannot all hold, or `null` if the puzzle has a solution. */
export function conflict(puzzle: string, options?: Options.TimeOptions & Options.RuleOptions): Results.Conflict | null {
  return call("conflict", puzzle, options);
}

/** The player's mistakes, and the easiest next step. */
export function hint(puzzle: string, options?: Options.HintOptions): Results.Hint {
  return call("hint", puzzle, options);
}

/** Every step to the solution, or to where the allowed techniques run out. */
export function explain(puzzle: string, options?: Options.ExplainOptions): Results.Explanation {
  return call("explain", puzzle, options);
}

/** The grid as far as logic takes it, without the steps. */
export function deduce(puzzle: string, options?: Options.TechniqueOptions): Results.Deduction {
  return call("deduce", puzzle, options);
}

/** Singles, house by house, with the pencil marks after each pass. */
export function sweep(puzzle: string, options?: Options.TechniqueOptions): Results.Sweep {
  return call("sweep", puzzle, options);
}

/** Checks every step with the separate checker, and throws a `ProofError` at the first bad one. */
export function verify(record: Results.Explanation | Results.Hint | string, options?: Options.TimeOptions): Results.Verified {
  const text = typeof record === "string" ? record : JSON.stringify(record);
  // `records.map(verify)` passes an index here.
  const { steps, on_trust } = call<{ steps: number; on_trust: Results.Verified["onTrust"] }>(
    "verify", text, typeof options === "object" ? options : {},
  );
  return on_trust?.length ? { steps, onTrust: on_trust } : { steps };
}

/** Difficulty on the Sudoku Explainer scale. */
export function rate(puzzle: string, options?: Options.RateOptions): Results.Rating {
  const rating = call<Results.Rating>("rate", puzzle, options);
  return { ...rating, er: rating.er ?? NaN, ep: rating.ep ?? NaN, ed: rating.ed ?? NaN };
}

/** A new puzzle with exactly one solution: a line or, with rules, a JSON record. */
export function generate(options?: Options.GenerateOptions): string {
  return generateBatch(1, options)[0] as string;
}

/** This many new puzzles, which is several times faster for each. */
export function generateBatch(count: number, options: Options.GenerateOptions = {}): string[] {
  const seed = checked(options).seed ?? Math.floor(Math.random() * 2 ** 53);
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) throw new OptionError("give a seed this large as a bigint");
  return call("generate", "", { ...options, count, seed });
}

/** The form of the givens that every relabelled, swapped or rotated copy shares. */
export function canonical(puzzle: string): string {
  return call("canonical", puzzle);
}

/** The puzzle in another format. */
export function convert(puzzle: string, to: Options.Format, options?: Options.RuleOptions): string {
  return call("convert", puzzle, { to, rules: options?.rules });
}

/** The givens, the entries and the candidates of one puzzle, whether or not it has a solution. */
export function parse(puzzle: string, options?: Options.RuleOptions): Results.Position {
  return call("parse", puzzle, { rules: options?.rules });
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
  return { ...record, position: record.puzzle && text, straightened: side ? { data, width: side, height: side } : null };
}

/** One SVG picture of the puzzle, or of every page of what `show` names. */
export function svg(puzzle: string, options?: Options.DrawOptions): string {
  return call("svg", puzzle, options);
}

/** The same pages one by one, each with its board apart from its words. */
export function pages(puzzle: string, options?: Options.DrawOptions): Results.Page[] {
  return call("pages", puzzle, options);
}

/** Every technique, the easiest first. */
export function techniques(): Results.Technique[] {
  return call("techniques", "");
}

/** Every kind of rule besides the classic ones. */
export function rules(): Results.Rule[] {
  return call("rules", "");
}

/** A position in which a technique applies. */
export function example(technique: string): string {
  return call("example", technique);
}
