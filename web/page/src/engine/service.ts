/** The functions that run in the worker. Their arguments and results must survive `postMessage`. */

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
function messageFor({ message, mayBeClassic, line, problem }: ninefold.ReadError): string {
  if (!mayBeClassic) return message;
  const place = line === null ? "" : `line ${line}: `;
  return `${place}${problem}. Write them under the grid`;
}

const { build, conflict, convert, count, example, generate, hint, pages, parse, rate, rules, scan, techniques } = ninefold;
const solve = ninefold.solve<string>;

export const service = { build, conflict, convert, count, example, generate, hint, pages, parse, rate, readAll, rules, scan, solve, techniques };

export type Service = typeof service;
