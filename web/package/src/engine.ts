/** Passes requests to the WebAssembly engine, and turns its faults into errors. */

import * as wasm from "#wasm/ninefold.js";
import bytes from "#wasm/ninefold_bg.wasm";

import { textOf } from "./digits.js";
import * as errors from "./errors.js";
import type { Pixels, PuzzleLike, SeedOptions } from "./options.js";

const ERRORS = {
  unreadable: errors.ReadError,
  "no-solution": errors.NoSolutionError,
  "multiple-solutions": errors.MultipleSolutionsError,
  rejected: errors.ProofError,
  option: errors.OptionError,
  limit: errors.LimitError,
  undecided: errors.UndecidedError,
};

export interface Fault {
  status: keyof typeof ERRORS;
  message: string;
  may_be_classic?: boolean;
}

export function errorOf({ status, message, may_be_classic: mayBeClassic, ...place }: Fault): errors.NinefoldError {
  return Object.assign(new ERRORS[status](message), place, mayBeClassic && { mayBeClassic });
}

/** JSON has no big integers, and would turn NaN and Infinity into an absent option. */
function spelled(_: string, value: unknown): unknown {
  const isSpecial = typeof value === "number" && !Number.isFinite(value);
  return isSpecial || typeof value === "bigint" ? String(value) : value;
}

/** The engine also knows options that only Python's package may use. */
export function checked<T extends object>(options: T): T {
  if (typeof options !== "object" || options === null) throw new errors.OptionError("the options must be an object");
  const foreign = Object.keys(options).find((name) => name === "page" || name.includes("_"));
  if (foreign) throw new errors.OptionError(`there is no option \`${foreign}\` here`);
  return options;
}

function run<T>(work: () => string): T {
  wasm.initSync({ module: bytes });
  try {
    return JSON.parse(work()) as T;
  } catch (thrown) {
    throw typeof thrown === "string" ? errorOf(JSON.parse(thrown) as Fault) : thrown;
  }
}

/** The options with a seed, which is random unless they have one. */
export function seeded<T extends SeedOptions>(options: T): T {
  const seed = checked(options).seed ?? Math.floor(Math.random() * 2 ** 53);
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) throw new errors.OptionError("give a seed this large as a bigint");
  return { ...options, seed };
}

export function call<T>(name: string, input: PuzzleLike, options: object = {}): T {
  const text = textOf(input);
  return run(() => wasm.call(name, text, JSON.stringify(checked(options), spelled)));
}

export function readBytes<T>(file: Uint8Array, options: object): T {
  return run(() => wasm.read(file, JSON.stringify(options, spelled)));
}

export function scanPixels<T>({ data, width, height }: Pixels, options: object): [T, Uint8ClampedArray] {
  let straightened = new Uint8ClampedArray();
  const result = run<T>(() => {
    const scanned = wasm.scan(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), width, height, JSON.stringify(checked(options), spelled));
    const { json } = scanned;
    straightened = new Uint8ClampedArray(scanned.straightened);
    scanned.free();
    return json;
  });
  return [result, straightened];
}
