/**
 * All that the page knows. There is one such value, in the store, and it never changes: an action is a pure function
 * that returns the next. The other files of this folder hold the actions, and the components only draw the value.
 */

import type { Mistake, Page, PuzzleRecord, RuleKind, Step } from "ninefold";

import type { Clue, Review, Screen, Survey, Track, Unread } from "../engine/types.js";
import type { Drill, Game } from "../model/game.js";
import type { Marks } from "../model/marks.js";
import type { Position, Square } from "../model/position.js";
import type { Settings } from "../model/settings.js";

export interface State {
  readonly settings: Settings;
  readonly game: Game;
  /** What the engine last said of the board. It follows a move by a moment. */
  readonly facts: Facts;
  readonly selection: Selection;
  readonly keypad: Keypad;
  readonly editor: Editor;
  /** How many times its usual size the board is shown. */
  readonly zoom: number;
  /** What the words beside the board say, if not the rules. */
  readonly panel: Panel | null;
  /** On a small screen, the words cover the board. */
  readonly areWordsLarge: boolean;
  /** They outlast their panel, so that the player's place is kept. */
  readonly walkthroughs: Partial<Record<WalkthroughKind, Walkthrough>>;
  /** What the engine did not read of a doubtful link. */
  readonly doubts: Doubts;
  /** The puzzle's level in full, such as `Hard · 3.2 · X-wing`. */
  readonly badge: string;
  readonly dialog: Dialog | null;
  /** The puzzles that follow the open one in its file. */
  readonly restOfFile: readonly PuzzleRecord[];
  readonly catalogue: Catalogue;
  /** The long work that is going on. */
  readonly task: Task | null;
  /** It stays until it is dismissed, or the player asks for something else. */
  readonly notice: string;
  /** A short word that goes by itself. */
  readonly flash: Message | null;
  /** What a screen reader is to say. */
  readonly announcement: Message | null;
}

/** An object, so that the same words can be said twice. */
export interface Message {
  readonly text: string;
}

export interface Task {
  readonly label: string;
  readonly seconds: number;
  /** The label of a button that goes on without the result, if that can be done. */
  readonly skip?: string;
}

/** The engine's kinds of rule and its lessons. They are empty until it has started. */
export interface Catalogue {
  readonly rules: readonly RuleKind[];
  readonly tracks: readonly Track[];
}

export interface Facts extends Pick<Survey, "status" | "overlay" | "ring" | "sentences"> {
  /** The position that was surveyed, or `null` before the first answer. */
  readonly subject: Position | null;
  /** For each cell, the digits that the filled cells leave to it. */
  readonly possible: readonly Marks[];
  readonly clashes: ReadonlySet<number>;
  readonly fogged: ReadonlySet<number>;
  /** A cage is drawn somewhere. */
  readonly hasCages: boolean;
  readonly clues: readonly Clue[];
  /** For each cell, the clues that lie on it, the smallest first. */
  readonly cluesAt: readonly (readonly Clue[])[];
}

export interface Selection {
  /** It is always among `cells`. */
  readonly cursor: number;
  readonly cells: readonly number[];
  /** The player chose the cursor's cell, so it takes the focus from any button. */
  readonly takesFocus: boolean;
}

export type Mode = "digit" | "corner" | "centre" | "color";

export interface Keypad {
  /** What the digits write. */
  readonly mode: Mode;
  /** With digit-first entry, the digit that a tap on a cell writes, or 0. */
  readonly armed: number;
  /** The digit whose mark is coloured, or 0 for the whole cell. */
  readonly colorTarget: number;
}

export interface Editor {
  /** `givens`, `select`, or the id of a kind of rule. */
  readonly tool: string;
  /** The given that was typed last, as long as the player types on. Erase takes it back. */
  readonly typedCell: number | null;
  readonly draft: Draft;
  readonly findings: Findings;
}

/** The clue that is being drawn or changed. */
export interface Draft {
  /** Its cells in order, group after group. */
  readonly groups: readonly (readonly number[])[];
  /** Its numbers as they were typed. */
  readonly numbers: string;
  /** The clue whose place it will take, and which region of it if that is a jigsaw. */
  readonly selected: { readonly clue: Clue; readonly region?: number } | null;
  /** Whether it still equals the selected clue. */
  readonly isUntouched: boolean;
}

/** What the engine has found out about the puzzle in the editor. The parts arrive one by one. */
export interface Findings {
  readonly verdict?: Review;
  readonly candidates?: readonly Marks[];
  readonly spare?: Review;
  /** Why a part is missing. */
  readonly problem?: string;
}

export type Panel = WordsPanel | HintPanel | { readonly kind: "walkthrough"; readonly of: WalkthroughKind };

/** A button under a panel's heading. */
export type Offer =
  | { readonly kind: "put-right"; readonly mistakes: readonly Mistake[] }
  | { readonly kind: "reveal" | "edit" | "play-anyway" | "next-puzzle" | "another-drill" | "play-on" };

