/** Runs the package off the page's thread. */

import * as ninefold from "ninefold";

/** A callback cannot cross to a worker, so the bad records come back as a list. */
function readAll(file: string | ArrayBuffer, classic: boolean): { records: ninefold.PuzzleRecord[]; errors: string[]; mayBeClassic: boolean } {
  const errors: ninefold.ReadError[] = [];
  const records = ninefold.read(file, { classic, onError: (error) => errors.push(error) });
  // The page has a button where a program has an option.
  const messages = errors.map(({ message }) => message.replace(/(, or give them with --rules)?\. If it is classic, .*/, ""));
  return { records, errors: messages, mayBeClassic: errors.some((error) => error.mayBeClassic) };
}

const { build, conflict, convert, count, example, generate, hint, pages, parse, rate, rules, scan, solve, techniques } = ninefold;
const service = { build, conflict, convert, count, example, generate, hint, pages, parse, rate, readAll, rules, scan, solve, techniques };

export type Service = typeof service;
export interface Request {
  name: keyof Service;
  values: unknown[];
}
export type Reply = { result: unknown } | { failure: { name: string; message: string } };

onmessage = ({ data: { name, values } }: MessageEvent<Request>) => {
  try {
    postMessage({ result: Reflect.apply(service[name], undefined, values) } satisfies Reply);
  } catch (error) {
    const { name, message } = error as Error;
    postMessage({ failure: { name, message } } satisfies Reply);
  }
};
