/** What the player sees of the state. These are questions, and no actions. */

import type { Lesson } from "../engine/types.js";
import type { Marks } from "../model/marks.js";
import { COLORS, digitIn, squareAt, type Position, type Square } from "../model/position.js";
import type { Shape } from "../model/shape.js";
import type { Facts, State } from "./state.js";

/** A screen reader says no more clues than this at one cell. */
const MOST_CLUES_SAID = 4;

/** Whether the engine would say the same of both: they differ at most in their marks, colours and title. */
export function haveSameDigits(one: Position, other: Position): boolean {
  if (one === other) return true;
  const isSame = ({ given, entry }: Square, cell: number): boolean => {
    const square = squareAt(other, cell);
    return given === square.given && entry === square.entry;
  };
  return one.shape.key === other.shape.key && one.squares.every(isSame);
}

/** A quick player can be a move ahead of the engine. */
export function areFactsCurrent({ facts, game }: State): boolean {
  return facts.subject !== null && haveSameDigits(facts.subject, game.position);
}

/** Fog hides a given, and a given that is in view hides an entry. */
export function seenSquare(position: Position, facts: Facts, cell: number): Square {
  const square = squareAt(position, cell);
  if (!square.given) return square;
  if (facts.fogged.has(cell)) return { ...square, given: 0 };
  return square.entry ? { ...square, entry: 0 } : square;
}

export function seenSquares(position: Position, facts: Facts): Square[] {
  return position.shape.cells.map((cell) => seenSquare(position, facts, cell));
}

/** The position as the player knows it, in which a cell with a hidden given has marks like any other. */
export function seenPosition({ game, facts }: State): Position {
  return { ...game.position, squares: seenSquares(game.position, facts) };
}

/** How often each digit is seen, with the empty cells under 0. */
export function digitCounts(position: Position, facts: Facts): number[] {
  const counts = new Array<number>(position.shape.side + 1).fill(0);
  for (const cell of position.shape.cells) {
    const digit = digitIn(seenSquare(position, facts, cell));
    counts[digit] = (counts[digit] ?? 0) + 1;
  }
  return counts;
}

export const emptyCount = (position: Position, facts: Facts): number => digitCounts(position, facts)[0] ?? 0;

export interface SeenMarks {
  readonly corner: Marks;
  readonly centre: Marks;
}

/** A mark that a filled cell rules out is hidden, and comes back if that cell is erased. */
export function seenMarks(state: State, cell: number): SeenMarks {
  const { game, facts } = state;
  const square = seenSquare(game.position, facts, cell);
  if (digitIn(square)) return { corner: 0, centre: 0 };
  if (game.position.isSetup) return { corner: trueCandidates(state, cell), centre: 0 };
  const possible = facts.possible[cell] ?? 0;
  if (game.position.isAutomatic) return { corner: facts.subject ? possible & ~square.erased : 0, centre: 0 };
  return { corner: possible & square.corner, centre: possible & square.centre };
}

/** A cell that can still hold any digit shows none, or an empty grid would be all marks. */
function trueCandidates({ editor, settings, game }: State, cell: number): Marks {
  const marks = settings.showsTrueCandidates ? (editor.findings.candidates?.[cell] ?? 0) : 0;
  return marks === game.position.shape.allMarks ? 0 : marks;
}

/** The digit that is lit wherever it stands, or 0. */
export function litDigit({ settings, keypad, game, facts, selection }: State): number {
  if (!settings.lightsDigit) return 0;
  return keypad.armed || digitIn(seenSquare(game.position, facts, selection.cursor));
}

/** Whether the board shows the player's own position, and so takes moves. */
export function takesMoves({ game, panel }: State): boolean {
  return game.id !== "" && !game.isPaused && panel?.kind !== "walkthrough";
}

/**
 * All that a cell shows. Each field stays the very same value until it changes, so that the board can skip the cell.
 */
export interface SeenCell extends SeenMarks {
  readonly shape: Shape;
  readonly cell: number;
  readonly square: Square;
  /** The marks are a setter's true candidates. */
  readonly isSetup: boolean;
  readonly isFogged: boolean;
  readonly isClash: boolean;
  /** Its clues, in words. */
  readonly clues: string;
}

export function seenCell(state: State, cell: number): SeenCell {
  const { facts, game } = state;
  const { shape, isSetup } = game.position;
  const { corner, centre } = seenMarks(state, cell);
  const square = seenSquare(game.position, facts, cell);
  const clues = (facts.cluesAt[cell] ?? [])
    .slice(0, MOST_CLUES_SAID)
    .map(({ description }) => description)
    .join(", ");
  return {
    shape,
    cell,
    square,
    corner,
    centre,
    isSetup,
    isFogged: facts.fogged.has(cell),
    isClash: facts.clashes.has(cell),
    clues,
  };
}

export function describeSeen({
  shape,
  cell,
  square,
  corner,
  centre,
  isSetup,
  isFogged,
  isClash,
  clues,
}: SeenCell): string {
  const { row, column } = shape.cellAt(cell);
  const nameOf = (digit: number): string => `${shape.symbolOf(digit)} ${COLORS[square.tints[digit] ?? 0]}`.trim();
  const namesOf = (marks: Marks): string => shape.digitsIn(marks).map(nameOf).join(" ");
  const parts = [
    square.given ? `given ${shape.symbolOf(square.given)}` : shape.symbolOf(square.entry) || "empty",
    corner && `${isSetup ? "true candidates" : "marks"} ${namesOf(corner)}`,
    centre && `centre marks ${namesOf(centre)}`,
    COLORS[square.color],
    isFogged && "in fog",
    isClash && (clues ? "breaks a rule" : "repeated"),
    clues,
  ];
  return `Row ${row}, column ${column}: ${parts.filter(Boolean).join(", ")}`;
}

export const describeCell = (state: State, cell: number): string => describeSeen(seenCell(state, cell));

export const allLessons = ({ catalogue }: State): Lesson[] => catalogue.tracks.flatMap(({ lessons }) => lessons);

export function lessonOf(state: State, technique: string | null | undefined): Lesson | undefined {
  return allLessons(state).find((lesson) => lesson.technique === technique);
}

/** The lesson that was last read, or else the first. */
export const currentLesson = (state: State): Lesson | undefined =>
  lessonOf(state, state.settings.lesson) ?? allLessons(state)[0];
