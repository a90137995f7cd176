/** The results that differ from the engine's JSON. All others are in `generated.ts`. */

import type { NinefoldError } from "./errors.js";
import type { Difficulty, ScanRecord, Verified as VerifiedRecord } from "./generated.js";

/** The answers to many puzzles, of which some may have none. */
export interface Batch<Value> {
  values: (Value | null)[];
  /** By index, what the call on that one puzzle would have thrown. */
  errors: Map<number, NinefoldError>;
}

/** How hard a puzzle is. Outside classic 9x9, the three scores are `NaN`. */
export type Rating = Difficulty & Required<Pick<Difficulty, "er" | "ep" | "ed">>;

/** A record whose every step is proved. */
export interface Verified extends Omit<VerifiedRecord, "on_trust"> {
  /** What the record starts from besides the givens, if anything. That was not checked. */
  onTrust?: ("entries" | "marks")[];
}

/** The record of `ninefold scan --to json`, and more fields. */
export interface Scan extends ScanRecord {
  /** The reading, sure or not, as text to correct that every function takes. That of a doubtful link says how, and is doubtful until then. */
  text: string | null;
  /** The `message` without its list of cells to check. It serves ninefold's own page, and may change. */
  problem: string | null;
  /** The grid alone, upright and flat, as RGBA. It serves ninefold's own page, and may change. */
  straightened: { data: Uint8ClampedArray; width: number; height: number } | null;
}

export function ratingOf(difficulty: Difficulty): Rating {
  return { er: NaN, ep: NaN, ed: NaN, ...difficulty };
}

export function verifiedOf({ on_trust: onTrust, ...others }: VerifiedRecord): Verified {
  return onTrust.length > 0 ? { ...others, onTrust: onTrust as Verified["onTrust"] } : others;
}
