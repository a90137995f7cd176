/** The buttons for setting a puzzle. Its tools come from the rules' descriptors. */

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { CLASSIC } from "../model/shape.js";
import {
  GIVENS_TOOL,
  SELECT_TOOL,
  isDrawing,
  kindInHand,
  setNumbers,
  startNextGroup,
  takesGroups,
  takesNumbers,
  typeFigure,
} from "../state/clues.js";
import { typeGiven } from "../state/givens.js";
import { select } from "../state/selection.js";
import { addDraft, eraseInEditor, finishSetting, takeUpTool } from "../tasks/editing.js";
import { useApp, usePageState } from "./context.js";
import { Button, OptionGroups, withValue } from "./controls.js";
import { HistoryButtons, Keypad, ZoomButton } from "./Keypad.js";

/** A clue's number may have any figure, whatever the size of the grid. */
const FIGURE_KEYS = [
  ...[...CLASSIC.digits, 0].map((digit) => ({ face: String(digit), figure: String(digit), label: String(digit) })),
  { face: ",", figure: " ", label: "Next number" },
  { face: "−", figure: "-", label: "Minus" },
];

function FigureKeys(): VNode {
  const { store } = useApp();
  const keys = FIGURE_KEYS.map(({ face, figure, label }) => (
    <Button key={face} isRepeatable aria-label={label} onPress={() => store.act(typeFigure, figure)}>
      {face}
    </Button>
  ));
  return <Keypad keyCount={keys.length}>{keys}</Keypad>;
}

function GivenKeys(): VNode {
  const { store } = useApp();
  const { game, selection } = usePageState();
  const { shape } = game.position;
  // A digit can follow itself only at the start of a row. Anywhere else, that is a double click.
  const startsRow = shape.cellAt(selection.cursor).column === 1;
  const keys = shape.digits.map((digit) => (
    <Button key={digit} isRepeatable={startsRow} onPress={() => store.act(typeGiven, digit)}>
      {shape.symbolOf(digit)}
    </Button>
  ));
  return <Keypad keyCount={keys.length}>{keys}</Keypad>;
}

function ToolList(): VNode {
  const app = useApp();
  const { store } = app;
  const { catalogue, editor } = usePageState();
  const kinds = useMemo(() => {
    const items = catalogue.rules.map(({ id, editor }) => ({ group: editor.section, value: id, name: editor.name }));
    return <OptionGroups items={items} />;
  }, [catalogue]);
  const returnToBoard = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    store.act(select, store.state.selection.cursor);
  };
  return (
    <select
      aria-label="What to add"
      aria-keyshortcuts="K"
      value={editor.tool}
      onChange={withValue((tool) => takeUpTool(app, tool))}
      onKeyDown={returnToBoard}
    >
      <option value={GIVENS_TOOL}>Givens</option>
      <option value={SELECT_TOOL}>Select a clue</option>
      {kinds}
    </select>
  );
}

function NumbersField(): VNode {
  const app = useApp();
  const state = usePageState();
  const kind = kindInHand(state);
  const addOnEnter = ({ key }: KeyboardEvent): void => {
    if (key === "Enter") void addDraft(app);
  };
  return (
    <input
      aria-label="The clue's numbers"
      placeholder={kind?.editor.numbers ?? ""}
      disabled={!takesNumbers(kind)}
      // The page has a keypad of its own, which a phone's would cover.
      inputMode="none"
      autocomplete="off"
      value={state.editor.draft.numbers}
      onInput={withValue((numbers) => app.store.act(setNumbers, numbers))}
      onKeyDown={addOnEnter}
    />
  );
}

export function EditorControls(): VNode {
  const app = useApp();
  const { store } = app;
  const state = usePageState();
  const kind = kindInHand(state);
  const isForClues = isDrawing(state);
  return (
    <section class="controls" aria-label="Set a puzzle">
      {isForClues ? <FigureKeys /> : <GivenKeys />}
      <div class="tools">
        {isForClues ? (
          <Button aria-keyshortcuts="/" isAvailable={takesGroups(kind)} onPress={() => store.act(startNextGroup)}>
            Next group
          </Button>
        ) : (
          <Button isRepeatable onPress={() => store.act(typeGiven, 0)}>
            Blank
          </Button>
        )}
        <Button isRepeatable={!isForClues} aria-keyshortcuts="Delete" onPress={() => eraseInEditor(app)}>
          Erase
        </Button>
        <HistoryButtons />
        <ZoomButton />
      </div>
      <div class="tools">
        <ToolList />
        <NumbersField />
        <Button
          class={isForClues ? "primary" : ""}
          aria-keyshortcuts="Enter"
          isAvailable={kind !== undefined}
          onPress={() => void addDraft(app)}
        >
          {state.editor.draft.selected ? "Change" : "Add"}
        </Button>
        <Button class={isForClues ? "" : "primary"} onPress={() => void finishSetting(app)}>
          Play
        </Button>
      </div>
    </section>
  );
}
