/** The functions that run in the worker. Their arguments and results must survive `postMessage`. */

import * as ninefold from "ninefold";

import { call } from "../../../package/src/engine.js";
import type { Checked, MadeDrill, Edited, Judgement, Meant, Review, Screen, Survey, Track, Unread } from "./types.js";

export interface FileContents {
  readonly records: ninefold.PuzzleRecord[];
  readonly errors: Pick<ninefold.ReadError, "line" | "problem" | "mayBeClassic" | "columns">[];
}

/** A callback cannot cross to a worker, so the bad records come back as a list. */
function readAll(file: string | ArrayBuffer, options: Omit<ninefold.ReadOptions, "onError">): FileContents {
  const errors: FileContents["errors"] = [];
  const onError = ({ line, problem, mayBeClassic, columns }: ninefold.ReadError): void => {
    errors.push({ line, problem, mayBeClassic, columns });
  };
  return { records: ninefold.read(file, { ...options, onError }), errors };
}

/** One of the calls that the engine has for this page alone. */
function pageCall<Options extends object, Result>(name: string): (puzzle: string, options?: Options) => Result {
  return (puzzle, options) => call(name, puzzle, options);
}

/** What the player has written: a line of entries, and the candidates if the marks are full. */
interface Work {
  entries: string;
  candidates?: string;
}

export type AdviceOptions = Pick<ninefold.HintOptions, "nextDigit" | "using"> & { entries: string; marks?: string };

type ScreenOptions = ninefold.DrawOptions & Partial<AdviceOptions>;

export interface EditOptions {
  remove?: string;
  group?: number;
  add?: ninefold.RuleLike;
}

const { convert, count, generate, pages, parse, rate, rules, scan } = ninefold;

export const service = {
  convert,
  count,
  generate,
  pages,
  parse,
  rate,
  readAll,
  rules,
  scan,
  survey: pageCall<Partial<Pick<Work, "entries">>, Survey>("survey"),
  check: pageCall<Work, Checked>("check"),
  advise: pageCall<AdviceOptions, ninefold.Hint>("advise"),
  screens: pageCall<ScreenOptions, Screen[]>("screens"),
  course: pageCall<object, Track[]>("course"),
  drill: pageCall<{ technique: string } & Pick<ninefold.GenerateOptions, "seed" | "size" | "rules">, MadeDrill>(
    "drill",
  ),
  judge: pageCall<Work & { technique: string }, Judgement>("judge"),
  edit: pageCall<EditOptions, Edited>("edit"),
  review: pageCall<ninefold.TimeOptions & { part: "verdict" | "candidates" | "spare"; isFinished?: boolean }, Review>(
    "review",
  ),
  unread: pageCall<Pick<Work, "entries">, Unread[]>("unread"),
  mean: pageCall<ninefold.TimeOptions & { entries: string; item: number; meaning: string; values: number[] }, Meant>(
    "mean",
  ),
};

export type Service = typeof service;
