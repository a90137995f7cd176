/** Opening a puzzle from text, a file or a photo, and choosing among the puzzles of a file. */

import type { PuzzleRecord } from "ninefold";
import type { VNode } from "preact";

import { EMPTY_OPEN_DIALOG, changeDialog } from "../../state/dialogs.js";
import { startEditing } from "../../state/givens.js";
import type { OpenDialog } from "../../state/state.js";
import { setPuzzle } from "../../tasks/making.js";
import { openSource, submitOpenDialog } from "../../tasks/opening.js";
import { useApp } from "../context.js";
import { Button, Field, FileButton, withValue } from "../controls.js";
import { Frame } from "./Frame.js";

const MOST_ERRORS = 5;
const MOST_LISTED = 500;
const LISTED_CHARACTERS = 18;

function nameOf({ title, line, puzzle }: PuzzleRecord): string {
  if (title) return title;
  return puzzle.startsWith("{") ? `Line ${line}` : `Line ${line}: ${puzzle.slice(0, LISTED_CHARACTERS)}…`;
}

/** The list holds a stretch of the file around the chosen number, since a file may have thousands. */
function Choice({ dialog: { records, number } }: { readonly dialog: OpenDialog }): VNode {
  const app = useApp();
  const choose = withValue((chosen) => app.store.act(changeDialog<"open">, "open", { number: chosen }));
  const first = Math.max(0, Math.floor(Number(number) || 1) - MOST_LISTED / 2);
  const options = records.slice(first, first + MOST_LISTED).map((record, index) => {
    const place = first + index + 1;
    return (
      <option key={place} value={place}>
        {place}. {nameOf(record)}
      </option>
    );
  });
  return (
    <>
      <Field label={`Which puzzle? ${records.length} could be read`}>
        <select autofocus size={6} value={number} onChange={choose} onDblClick={() => submitOpenDialog(app)}>
          {options}
        </select>
      </Field>
      <Field label="Or its number">
        <input type="number" required min={1} max={records.length} value={number} onInput={choose} />
      </Field>
    </>
  );
}

function Refusal({ dialog: { errors, mayBeClassic, columns, source } }: { readonly dialog: OpenDialog }): VNode {
  const app = useApp();
  return (
    <div class="refusal" role="alert">
      {errors.slice(0, MOST_ERRORS).map((error, index) => (
        <p key={index}>{error}</p>
      ))}
      {errors.length > MOST_ERRORS && <p>And {errors.length - MOST_ERRORS} more.</p>}
      <div class="row">
        {mayBeClassic && (
          <Button onPress={() => openSource(app, source, { classic: true })}>Open as classic Sudoku</Button>
        )}
        {columns.map((name, index) => (
          <Button key={index} onPress={() => openSource(app, source, { column: index + 1 })}>
            Read the column {name}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function OpenPuzzle({ dialog }: { readonly dialog: OpenDialog }): VNode {
  const app = useApp();
  const { store } = app;
  const hasChoice = dialog.records.length > 0;
  const retype = withValue((text) => store.act(changeDialog<"open">, "open", { ...EMPTY_OPEN_DIALOG, text }));
  return (
    <Frame
      heading="Open a puzzle"
      buttons={<button class="primary">Open puzzle</button>}
      onSubmit={() => submitOpenDialog(app)}
      subject={dialog.errors}
    >
      {dialog.errors.length > 0 && <Refusal dialog={dialog} />}
      {hasChoice && <Choice dialog={dialog} />}
      <Field label="Paste a link, a line, a grid, pencil marks or a screenshot">
        <textarea
          autofocus={!hasChoice}
          rows={6}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={dialog.text}
          onInput={retype}
        />
      </Field>
      <div class="pair">
        <FileButton accept="image/*" capture="environment" onFile={(file) => openSource(app, file)}>
          Take a photo
        </FileButton>
        <FileButton onFile={(file) => openSource(app, file)}>Choose a file</FileButton>
        <Button onPress={() => setPuzzle(app)}>Type or draw one</Button>
        <Button onPress={() => store.act(startEditing)}>Edit the current puzzle</Button>
      </div>
    </Frame>
  );
}
