// Generated from crates/ninefold-protocol by `UPDATE_GENERATED=1 cargo test --test generated`. Do not edit.

import type { Corners, PuzzleLike, RuleLike, Stage } from "./inputs.js";

/** The options that take a puzzle. */
export const PUZZLE_OPTIONS: readonly string[] = ["progress"];

/** The options that take several puzzles. */
export const PUZZLE_LIST_OPTIONS: readonly string[] = ["near"];

export type Format = "line" | "grid" | "spaced" | "boxed" | "cells" | "marks" | "sukaku" | "hodoku" | "csv" | "json" | "rules" | "iss" | "fpuzzles";

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

export type Symmetry = "none" | "rotational" | "mirror" | "diagonal" | "quarter-turn";

export type FaultStatus = "unreadable" | "no-solution" | "multiple-solutions" | "rejected" | "option" | "limit" | "undecided";

/** How long a command may work. */
export interface TimeOptions {
  /** Give up after this many seconds, with an `UndecidedError`. The default is no limit. */
  timeLimit?: number;
}

/** What the caller says about the rules of its puzzles. */
export interface RuleOptions {
  /** The words of a title, a comment or a field name no rule. Rules that are written as such still count. */
  classic?: boolean;
  /** Rules to add to those of each puzzle, separated by commas, such as `diagonal,anti-king`. */
  rules?: string | readonly RuleLike[];
  /** Take a doubtful link to have the rules that were read, and no others. */
  asRead?: boolean;
}

/** Where the puzzles of a file are. */
export interface InputOptions extends TimeOptions, RuleOptions {
  /** Accept only this format. The default is any. */
  format?: Format;
  /** The column of a table that holds the puzzles, by name or by number from 1. */
  column?: string | number;
}

/** The options of `solve`. */
export interface SolveOptions extends TimeOptions, RuleOptions {
  /** Take the first solution, without proving that it is the only one. */
  first?: boolean;
}

/** The options of `count`. */
export interface CountOptions extends TimeOptions, RuleOptions {
  /** Stop at this many solutions. The default is 10000000. */
  limit?: number;
}

/** Which techniques are allowed. These are all the options of `deduce` and `sweep`. */
export interface TechniqueOptions extends TimeOptions, RuleOptions {
  /** Allow only these techniques and groups, separated by commas. The default is all. */
  using?: string | readonly string[];
  /** Switch off these techniques and groups, such as `uniqueness`. */
  without?: string | readonly string[];
}

/** The options of `explain`. */
export interface ExplainOptions extends TimeOptions, RuleOptions {
  /** Allow only these techniques and groups, separated by commas. The default is all. */
  using?: string | readonly string[];
  /** Switch off these techniques and groups, such as `uniqueness`. */
  without?: string | readonly string[];
  /** Leave out every step that the rest of the solution does not need. */
  essential?: boolean;
}

/** The options of `hint`. */
export interface HintOptions extends TimeOptions, RuleOptions {
  /** List every instance of the allowed techniques, not just the easiest step. */
  all?: boolean;
  /** Give the steps that are needed to place one more digit. */
  nextDigit?: boolean;
  /** Allow only these techniques and groups, separated by commas. The default is all. */
  using?: string | readonly string[];
  /** Switch off these techniques and groups, such as `uniqueness`. */
  without?: string | readonly string[];
  /** The player's grid so far, givens included. */
  progress?: PuzzleLike;
  /** Work out the candidates afresh, for pencil marks that were never complete. */
  ignoreMarks?: boolean;
}

/** How much a hint's words and pictures give away. */
export interface StageOptions {
  /** How much to give away: 1 where to look, 2 which technique, 3 the pattern, 4 the move. */
  stage?: Stage;
}

