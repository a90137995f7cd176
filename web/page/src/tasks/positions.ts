/** Asking the engine what a text holds, and how a game's puzzle was set. */

import type { Survey } from "../engine/types.js";
import { setPosition, type Game } from "../model/game.js";
import type { Position } from "../model/position.js";
import { entriesLine, positionOf, positionText, puzzleText, withRemovals } from "../model/records.js";
import type { Caller } from "./runner.js";

/** A link whose reading is not judged in this time is doubtful. */
export const SECONDS_TO_JUDGE = 20;

export const surveyOf = (engine: Caller, position: Position): Promise<Survey> =>
  engine.call("survey", puzzleText(position), { entries: entriesLine(position) });

export interface Described {
  readonly position: Position;
  /** A few words for its kind, such as `6x6 jigsaw`. */
  readonly label: string;
}

/** A text's position, with the candidates that it lacks struck out. */
export async function describe(engine: Caller, text: string, title = ""): Promise<Described> {
  const parsed = await engine.call("parse", text);
  const { alphabet, label } = await engine.call("survey", text);
  const filled = positionOf(parsed, alphabet, title || (parsed.title ?? ""));
  // What the filled cells rule out by themselves was not struck out by anyone.
  const plain = await engine.call("parse", positionText(filled));
  return { position: withRemovals(filled, plain.candidates, parsed.candidates), label };
}

export async function positionIn(engine: Caller, text: string, title = ""): Promise<Position> {
  return (await describe(engine, text, title)).position;
}

/** The puzzle as it was set: its givens, with its first marks if the solution needs those to be unique. */
export async function puzzleAsSet(engine: Caller, game: Game): Promise<string> {
  const givens = puzzleText(game.position);
  const start = setPosition(game);
  if (!start || start.shape.isDoubtful) return givens;
  const solutions = await engine.call("count", givens, { limit: 2 });
  return solutions < 2 ? givens : positionText(start);
}
