/** The errors that the package throws. */

/** What every error of this package extends. */
export class NinefoldError extends Error {
  override name = "NinefoldError";
  /** What is wrong, without the place, and without advice on options. It serves ninefold's own page, and may change. */
  readonly problem: string = this.message;
}

/** The text is not a puzzle, or not a record of steps. */
export class ReadError extends NinefoldError {
  override name = "ReadError";
  /** The line of the fault, from 1, unless it concerns the whole input. */
  readonly line: number | null = null;
  /** The character in that line, from 1, where one is to blame. */
  readonly column: number | null = null;
  /** Whether only words beside the puzzle name a variant, so that `read` with `classic` would take it. */
  readonly mayBeClassic: boolean = false;
  /** For a doubtful link, a phrase for each thing that was not read. The option `asRead` would take such a link. */
  readonly unread: readonly string[] = [];
  /** The columns of a table among which the option `column` could choose, if that would help. */
  readonly columns: readonly string[] = [];
}

/** The puzzle cannot be completed. */
export class NoSolutionError extends NinefoldError {
  override name = "NoSolutionError";
}

/** The puzzle has several solutions, where one is needed. */
export class MultipleSolutionsError extends NinefoldError {
  override name = "MultipleSolutionsError";
}

/** The checker rejects a record. */
export class ProofError extends NinefoldError {
  override name = "ProofError";
  /** The step that fails, from 1, if one is to blame. */
  readonly step: number | null = null;
}

/** An argument or option is unknown, out of range, or asks for the impossible. */
export class OptionError extends NinefoldError {
  override name = "OptionError";
}

/** The work stopped at `upTo` or `budget`, without an answer. */
export class LimitError extends NinefoldError {
  override name = "LimitError";
}

/** The work ran out of time, or of room for its proof. That says nothing about the puzzle. */
export class UndecidedError extends LimitError {
  override name = "UndecidedError";
}
