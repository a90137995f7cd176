/** What the page and a worker say to each other. */

import type { ReadError } from "ninefold";

/** An error of the engine, with the fields of its kind. */
export type Failure = Error & Partial<Omit<ReadError, keyof Error>> & { columns?: readonly string[] };

export interface Request {
  name: string;
  values: unknown[];
  /** The compiled engine, which a worker needs once. */
  module?: WebAssembly.Module;
}

/** An error loses its own fields on its way out of a worker, so it travels as data. */
export type Reply = { result: unknown } | { failure: Failure };
