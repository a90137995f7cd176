/** What stands beside a puzzle that is being set: its verdict, how the tool works, and its clues. */

import type { RuleKind } from "ninefold";
import type { VNode } from "preact";

import type { Clue } from "../engine/types.js";
import { counted, sentence } from "../model/words.js";
import { GIVENS_TOOL, SELECT_TOOL, cellsToComplete, kindInHand, redrawClue, takesNumbers } from "../state/clues.js";
import { changeSettings } from "../state/dialogs.js";
import { openDetails } from "../state/givens.js";
import type { Findings, State } from "../state/state.js";
import { eraseInEditor, showSharing, takeUpClue } from "../tasks/editing.js";
import { useApp, usePageState } from "./context.js";
import { Button, Checkbox } from "./controls.js";

function spareText({ spare }: Findings): string {
  if (!spare) return "";
  const parts = [
    spare.spare_cells.length ? counted(spare.spare_cells.length, "given") : "",
    spare.spare_clues.length ? counted(spare.spare_clues.length, "clue") : "",
  ].filter(Boolean);
  return parts.length
    ? `Spare, and marked with a corner: ${parts.join(" and ")}. Any one of them can go.`
    : "Nothing is spare.";
}

function Verdict({ findings }: { readonly findings: Findings }): VNode {
  const { verdict, problem } = findings;
  const words = { none: "No solution.", one: "One solution.", several: "Several solutions." };
  const headline = verdict?.is_unfinished ? "Not finished." : verdict && words[verdict.status];
  return (
    <p class="verdict" role="status" data-status={verdict?.status}>
      <strong>{headline ?? (problem ? "Undecided." : "Counting solutions…")}</strong>{" "}
      {[verdict?.message && sentence(verdict.message), spareText(findings), problem].filter(Boolean).join(" ")}
    </p>
  );
}

function numbersOf({ editor }: RuleKind): string {
  const needsComma = editor.values.most !== 1 && !editor.values_are_digits;
  const names =
    editor.values.most === editor.value_names.length ? editor.value_names.join(" and ") : (editor.numbers ?? "");
  return needsComma ? `${names} (with a comma between numbers)` : names;
}

function toolHelp(state: State): string {
  const { tool, draft } = state.editor;
  const kind = kindInHand(state);
  if (tool === GIVENS_TOOL)
    return "Type the givens in reading order. Blank, 0 or a dot skips a cell. For cages, lines or dots, choose them in the list.";
  if (!kind) return "Tap a clue to change or erase it. Where several lie in a cell, tap again for the next.";
  const { how, values } = kind.editor;
  const numbers = takesNumbers(kind) ? numbersOf(kind) : "";
  if (draft.selected && tool === SELECT_TOOL) return numbers && `Type its new ${numbers}, and press Change.`;
  const typing = numbers && `${values.fewest === 0 ? "If it has one, type" : "Type"} its ${numbers}`;
  const steps =
    cellsToComplete(state) === undefined
      ? [how, typing && `${typing}.`, draft.selected ? "Press Change." : "Press Add."]
      : [typing && `${typing} first.`, how, "It is added with its last cell."];
  return [...steps, kind.sentence].filter(Boolean).join(" ");
}

function SelectedClue({ clue }: { readonly clue: Clue }): VNode {
  const app = useApp();
  const { tool, draft } = usePageState().editor;
  return (
    <div class="selected-clue">
      <strong>{clue.description}</strong>
      {tool === SELECT_TOOL && clue.groups.length > 0 && (
        <Button onPress={() => app.store.act(redrawClue)}>Change its cells</Button>
      )}
      {draft.isUntouched && <Button onPress={() => eraseInEditor(app)}>Delete it</Button>}
    </div>
  );
}

function ClueList(): VNode | null {
  const app = useApp();
  const { facts, editor, game } = usePageState();
  const { verdict, spare } = editor.findings;
  const { shape } = game.position;
  const listed = (clue: Clue): VNode => {
    const first = clue.groups[0]?.[0];
    const isInConflict = verdict?.conflict_clues.includes(clue.line);
    return (
      <li key={clue.line}>
        <Button aria-pressed={editor.draft.selected?.clue.line === clue.line} onPress={() => takeUpClue(app, clue)}>
          {clue.description}
          {first && ` at ${shape.nameOf(shape.indexOf(first))}`}
          {isInConflict && <em> in the conflict</em>}
          {spare?.spare_clues.includes(clue.line) && <em> spare</em>}
        </Button>
      </li>
    );
  };
  return facts.clues.length ? (
    <ul class="clues" aria-label="The clues">
      {facts.clues.map(listed)}
    </ul>
  ) : null;
}

export function EditorNotes(): VNode {
  const app = useApp();
  const { store } = app;
  const state = usePageState();
  const { editor, settings, game, facts } = state;
  const { author, description } = game.position.shape.presentation;
  return (
    <>
      <div class="on-screen">
        {editor.draft.selected && <SelectedClue clue={editor.draft.selected.clue} />}
        <Verdict findings={editor.findings} />
        <p class="faint tool-help">{toolHelp(state)}</p>
        <Checkbox
          isOn={settings.showsTrueCandidates}
          onSwitch={(isOn) => store.act(changeSettings, { showsTrueCandidates: isOn })}
        >
          Show the true candidates, and so the solution
        </Checkbox>
        <Checkbox
          isOn={settings.showsSpareClues}
          onSwitch={(isOn) => store.act(changeSettings, { showsSpareClues: isOn })}
        >
          Show the spare clues
        </Checkbox>
        <div class="row">
          <Button onPress={() => store.act(openDetails)}>Title, author and rules</Button>
          <Button onPress={() => void showSharing(app)}>Share it</Button>
        </div>
        <ClueList />
      </div>
      <section class="rules" aria-label="Rules">
        {author && <p class="author">By {author}</p>}
        <p>{description ?? facts.sentences.join(" ")}</p>
      </section>
    </>
  );
}
