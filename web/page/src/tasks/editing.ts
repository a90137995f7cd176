/** Changing a puzzle's clues, and leaving the editor. The engine judges each change. */

import type { App } from "../app.js";
import { reasonOf } from "../engine/reasons.js";
import type { EditOptions } from "../engine/service.js";
import type { Clue, Edited } from "../engine/types.js";
import { puzzleText } from "../model/records.js";
import { sentence } from "../model/words.js";
import {
  SELECT_TOOL,
  chooseTool,
  commitRules,
  dropDraft,
  isDraftComplete,
  isDraftWorthKeeping,
  isDrawing,
  kindInHand,
  resumeDrawing,
  selectClue,
  selectClueAtCursor,
  shortenDraft,
} from "../state/clues.js";
import { closeDialog, openDialog } from "../state/dialogs.js";
import { eraseGiven, startPlaying } from "../state/givens.js";
import { NO_DRAFT } from "../state/initial.js";
import { announce, flash } from "../state/messages.js";
import { showWords } from "../state/panel.js";
import type { Draft, State } from "../state/state.js";
import { CHECKING, slipIn } from "./admitting.js";

/** Resolves to what the engine made of it, or to nothing if it was refused. */
function edit({ store, quick, edits }: App, change: EditOptions): Promise<Edited | undefined> {
  const { id } = store.state.game;
  return edits.add(async () => {
    const { position } = store.state.game;
    try {
      const edited = await quick.call("edit", puzzleText(position), change);
      const now = store.state.game;
      if (now.id !== id || !now.position.isSetup || now.position.shape.key !== position.shape.key) return undefined;
      store.act(commitRules, edited.rules);
      return edited;
    } catch (error) {
      store.act(flash, reasonOf(error));
      return undefined;
    }
  });
}

const removalOf = ({ selected }: Draft): EditOptions => ({ remove: selected?.clue.line, group: selected?.region });

/** Why the draft cannot be a clue yet, if that is plain. */
function lackIn(state: State): string | undefined {
  const { groups, numbers } = state.editor.draft;
  const editor = kindInHand(state)?.editor;
  if (!editor) return "Choose a kind of clue in the list first.";
  if (editor.groups.fewest > 0 && groups.flat().length === 0) return `Pick its cells first. ${editor.how}`;
  if (!numbers.split(/[\s,:]+/).every((number) => /^(-?\d{1,9})?$/.test(number)))
    return "Its numbers must be whole and not too long, with a comma between them.";
  return undefined;
}

/** Adds the draft, or lets it take the place of the selected clue. Resolves to whether it was taken. */
export async function addDraft(app: App): Promise<boolean> {
  const { store } = app;
  const { draft, tool } = store.state.editor;
  const { shape } = store.state.game.position;
  const kind = kindInHand(store.state);
  const lack = lackIn(store.state);
  if (!kind || lack) {
    store.act(flash, lack ?? "");
    return false;
  }
  const groups = draft.groups.filter((cells) => cells.length).map((cells) => cells.map((cell) => shape.nameOf(cell)));
  const values = draft.numbers.match(/-?\d+/g)?.map(Number) ?? [];
  // The next clue can be begun at once. If this one is refused it comes back, unless it had nothing left to mend.
  const canBeMended = !isDraftComplete(store.state);
  store.act(dropDraft);
  const edited = await edit(app, { ...removalOf(draft), add: { rule: kind.id, values, groups } });
  if (!edited && canBeMended && store.state.editor.draft === NO_DRAFT) store.act(resumeDrawing, { tool, draft });
  if (!edited) return false;
  if (edited.replaced.length && !draft.selected)
    store.act(flash, `It takes the place of: ${edited.replaced.join("; ")}.`);
  else store.act(announce, `${kind.editor.name} ${draft.selected ? "changed" : "added"}.`);
  return true;
}

/** Adds a draft that would otherwise be lost, as when the player turns to something else. */
function settleDraft(app: App): Promise<boolean> {
  return isDraftWorthKeeping(app.store.state) ? addDraft(app) : Promise.resolve(true);
}

export async function showSharing(app: App): Promise<void> {
  if (await settleDraft(app)) app.store.act(openDialog, { kind: "share", padLink: "" });
  else app.store.act(closeDialog);
}

export function takeUpTool(app: App, tool: string): void {
  void settleDraft(app);
  app.store.act(chooseTool, tool);
}

export function takeUpClue(app: App, clue: Clue): void {
  void settleDraft(app);
  app.store.act(selectClue, clue);
}

/** The end of a tap, a drag or a key on the board. */
export function finishPicking(app: App): void {
  const { store } = app;
  if (store.state.editor.tool === SELECT_TOOL) {
    void settleDraft(app);
    store.act(selectClueAtCursor);
  } else if (isDraftComplete(store.state)) {
    void addDraft(app);
  }
}

async function remove(app: App, change: EditOptions, description: string): Promise<void> {
  app.store.act(dropDraft);
  if (await edit(app, change)) app.store.act(announce, `${description} is erased.`);
}

/** The one clue of the tool's own kind that the draft points at: by a single cell or, for the whole grid, by none. */
function pointedClue(state: State): Clue | undefined {
  const { editor, facts, selection } = state;
  const { groups, numbers } = editor.draft;
  const picked = groups.flat();
  const isForWholeGrid = kindInHand(state)?.editor.groups.most === 0;
  if (numbers !== "" || (!isForWholeGrid && (picked.length !== 1 || picked[0] !== selection.cursor))) return undefined;
  const near = isForWholeGrid ? facts.clues : (facts.cluesAt[selection.cursor] ?? []);
  const ownKind = near.filter(({ rule }) => rule === editor.tool);
  return ownKind.length === 1 ? ownKind[0] : undefined;
}

/** Erase never takes a clue that the player has not selected or pointed at. */
export function eraseInEditor(app: App): void {
  const { store } = app;
  if (!isDrawing(store.state)) return store.act(eraseGiven);
  const pointed = store.state.editor.draft.selected ? undefined : pointedClue(store.state);
  // Selecting a jigsaw finds its region. The state itself keeps its tool.
  const { draft } = (pointed ? selectClue(store.state, pointed) : store.state).editor;
  if (draft.selected && draft.isUntouched) void remove(app, removalOf(draft), draft.selected.clue.description);
  else if (draft.numbers !== "" || draft.groups.flat().length > 0) store.act(shortenDraft);
  else store.act(flash, "To erase a clue, choose Select a clue in the list, and tap it.");
}

/** Ends the setting, with any clue that was still being drawn, and after a word about any slip. */
export async function finishSetting(app: App): Promise<void> {
  const { store, runner, edits } = app;
  if (!(await settleDraft(app))) return;
  await edits.add(() => Promise.resolve());
  const { position } = store.state.game;
  if (!position.isSetup) return;
  runner.runOnBoard(CHECKING, async (job) => {
    job.stage(CHECKING, { label: "Play it unchecked", action: () => store.act(startPlaying) });
    const verdict = await job.call("review", puzzleText(position), { part: "verdict" });
    const { status, message, is_unfinished: isUnfinished } = verdict;
    if (status === "one") return store.act(startPlaying);
    const offers = [{ kind: "play-anyway" }] as const;
    if (isUnfinished)
      return store.act(showWords, { heading: "It is not finished", paragraphs: [sentence(message ?? "")], offers });
    const heading = status === "none" ? "No solution" : "More than one solution";
    store.act(showWords, { heading, paragraphs: [slipIn(position, verdict)], offers });
  });
}
