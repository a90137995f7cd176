/** Runs the package off the page's thread. */

import * as ninefold from "ninefold";

/** A link that is not judged in this time is doubtful. */
const SECONDS_TO_JUDGE = 20;

/** A callback cannot cross to a worker, so the bad records come back as a list. */
function readAll(file: string | ArrayBuffer, classic: boolean): { records: ninefold.PuzzleRecord[]; errors: string[]; mayBeClassic: boolean } {
  const errors: ninefold.ReadError[] = [];
  const records = ninefold.read(file, { classic, timeLimit: SECONDS_TO_JUDGE, onError: (error) => errors.push(error) });
  return { records, errors: errors.map(messageFor), mayBeClassic: errors.some((error) => error.mayBeClassic) };
}

/** The engine's advice speaks of options and functions, which a player does not have. */
function messageFor({ message, mayBeClassic, line, problem, unread }: Partial<ninefold.ReadError> & Error): string {
  if (unread?.length) return `${problem}, so this page cannot answer that`;
  if (!mayBeClassic) return message;
  const place = line === null ? "" : `line ${line}: `;
  return `${place}${problem}. Write them under the grid`;
}

const { build, conflict, convert, count, example, generate, hint, pages, parse, rate, rules, scan, techniques } = ninefold;
const solve = ninefold.solve<string>;
const service = { build, conflict, convert, count, example, generate, hint, pages, parse, rate, readAll, rules, scan, solve, techniques };

export type Service = typeof service;
export interface Request {
  name: keyof Service;
  values: unknown[];
}
export type Reply = { result: unknown } | { failure: Failure };

/** An error loses its own fields on its way out of a worker, so it travels as data. */
export type Failure = Pick<Error, "name" | "message"> & Partial<Pick<ninefold.ReadError, "problem" | "unread">>;

onmessage = ({ data: { name, values } }: MessageEvent<Request>) => {
  try {
    postMessage({ result: Reflect.apply(service[name], undefined, values) } satisfies Reply);
  } catch (error) {
    const { name, problem, unread } = error as Failure;
    postMessage({ failure: { name, message: messageFor(error as Error), problem, unread } } satisfies Reply);
  }
};
