/** The engine's failures in a player's words. */

import { sentence } from "../model/words.js";
import type { Failure } from "./client.js";

/** A `message` may advise options and functions, which a player does not have. A `problem` never does. */
export function reasonOf(error: unknown): string {
  const { name, problem, message, unread } = error as Failure;
  if (name === "UndecidedError")
    return "That is too much work for this page, so it gave up. It says nothing about the puzzle.";
  if (unread?.length)
    return "Not all of this puzzle's rules were read, so the page cannot answer that. Its rules list what is missing.";
  return sentence(problem ?? message);
}
