/** Actions on the clue that is being drawn or changed. The engine judges it when it is added. */

import type { RuleKind } from "ninefold";

import type { Clue } from "../engine/types.js";
import { commit, undo } from "./game.js";
import { NO_DRAFT } from "./initial.js";
import { announce, flash } from "./messages.js";
import { select } from "./selection.js";
import type { Draft, Editor, Findings, State } from "./state.js";

export const GIVENS_TOOL = "givens";
export const SELECT_TOOL = "select";

/** Whether taps and keys are about clues, and not about digits. */
export const isDrawing = ({ game, editor }: State): boolean => game.position.isSetup && editor.tool !== GIVENS_TOOL;

/** The kind of the clue that is being drawn or is selected. */
export function kindInHand({ catalogue, editor }: State): RuleKind | undefined {
  const id = editor.draft.selected?.clue.rule ?? editor.tool;
  return catalogue.rules.find((kind) => kind.id === id);
}

export const takesNumbers = (kind: RuleKind | undefined): boolean =>
  kind !== undefined && kind.editor.values.most !== 0;

/** A jigsaw has many groups, but they are added one at a time. */
export const takesGroups = (kind: RuleKind | undefined): boolean =>
  Boolean(kind?.editor.has_groups && !kind.editor.fills_a_house);

export const withDraft = (state: State, draft: Draft): State => ({ ...state, editor: { ...state.editor, draft } });

function changeDraft(state: State, change: Partial<Draft>): State {
  return withDraft(state, { ...state.editor.draft, ...change, isUntouched: false });
}

/** Goes back to a tool and its draft, as after a refusal or a reload. */
export function resumeDrawing(state: State, { tool, draft }: Pick<Editor, "tool" | "draft">): State {
  return { ...state, editor: { ...state.editor, tool, draft } };
}

export const dropDraft = (state: State): State => withDraft(state, NO_DRAFT);

export function chooseTool(state: State, tool: string): State {
  return { ...state, panel: null, editor: { ...state.editor, tool, typedCell: null, draft: NO_DRAFT } };
}

/** Whether the draft is more than a stray tap, so that dropping it would lose work. */
export function isDraftWorthKeeping({ editor: { draft } }: State): boolean {
  if (draft.selected) return !draft.isUntouched;
  const cellCount = draft.groups.flat().length;
  return cellCount > 1 || (cellCount === 1 && draft.numbers !== "");
}

/** The number of cells at which a clue can have nothing more, as a dot with two, so that it is added at once. */
export function cellsToComplete(state: State): number | undefined {
  const editor = kindInHand(state)?.editor;
  if (!editor || state.editor.draft.selected || editor.values.fewest > 0) return undefined;
  if (editor.fills_a_house) return state.game.position.shape.side;
  return editor.groups.most === 1 ? (editor.cells.most ?? undefined) : undefined;
}

export const isDraftComplete = (state: State): boolean =>
  state.editor.draft.groups.flat().length >= (cellsToComplete(state) ?? Infinity);

/** A drag that starts off the draft's cells draws another clue, unless a group has been begun for it. */
export function startsAnotherClue(state: State, cell: number): boolean {
  const { groups, selected } = state.editor.draft;
  return !selected && isDraftWorthKeeping(state) && Boolean(groups.at(-1)?.length) && !groups.flat().includes(cell);
}

/** A cell that is picked already is dropped by a tap, and stays under a drag. */
export function pick(state: State, cell: number, isDragged = false): State {
  const { groups } = state.editor.draft;
  const cells = groups.at(-1) ?? [];
  const isPicked = cells.includes(cell);
  if (state.editor.tool === SELECT_TOOL || (isPicked && isDragged)) return state;
  if (kindInHand(state)?.editor.groups.most === 0)
    return flash(state, "This rule is for the whole grid, so just press Add.");
  const lastGroup = isPicked ? cells.filter((other) => other !== cell) : [...cells, cell];
  const picked = changeDraft(state, { groups: [...groups.slice(0, -1), lastGroup] });
  return announce(picked, `${state.game.position.shape.nameOf(cell)} ${isPicked ? "dropped" : "picked"}.`);
}