/** The options of `rate`. */
export interface RateOptions extends TimeOptions, RuleOptions {
  /** Rate the canonical form, so that a relabelled or rotated copy never rates differently. */
  canonical?: boolean;
  /** Give up with a `LimitError` at the first harder step; the hardest puzzles take many seconds. */
  upTo?: number;
  /** Add the hardest technique that `explain` uses, which may differ from Sudoku Explainer's. */
  explained?: boolean;
  /** Add the effort, a number that grows with the time that people take. */
  effort?: boolean;
}

/** The options of `generate`. */
export interface GenerateOptions extends TimeOptions {
  /** The same seed and options always give the same puzzles. The default is a random one. */
  seed?: number | bigint;
  /** Start after this many of the seed's puzzles, to split or resume a run. The default is 0. */
  skip?: number;
  /** The number of rows, from 4 to 25. The default is 9. */
  size?: number;
  /** Further rules, separated by commas, such as `jigsaw`, `killer` or `diagonal,thermo,kropki`. */
  rules?: string | readonly string[];
  /** The level; several, separated by commas, take turns. */
  level?: Level | readonly Level[];
  /** One rating on the Sudoku Explainer scale, or the lowest and the highest. */
  rating?: number | readonly [number, number];
  /** One effort, as `rate` gives it, or the lowest and the highest. */
  effort?: number | readonly [number, number];
  /** The easier techniques cannot finish the puzzle, and can with this one. */
  needs?: string;
  /** Start where the technique of `needs` is due. The puzzle is then a `hodoku` line. */
  drill?: boolean;
  /** The symmetry of the givens. The default is none. */
  symmetry?: Symmetry;
  /** One number of givens, or the fewest and the most. The default is a minimal puzzle. */
  clues?: number | readonly [number, number];
  /** Put the givens on exactly the cells marked x in this grid; a digit in it is kept. */
  pattern?: string;
  /** Climb from these classic puzzles to the rating, level or number of clues. */
  near?: string | readonly PuzzleLike[];
  /** Give up with a `LimitError` once this many attempts in a row have failed. The default is a million. */
  budget?: number;
}

/** The options of `minimize`. */
export interface MinimizeOptions extends TimeOptions, RuleOptions {
  /** Take a given out only together with its images, so that the puzzle keeps this symmetry. */
  symmetry?: Symmetry;
  /** Chooses the order in which the givens are tried; another seed may leave fewer. The default is 0. */
  seed?: number | bigint;
}

/** The options of `disguise`. */
export interface DisguiseOptions {
  /** The same seed always gives a puzzle the same copies. The default is a random one. */
  seed?: number | bigint;
  /** Start after this many of the seed's copies. The default is 0. */
  skip?: number;
}

/** The options of `convert`. */
export interface ConvertOptions extends TimeOptions, RuleOptions {
  /** The title to write. */
  title?: string;
  /** The author to write. */
  author?: string;
  /** The rules in words to write, for players. They add no rule. */
  description?: string;
  /** Write the solution too, and solve the puzzle if it stores none. */
  withSolution?: boolean;
}

/** The options of `scan`. */
export interface ScanOptions extends TimeOptions, RuleOptions {
  /** Where the grid is, if it is missed: x and y of each corner in pixels, in order around it. */
  corners?: Corners;
  /** The text of the file's chunk `Sudoku rules`, in which a PNG of ours names its rules. */
  noted?: string;
}

/** How a picture looks. */
export interface StyleOptions {
  /** A title for the picture. */
  title?: string;
  /** Show the candidates on every board. */
  candidates?: boolean;
  /** Draw the bare grid, with no labels, legend or words. */
  plain?: boolean;
}