export interface WordsPanel {
  readonly kind: "words";
  readonly heading: string;
  readonly paragraphs: readonly string[];
  /** The cells to mark as wrong. */
  readonly wrong?: readonly number[];
  /** A picture to lay on the board. */
  readonly screen?: Screen;
  readonly offers?: readonly Offer[];
}

export interface HintPanel {
  readonly kind: "hint";
  readonly steps: readonly Step[];
  /** Those drawn so far: one for each stage before the move, and then one for each step. */
  readonly screens: readonly Screen[];
  readonly at: number;
}

export type WalkthroughKind = "explanation" | "sweep";

export interface Walkthrough {
  /** The puzzle or the position from which it starts. */
  readonly subject: string;
  readonly isFromHere: boolean;
  readonly screens: readonly Screen[];
  readonly at: number;
}

export interface Doubts {
  readonly items: readonly Unread[];
  /** The item whose cells are lit, with what the player has said of it so far. */
  readonly answer: { readonly item: number; readonly meaning: string; readonly numbers: string } | null;
}

export type Dialog =
  | { readonly kind: "menu" }
  | { readonly kind: "settings" }
  | { readonly kind: "help" }
  | NewDialog
  | OpenDialog
  | QuestionDialog
  | PictureDialog
  | GamesDialog
  | LearnDialog
  | ShareDialog
  | DetailsDialog;

export interface NewDialog {
  readonly kind: "new";
  readonly size: number;
  readonly rules: readonly string[];
  /** A level, or the id of a technique. */
  readonly goal: string;
  readonly isDrill: boolean;
  readonly symmetry: string;
  readonly seed: string;
}

export interface OpenDialog {
  readonly kind: "open";
  readonly text: string;
  /** What was read, to read it again in another way. */
  readonly source: string | File;
  /** The puzzles from which the player is to choose, and the number of the chosen one as it was typed. */
  readonly records: readonly PuzzleRecord[];
  readonly number: string;
  readonly errors: readonly string[];
  /** Only a title or a field names a variant, which the player may deny. */
  readonly mayBeClassic: boolean;
  /** The columns of a table in which the puzzles were not found. */
  readonly columns: readonly string[];
}

/** A puzzle on its way to the board. */
export interface Arrival {
  readonly position: Position;
  /** The position in which it was set, if that is more than its givens. */
  readonly start?: Position;
  readonly drill?: Drill;
  /** The id that its game must have, as a daily puzzle does. */
  readonly id?: string;
  readonly restOfFile?: readonly PuzzleRecord[];
  readonly warning?: string;
}

/** A puzzle that is likely a slip, and takes the board only if the player says so. */
export interface QuestionDialog {
  readonly kind: "question";
  readonly arrival: Arrival;
  readonly heading: string;
  readonly message: string;
  /** The dialog from which it came, with all that was typed or corrected there. */
  readonly from: Dialog | null;
}

export type Point = readonly [x: number, y: number];

export interface PictureDialog {
  readonly kind: "picture";
  readonly pixels: ImageData;
  /** The rules that the picture's file names. */
  readonly noted: string | undefined;
  /** Where the grid is, as shares of the picture's width and height. */
  readonly corners: readonly Point[];
  readonly isOutlining: boolean;
  /** Why no grid was read within those corners. */
  readonly outlineProblem: string;
  readonly reading: Reading | null;
  /** The cells that the player has put right or confirmed. They outlast a new reading. */
  readonly corrections: Readonly<Record<number, Square>>;
  readonly cursor: number;
  /** The digits correct pencil marks. */
  readonly isMarking: boolean;
  readonly isEnlarged: boolean;
}

export interface Reading {
  readonly position: Position;
  readonly straightened: ImageData;
  /** Why it is not sure. */
  readonly problem: string;
  readonly doubtful: readonly number[];
  /** Those of the doubtful cells whose pencil marks may be misread. */
  readonly doubtfulMarks: readonly number[];
  /** The grid has cages, lines or the like, which were not read. */
  readonly hasOtherMarks: boolean;
}

export interface GamesDialog {
  readonly kind: "games";
  readonly rows: readonly GameRow[];
  /** Whether the browser has promised to keep the games, once that is known. */
  readonly isPersistent?: boolean;
}

export interface GameRow {
  readonly id: string;
  /** It is missing if the game cannot be read. */
  readonly summary?: Pick<Game, "position" | "seconds" | "level"> & { readonly played: number };
  readonly facts?: Facts;
  /** The stored text of a game that was just deleted, with which it can be brought back. */
  readonly deleted?: string;
}

export interface LearnDialog {
  readonly kind: "learn";
  readonly example?: { readonly technique: string; readonly page: Page };
}

export interface ShareDialog {
  readonly kind: "share";
  /** The link for SudokuPad, once it is made. */
  readonly padLink: string;
}

export interface DetailsDialog {
  readonly kind: "details";
  readonly title: string;
  readonly author: string;
  readonly description: string;
}
