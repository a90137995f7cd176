/** The options that only this package has. All others are in `generated.ts`. */

import type { ReadError } from "./errors.js";
import type {
  ExplainOptions, HintOptions, InputOptions, RuleOptions, StageOptions, StyleOptions, TechniqueOptions, TimeOptions,
} from "./generated.js";
import type { PuzzleLike } from "./inputs.js";

/** The options of a search that has none of its own. */
export type SearchOptions = TimeOptions & RuleOptions;

export interface BuildOptions {
  /** A puzzle to add the rules to. The default is an empty grid. */
  givens?: PuzzleLike;
  /** The number of rows of that empty grid. The default is 9. */
  size?: number;
}

/** A picture also takes the options of what it shows. */
export type DrawOptions = SearchOptions & StyleOptions & (
  | { show?: "position" }
  | ({ show: "hint" } & StageOptions & HintOptions)
  | ({ show: "explanation" } & ExplainOptions)
  | ({ show: "sweep" } & TechniqueOptions)
);

export interface ReadOptions extends InputOptions {
  /** Takes each bad record, and lets the reading go on. Without it, the first is thrown. */
  onError?: (error: ReadError) => void;
}