/** The givens, the entries and the candidates of a puzzle, whether or not it has a solution. */
export interface Position {
  /** The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`. */
  puzzle: string;
  /** The givens and the entries, as a line. */
  grid: string;
  /** A place for each digit of each cell, with `.` for an absent candidate. A filled cell has its one digit. */
  candidates: string;
  /** The filled cells whose digit is repeated in a row, column or box, or breaks a rule. */
  clashes: Cell[];
  /** The number of rows. The JSON of a classic 9x9 has neither this nor `rules`. */
  size?: number;
  /** The further rules, each as a line of the format `rules`. */
  rules?: string[];
  /** The puzzle's name. */
  title?: string;
  /** Its setter. */
  author?: string;
  /** The rules in the setter's own words. */
  description?: string;
  /** The solution that was stored with the puzzle, unchecked, as a line. */
  solution?: string;
  /** What the setter drew, from back to front, with a line of text for each drawing. */
  drawings?: string[];
  /** The cells that are clear of fog from the start, and then each trigger, as lines of text. */
  fog?: string[];
  /** True if the words and the drawings stand for no rule that the record lacks. */
  rules_complete?: boolean;
  /** For a doubtful link, a phrase for each thing that was not read. Such a puzzle gets no verdict. */
  unread?: string[];
}

/** A cell of the grid. */
export interface Cell {
  /** The row, from 1. */
  row: number;
  /** The column, from 1. */
  column: number;
}

/** The grid as far as logic takes it. */
export interface Deduction {
  /** The version of the record's format: 1 for a classic 9x9, 2 for any other puzzle, and 3 for a doubtful one. */
  format: number;
  /** The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`. */
  puzzle: string;
  /** What the record says of the puzzle. */
  status: "solved" | "stuck";
  /** The number of rows. A classic 9x9 has neither this nor `rules`. */
  size?: number;
  /** The further rules. */
  rules?: WrittenRule[];
  /** The symbols in which the puzzle was written, unless they are the standard ones. */
  alphabet?: string;
  /** What was not read of a doubtful puzzle, whose rules may therefore not be the setter's. */
  unread?: string[];
  /** The givens and the entries, as a line. */
  grid: string;
  /** A place for each digit of each cell, with `.` for an absent candidate. A filled cell has its one digit. */
  candidates: string;
}

/** A position with just the candidates that occur in some solution. */
export interface Narrowed {
  /** The version of the record's format: 1 for a classic 9x9, 2 for any other puzzle, and 3 for a doubtful one. */
  format: number;
  /** The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`. */
  puzzle: string;
  /** What the record says of the puzzle. */
  status: "narrowed";
  /** The number of rows. A classic 9x9 has neither this nor `rules`. */
  size?: number;
  /** The further rules. */
  rules?: WrittenRule[];
  /** The symbols in which the puzzle was written, unless they are the standard ones. */
  alphabet?: string;
  /** What was not read of a doubtful puzzle, whose rules may therefore not be the setter's. */
  unread?: string[];
  /** The givens and the entries, as a line. */
  grid: string;
  /** A place for each digit of each cell, with `.` for an absent candidate. A filled cell has its one digit. */
  candidates: string;
}

/** A rule as data. */
export interface WrittenRule {
  /** The id of its kind. */
  rule: string;
  /** Its numbers, such as a cage's sum. */
  values?: number[];
  /** Its cells, such as `r1c2`, if they form one group. */
  cells?: string[];
  /** Its cells, if they form several groups, such as an arrow's circle and its shaft. */
  groups?: string[][];
}

