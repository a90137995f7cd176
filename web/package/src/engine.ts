/** Passes requests to the WebAssembly engine, and turns its faults into errors. */

import * as wasm from "#wasm/ninefold.js";
import bytes from "#wasm/ninefold_bg.wasm";

import { textOf } from "./digits.js";
import * as errors from "./errors.js";
import { PUZZLE_LIST_OPTIONS, PUZZLE_OPTIONS, type FaultStatus, type PuzzleRecord, type ScanRecord } from "./generated.js";
import type { Pixels, PuzzleLike } from "./inputs.js";

const ERRORS: Record<FaultStatus, typeof errors.NinefoldError> = {
  unreadable: errors.ReadError,
  "no-solution": errors.NoSolutionError,
  "multiple-solutions": errors.MultipleSolutionsError,
  rejected: errors.ProofError,
  option: errors.OptionError,
  limit: errors.LimitError,
  undecided: errors.UndecidedError,
};

/** Why a call has no answer. Its further fields depend on the cause. */
export interface Fault {
  status: FaultStatus;
  message: string;
  may_be_classic?: boolean;
}

/** The error for a fault, with the fault's further fields as properties. */
export function errorOf({ status, message, may_be_classic: mayBeClassic, ...details }: Fault): errors.NinefoldError {
  // The engine spells an option as Python does.
  const error = new ERRORS[status](message.replace("`as_read`", "`asRead`"));
  return Object.assign(error, details, mayBeClassic ? { mayBeClassic } : {});
}

/** Refuses what is no object, and the names that the engine takes only for Python's sake. It refuses any other wrong name itself. */
export function checked<Options extends object>(options: Options): Options {
  if (typeof options !== "object" || options === null) throw new errors.OptionError("the options must be an object");
  const pythonOnly = Object.keys(options).find((name) => name === "page" || name.includes("_"));
  if (pythonOnly) throw new errors.OptionError(`there is no option \`${pythonOnly}\` here`);
  return options;
}

/** The options with a seed, which is random unless they have one. */
export function withSeed<Options extends { seed?: number | bigint }>(options: Options): Options {
  const seed = checked(options).seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) throw new errors.OptionError("give a seed this large as a bigint");
  return { ...options, seed };
}

/** The options as the engine takes them. */
function jsonOf(options: object): string {
  const entries = Object.entries(checked(options)).map(([name, value]) => [name, withPuzzlesAsText(name, value)]);
  return JSON.stringify(Object.fromEntries(entries), specialNumbersAsText);
}

function withPuzzlesAsText(option: string, value: unknown): unknown {
  if (!value) return value;
  if (PUZZLE_OPTIONS.includes(option)) return textOf(value as PuzzleLike);
  if (PUZZLE_LIST_OPTIONS.includes(option)) return typeof value === "string" ? [value] : (value as PuzzleLike[]).map(textOf);
  return value;
}

/** JSON has no big integers, and would turn NaN and Infinity into an absent option. */
function specialNumbersAsText(_key: string, value: unknown): unknown {
  const isSpecial = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
  return isSpecial ? String(value) : value;
}

/** Starts the engine if need be. It throws a fault as a text of JSON. */
function run<Result>(work: () => Result): Result {
  wasm.initSync({ module: bytes });
  try {
    return work();
  } catch (thrown) {
    throw typeof thrown === "string" ? errorOf(JSON.parse(thrown) as Fault) : thrown;
  }
}

/** Calls a function of the engine, and returns its parsed answer. */
export function call<Answer>(name: string, input: PuzzleLike, options: object = {}): Answer {
  const text = textOf(input);
  return JSON.parse(run(() => wasm.call(name, text, jsonOf(options)))) as Answer;
}

/** Each record of a file, or the fault in its place. */
export function readBytes(file: Uint8Array, options: object): (PuzzleRecord | Fault)[] {
  return JSON.parse(run(() => wasm.read(file, jsonOf(options)))) as (PuzzleRecord | Fault)[];
}

type ScanReply = [record: ScanRecord, text: string, problem: string | null, puzzle: string];

interface Scanned {
  record: ScanRecord;
  text: string;
  problem: string | null;
  /** A square of RGBA. It is empty if no grid was found. */
  straightened: Uint8ClampedArray;
}

export function scanLink(link: string, options: object): Scanned {
  const [record, text, problem] = call<ScanReply>("scan", link, options);
  return { record, text, problem, straightened: new Uint8ClampedArray() };
}

export function scanPixels({ data, width, height }: Pixels, options: object): Scanned {
  const pixels = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  const scanned = run(() => wasm.scan(pixels, width, height, jsonOf(options)));
  const [record, text, problem] = JSON.parse(scanned.json) as ScanReply;
  const straightened = new Uint8ClampedArray(scanned.straightened);
  scanned.free();
  return { record, text, problem, straightened };
}
