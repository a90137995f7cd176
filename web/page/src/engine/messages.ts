/** What the page and a worker say to each other. */

import type { ReadError } from "ninefold";

/** An error of the engine, with the fields of its kind. */
export type Failure = Error & Partial<Omit<ReadError, keyof Error>> & { columns?: readonly string[] };

export interface Request {
  name: string;
  values: unknown[];
}

export type Reply =
  | { result: unknown }
  // An error loses its own fields on its way out of a worker, so it travels as data.
  | { failure: Failure }
  // The call broke off in the middle, so this worker is of no more use.
  | { lackingPart: number };