/** The record of `ninefold explain --to json`. `grid` and `candidates` are those after the last step. */
export interface Explanation {
  /** The version of the record's format: 1 for a classic 9x9, 2 for any other puzzle, and 3 for a doubtful one. */
  format: number;
  /** The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`. */
  puzzle: string;
  /** What the record says of the puzzle. */
  status: "solved" | "stuck";
  /** The number of rows. A classic 9x9 has neither this nor `rules`. */
  size?: number;
  /** The further rules. */
  rules?: WrittenRule[];
  /** The symbols in which the puzzle was written, unless they are the standard ones. */
  alphabet?: string;
  /** What was not read of a doubtful puzzle, whose rules may therefore not be the setter's. */
  unread?: string[];
  /** The givens and the entries, as a line. */
  grid: string;
  /** A place for each digit of each cell, with `.` for an absent candidate. A filled cell has its one digit. */
  candidates: string;
  /** The puzzle's name. */
  title?: string;
  /** Its setter. */
  author?: string;
  /** The rules in the setter's own words. */
  description?: string;
  /** The solution that was stored with the puzzle, unchecked, as a line. */
  solution?: string;
  /** What the setter drew, from back to front, with a line of text for each drawing. */
  drawings?: string[];
  /** The cells that are clear of fog from the start, and then each trigger, as lines of text. */
  fog?: string[];
  /** True if the words and the drawings stand for no rule that the record lacks. */
  rules_complete?: boolean;
  /** Whether the puzzle has several solutions. The record of a doubtful puzzle does not say. */
  ambiguous?: boolean;
  /** Why the steps run out, under fog or for a doubtful puzzle. */
  message?: string;
  /** Under fog, the position after the last step as the player sees it, without the hidden givens. */
  seen?: WrittenPosition;
  /** The position before the first step. */
  start: WrittenPosition;
  /** The steps, in order. */
  steps: Step[];
}

/** The filled cells and the candidates of a position. */
export interface WrittenPosition {
  /** The givens and the entries, as a line. */
  grid: string;
  /** A place for each digit of each cell, with `.` for an absent candidate. A filled cell has its one digit. */
  candidates: string;
}

/** One deduction: what it places or removes, and why. */
export interface Step {
  /** The technique's permanent id. */
  technique: string;
  /** The digits that it places. */
  placements: Move[];
  /** The candidates that it removes, other than by placing a digit. */
  eliminations: Move[];
  /** The reasoning, as a teacher would say it. The wording may change. */
  text: string;
  /** Under fog, the position before it as the player sees it, without the hidden givens. */
  seen?: WrittenPosition;
  /** The reasons that `verify` checks. */
  proof: unknown[];
}

/** A digit in a cell. */
export interface Move {
  /** The row, from 1. */
  row: number;
  /** The column, from 1. */
  column: number;
  /** The digit, from 1. */
  digit: number;
}

/** The record of `ninefold hint --to json`. */
export interface Hint {
  /** The version of the record's format: 1 for a classic 9x9, 2 for any other puzzle, and 3 for a doubtful one. */
  format: number;
  /** The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`. */
  puzzle: string;
  /** What the record says of the puzzle. */
  status: "hint" | "mistakes" | "solved" | "stuck" | "no-solution" | "multiple-solutions";
  /** The number of rows. A classic 9x9 has neither this nor `rules`. */
  size?: number;
  /** The further rules. */
  rules?: WrittenRule[];
  /** The symbols in which the puzzle was written, unless they are the standard ones. */
  alphabet?: string;
  /** What was not read of a doubtful puzzle, whose rules may therefore not be the setter's. */
  unread?: string[];
  /** The puzzle's name. */
  title?: string;
  /** Its setter. */
  author?: string;
  /** The rules in the setter's own words. */
  description?: string;
  /** The solution that was stored with the puzzle, unchecked, as a line. */
  solution?: string;
  /** What the setter drew, from back to front, with a line of text for each drawing. */
  drawings?: string[];
  /** The cells that are clear of fog from the start, and then each trigger, as lines of text. */
  fog?: string[];
  /** True if the words and the drawings stand for no rule that the record lacks. */
  rules_complete?: boolean;
  /** Each wrong entry and each true candidate that was erased, in reading order. */
  mistakes: Mistake[];
  /** The marks with which a pencil-mark puzzle was set, where the mistakes are judged by those too. */
  first_candidates?: string;
  /** For the first step: where to look, which technique, the pattern, and the move. */
  stages: string[];
  /** The player's own position, where there are mistakes or no solution. */
  player?: WrittenPosition;
  /** Whether the position has several solutions, if it has any and the puzzle is not doubtful. */
  ambiguous?: boolean;
  /** The position with the mistakes put right, if it has a solution. */
  start?: WrittenPosition;
  /** Why there is no solution or, under fog or for a doubtful puzzle, no step. */
  message?: string;
  /** What would give a solution where there is none. The likeliest come first. */
  repairs?: Repair[];
  /** Whether each step applies to `start`, rather than after the one before. */
  independent: boolean;
  /** The steps that apply once the mistakes are put right. */
  steps: Step[];
}