/** Drags on from the cursor to a cell. Going back along a line shortens it. */
export function dragTo(state: State, cell: number): State {
  const { cursor } = state.selection;
  const cells = state.editor.draft.groups.at(-1) ?? [];
  const isGoingBack = kindInHand(state)?.editor.shape === "line" && cells.at(-1) === cursor && cells.at(-2) === cell;
  return select(isGoingBack ? pick(state, cursor) : pick(pick(state, cursor, true), cell, true), cell);
}

export function startNextGroup(state: State): State {
  const { groups } = state.editor.draft;
  if (!takesGroups(kindInHand(state)) || !groups.at(-1)?.length) return state;
  return announce(changeDraft(state, { groups: [...groups, []] }), `Group ${groups.length + 1}.`);
}

export const setNumbers = (state: State, numbers: string): State => changeDraft(state, { numbers });

/** Types a figure, a minus or the space between two numbers. The first one replaces a selected clue's numbers. */
export function typeFigure(state: State, figure: string): State {
  const kind = kindInHand(state);
  if (!kind) return flash(state, "Tap a clue first.");
  if (!takesNumbers(kind)) return flash(state, "This clue has no number.");
  const { numbers, isUntouched } = state.editor.draft;
  const before = isUntouched ? "" : numbers;
  // Where each number is one digit of a small grid, no key is needed between them.
  const isWholeNumber =
    kind.editor.values_are_digits && state.game.position.shape.side <= 9 && /\d$/.test(before) && figure !== " ";
  const typed = before + (isWholeNumber ? " " : "") + figure;
  return announce(setNumbers(state, typed), typed);
}

/** Takes back the last figure or else the last cell. */
export function shortenDraft(state: State): State {
  const { groups, numbers } = state.editor.draft;
  if (numbers !== "") return announce(setNumbers(state, numbers.slice(0, -1).trimEnd()), "The last figure is erased.");
  const cells = groups.at(-1) ?? [];
  const earlier = groups.slice(0, -1);
  const shorter = cells.length === 0 && earlier.length > 0 ? earlier : [...earlier, cells.slice(0, -1)];
  return announce(changeDraft(state, { groups: shorter }), "The last cell is dropped.");
}

export function hasDraftWork({ game, editor: { draft } }: State): boolean {
  return game.position.isSetup && !draft.selected && (draft.numbers !== "" || draft.groups.flat().length > 0);
}

/** Undo takes back the last thing that was done, which may be a part of a clue that is not yet added. */
export const takeBack = (state: State): State => (hasDraftWork(state) ? shortenDraft(state) : undo(state));

/** Of a jigsaw, it selects the region that has the cursor. */
export function selectClue(state: State, clue: Clue): State {
  const { shape } = state.game.position;
  const groups = clue.groups.map((cells) => shape.indexesOf(cells));
  const isByRegion = state.catalogue.rules.some(
    ({ id, editor }) => id === clue.rule && editor.fills_a_house && editor.has_groups,
  );
  const region = isByRegion
    ? Math.max(
        0,
        groups.findIndex((cells) => cells.includes(state.selection.cursor)),
      )
    : undefined;
  const draft = {
    groups: region === undefined ? groups : groups.slice(region, region + 1),
    numbers: clue.values.join(" "),
    selected: { clue, region },
    isUntouched: true,
  };
  return announce(withDraft(chooseTool(state, SELECT_TOOL), draft), `${clue.description} is selected.`);
}

/** Selects a clue at the cursor. Where several lie, each tap takes the next. */
export function selectClueAtCursor(state: State): State {
  const clues = state.facts.cluesAt[state.selection.cursor] ?? [];
  const selected = clues.findIndex(({ line }) => line === state.editor.draft.selected?.clue.line);
  const clue = clues[(selected + 1) % clues.length];
  return clue ? selectClue(state, clue) : announce(dropDraft(state), "There is no clue here.");
}

/** Lets taps add cells to the selected clue, and drop them. */
export function redrawClue(state: State): State {
  const { selected } = state.editor.draft;
  if (!selected) return state;
  const redrawing = { ...state, editor: { ...state.editor, tool: selected.clue.rule } };
  return announce(redrawing, "Tap cells to add or drop them, and then press Change.");
}

export function commitRules(state: State, rules: readonly string[]): State {
  const { position } = state.game;
  return commit(state, { ...position, shape: position.shape.withRules(rules) });
}

export function setFindings(state: State, findings: Findings): State {
  return { ...state, editor: { ...state.editor, findings } };
}