/** Something in a player's grid that the solution contradicts. */
export interface Mistake {
  /** The row, from 1. */
  row: number;
  /** The column, from 1. */
  column: number;
  /** The digit, from 1. */
  digit: number;
  /** Whether this digit was entered wrongly, or erased wrongly from the pencil marks. */
  kind: "wrong-entry" | "missing-candidate";
}

/** Filled cells whose removal gives a solution. */
export interface Repair {
  /** The cells, with their digits. */
  remove: Move[];
  /** Whether the solution is then the only one. */
  unique: boolean;
}

/** The record of `ninefold explain --sweep --to json`. */
export interface Sweep {
  /** The version of the record's format: 1 for a classic 9x9, 2 for any other puzzle, and 3 for a doubtful one. */
  format: number;
  /** The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`. */
  puzzle: string;
  /** What the record says of the puzzle. */
  status: "solved" | "stuck";
  /** The number of rows. A classic 9x9 has neither this nor `rules`. */
  size?: number;
  /** The further rules. */
  rules?: WrittenRule[];
  /** The symbols in which the puzzle was written, unless they are the standard ones. */
  alphabet?: string;
  /** What was not read of a doubtful puzzle, whose rules may therefore not be the setter's. */
  unread?: string[];
  /** The givens and the entries, as a line. */
  grid: string;
  /** A place for each digit of each cell, with `.` for an absent candidate. A filled cell has its one digit. */
  candidates: string;
  /** The initial load, and then a report for each pass. */
  passes: Pass[];
}

/** One report of a sweep. */
export interface Pass {
  /** Which pass it follows, such as `Iteration 2, columns`. */
  title: string;
  /** The pencil marks after that pass. */
  candidates: string;
}

/** How hard a puzzle is. Only a classic 9x9 has the three scores. */
export interface Difficulty {
  /** The rating proper, on the Sudoku Explainer scale. */
  er?: number;
  /** The hardest step up to the first placement. */
  ep?: number;
  /** The first step. */
  ed?: number;
  /** The level. */
  level: Level;
  /** The id of the hardest technique; a full grid has none. */
  hardest: string | null;
  /** On request: the id of the hardest technique that `explain` uses. */
  explained?: string | null;
  /** On request: a number that grows with the time that people take. */
  effort?: number;
}

/** What a proper puzzle could each do without. */
export interface Redundant {
  /** The givens, in reading order. */
  givens: Move[];
  /** The clues, each as a line of the format `rules`. */
  clues: string[];
}

/** Rules and filled cells that no grid can meet together. */
export interface Conflict {
  /** The rules, each as a line of the format `rules`. */
  rules: string[];
  /** The filled cells. */
  digits: Move[];
  /** Whether the pencil marks are part of it too. */
  marks: boolean;
  /** A clause that names them. */
  message: string;
}

/** What the checker has proved. */
export interface Verified {
  /** The number of steps that were proved. */
  steps: number;
  /** What the record starts from besides the givens, `entries` or `marks`. That was not checked. */
  on_trust: string[];
}

/** The record of `ninefold scan --to json`. That of an unreadable picture or link has no `puzzle`. */
export interface ScanRecord {
  /** The version of the record's format: 1 for a classic 9x9, 2 for any other puzzle, and 3 for a doubtful one. */
  format: number;
  /** The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`. */
  puzzle: string | null;
  /** What the record says of the puzzle. */
  status: "sure" | "doubtful" | "unreadable";
  /** The number of rows. A classic 9x9 has neither this nor `rules`. */
  size?: number;
  /** The further rules. */
  rules?: WrittenRule[];
  /** The symbols in which the puzzle was written, unless they are the standard ones. */
  alphabet?: string;
  /** For a link, a phrase for each thing that was not read. */
  unread?: string[];
  /** The givens and the entries, as a line, unless the scan is unreadable. */
  grid: string | null;
  /** The pencil marks, if any were read. */
  candidates?: string;
  /** The cells to compare with the picture. */
  doubtful: Cell[];
  /** Those of them whose pencil marks may be misread. */
  doubtful_marks: Cell[];
  /** Whether the picture shows cages, regions, lines or the like that were not read. */
  has_other_marks: boolean;
  /** Where the grid is: x and y in pixels, clockwise from its own top left. */
  corners?: [number, number][];
  /** The puzzle's name. */
  title?: string;
  /** Its setter. */
  author?: string;
  /** The rules in the setter's own words. */
  description?: string;
  /** The solution that was stored with the puzzle, unchecked, as a line. */
  solution?: string;
  /** What the setter drew, from back to front, with a line of text for each drawing. */
  drawings?: string[];
  /** The cells that are clear of fog from the start, and then each trigger, as lines of text. */
  fog?: string[];
  /** True if the words and the drawings stand for no rule that the record lacks. */
  rules_complete?: boolean;
  /** Why it is not sure. */
  message?: string;
}

/** One thing that was not read of a link. Only ninefold's own page uses it. */
export interface Unread {
  /** A player's words for it, such as `the 4 orange lines`. */
  phrase: string;
  /** What sort of thing it is. */
  kind: "drawing" | "sentence" | "other";
  /** The cells in view that it lies on or looks along. */
  cells: Cell[];
  /** What a player may say of it, likeliest first. There may be nothing. */
  meanings: Meaning[];
}

/** What a player may say of something that was not read. Only ninefold's own page uses it. */
export interface Meaning {
  /** What `mean` takes. */
  id: string;
  /** A few words for it. */
  name: string;
  /** What it asks of the digits. */
  sentence: string;
  /** What the numbers are that it asks the player for, such as `sum`. */
  numbers: string | null;
  /** Whether those may be left out. */
  numbers_are_optional: boolean;
}

/** A puzzle after a player has said what something in it means. Only ninefold's own page uses it. */
export interface Meant {
  /** The puzzle with its new rules and its presentation, as text that every function takes. */
  puzzle: string;
  /** What came of it, for the player. */
  message: string;
}

/** One puzzle of a file. */
export interface PuzzleRecord {
  /** The puzzle with any entries and marks, as text that every function takes. */
  puzzle: string;
  /** The line on which it starts. */
  line: number;
  /** The name of the format that it came in. */
  format: string;
  /** Its title, if it has one. */
  title: string | null;
  /** Its setter. */
  author?: string;
  /** Its rules in the setter's own words. */
  description?: string;
  /** The solution that is stored with it, unchecked, with `.` for a blank. */
  solution?: string;
  /** For a doubtful link, a phrase for each thing that was not read. Such a puzzle gets no verdict. */
  unread?: string[];
  /** The other columns of its table. */
  columns: Record<string, string>;
  /** Something about the reading that the user should check. */
  warning: string | null;
}

/** One page of a picture, with its board apart from its words. */
export interface Page {
  /** Its heading. */
  heading: string;
  /** Its words. */
  paragraphs: string[];
  /** The board and its legend, as SVG without the words. */
  board: string;
}

/** What the player of a game sees, and what that rules out. */
export interface Survey {
  /** What the digits in view leave possible, by the rules that are in view and can be trusted. */
  candidates: string;
  /** The digits in view that break such a rule. */
  clashes: Cell[];
  /** The cells that are still under fog. */
  fogged: Cell[];
  /** A grid is `full` if nothing can say whether it is right. */
  status: "open" | "solved" | "wrong" | "full";
  /**
   * SVG to lie over a grid of thin lines: the thick ones, the clues and the fog. Its group `under` belongs behind the
   * digits. It changes only when the fog does.
   */
  overlay: string;
  /** How many cells' widths the overlay reaches beyond each side of the grid. */
  ring: number;
  /** Whether the overlay has a cage. */
  has_cages: boolean;
  /** The symbols in which it was written, such as `1-6` or `0-9A-F`. */
  alphabet: string;
  /** A few words for its kind, such as `6x6 jigsaw`. */
  label: string;
  /** The rules that were read, for players. */
  sentences: string[];
  /** The rules that are wholly in view, in their order. */
  clues: Clue[];
}

/** One rule of a puzzle. */
export interface Clue {
  /** The rule as a line of the format `rules`. */
  line: string;
  /** The id of its kind. */
  rule: string;
  /** The name of its kind. */
  name: string;
  /** Its numbers. */
  values: number[];
  /** Its groups of cells. */
  groups: Cell[][];
  /** What a player calls it, such as `Killer cage of 15`. */
  description: string;
  /** For a cage with a sum, the sets of digits that fit the candidates, unless there are over 40. */
  combinations: number[][] | null;
}

/** What a check of a player's work has found. */
export interface Checked {
  /** `no-solution` and `several-solutions` are said of the puzzle, where no mistake was found. */
  status: "right" | "solved" | "mistakes" | "no-solution" | "several-solutions" | "unchecked";
  /**
   * Each wrong entry and each true candidate that was erased. Where the puzzle has several solutions, there may be mistakes
   * although none can be named.
   */
  mistakes: Mistake[];
  /** What the player needs to be told besides. */
  message: string | null;
}

/** One page of a picture, with a board that can lie on the page's own. */
export interface Screen {
  /** Its heading. */
  heading: string;
  /** Its words. */
  paragraphs: string[];
  /** Opaque SVG with no labels or legend, which is measured as a survey's overlay is. */
  board: string;
  /** SVG that is cropped to its contents. */
  legend: string | null;
  /** What to bring into view. It gives away no more than the board does. */
  cells: Cell[];
}

/** A way of reasoning that a person can follow. */
export interface Technique {
  /** Its permanent id. */
  id: string;
  /** Its name, for people. */
  name: string;
  /** The group that `using` and `without` know it by. */
  group: string;
  /** Its idea, in a sentence. */
  summary: string;
}

/** A run of lessons, in a learner's order. */
export interface Track {
  id: "classic" | "variant";
  name: string;
  lessons: Lesson[];
}

/** One technique, as a learner meets it. */
export interface Lesson {
  /** The technique's id. */
  technique: string;
  name: string;
  /** The name of its chapter. The lessons of a chapter follow one another. */
  chapter: string;
  summary: string;
  /** The terms that it uses, the newest first. */
  terms: Term[];
  /** A position in which the technique applies. */
  example: string;
  /** The rules of the puzzles in which it comes up most readily. A classic technique has none. */
  home_rules: string[];
}

/** A word of the field, in a beginner's words. */
export interface Term {
  term: string;
  meaning: string;
}

/** A new position with one solution, in which a technique applies. */
export interface Drill {
  /** The position, with its entries and marks. */
  puzzle: string;
  /** Whether it is played with candidates, and not on a bare grid. */
  has_candidates: boolean;
  /** What a hint would do there. Either kind of move may be right. */
  asks: "placement" | "elimination";
  /** What to find, for the player. */
  task: string;
}

/** What a player's answer to a drill is worth. */
export interface Judgement {
  /** That of the worst move. A move is `true` if the solution agrees, but the technique does not give it. */
  verdict: "none" | "right" | "true" | "wrong";
  paragraphs: string[];
  /** The cells of the moves that decided the verdict. */
  cells: Cell[];
}

/** A kind of rule besides the classic ones, with its details. */
export interface RuleKind {
  /** Its permanent id. */
  id: string;
  /** How a line of the format `rules` writes it. */
  usage: string;
  /** What it asks, for players. */
  sentence: string;
  /** A puzzle that has it. */
  example: string;
  /** What ninefold's own page needs to offer the rule. It may change with any release. */
  editor: RuleEditor;
}

/** What an editor needs to offer a kind of rule. */
export interface RuleEditor {
  /** Its name for people, such as `Killer cage`. */
  name: string;
  /** Whether it replaces the boxes, only makes cells differ, or asks more than that. */
  category: "blocks" | "all-different" | "clue";
  /** How its cells lie. */
  shape: "whole-grid" | "region" | "line" | "edge" | "cells" | "row-or-column" | "diagonal";
  /** What its numbers are, such as `sum`, if it takes any. */
  numbers: string | null;
  /** Whether those numbers may be left out. */
  numbers_are_optional: boolean;
  /** Whether it takes several groups of cells. */
  has_groups: boolean;
  /** Whether `generate` takes it as written, draws it anew for each puzzle, or gives all its marks. */
  generation: "fixed" | "drawn" | "all-given";
  /** The heading that its tool stands under. */
  section: string;
  /** How to pick its cells, in a sentence. It is empty if there are none to pick. */
  how: string;
  /** How many groups of cells a setter picks for one clue. */
  groups: Amount;
  /** How many cells a setter picks for each group. */
  cells: Amount;
  /** How many numbers it takes. */
  values: Amount;
  /** What each group is. The last name stands for any further groups. */
  group_names: string[];
  /** What each number is. The last name stands for any further numbers, unless they come in pairs. */
  value_names: string[];
  /** Whether each number is a digit of the grid. */
  values_are_digits: boolean;
  /** Whether its numbers go two by two. */
  values_come_in_pairs: boolean;
  /** Whether each group has as many cells as the grid has rows. */
  fills_a_house: boolean;
  /** The choice that it adds to those for a new puzzle, if any. */
  offer: Offer | null;
}

/** How many of something a clue takes. */
export interface Amount {
  /** The lower limit. */
  fewest: number;
  /** The upper limit, if there is one. */
  most: number | null;
}

/** A variant that a new puzzle can be asked to have. */
export interface Offer {
  /** Its name among the `rules` of `generate`. */
  rule: string;
  /** Its name for people. */
  name: string;
  /** Whether its puzzles have sums, lines or other clues. */
  has_clues: boolean;
}

/** A puzzle's rules after an edit. */
export interface Edited {
  /** All of them, each as a line of the format `rules`. */
  rules: string[];
  /** The first of `added_lines`. */
  added: string | null;
  /** The lines that the new clue has become. A run of dots is several, and the usual boxes are none. */
  added_lines: string[];
  /** A description of each clue that gave way to it. */
  replaced: string[];
}

/** What a setter wants to know of a puzzle. The verdict is always there, and the rest on request. */
export interface Review {
  /** How many solutions it has. */
  status: "none" | "one" | "several";
  /** Whether it is a half-drawn jigsaw. That is not searched, and counts as having several solutions. */
  is_unfinished: boolean;
  /** The solution, if there is just one. */
  solution: string | null;
  /** A sentence that names the conflict, or the regions that are missing. */
  message: string | null;
  /** The rules in the conflict, each as its line. */
  conflict_clues: string[];
  /** The cells of the givens in the conflict. */
  conflict_cells: Cell[];
  /** The candidates that occur in some solution. */
  candidates: string | null;
  /** The rules that a proper puzzle could each do without, each as its line. */
  spare_clues: string[];
  /** The cells of the givens that it could each do without. */
  spare_cells: Cell[];
}
