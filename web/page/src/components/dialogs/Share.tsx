/** The links to a puzzle and to a position. */

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import { startingPosition } from "../../model/game.js";
import { encode } from "../../model/link.js";
import type { Position } from "../../model/position.js";
import { positionText, puzzleText } from "../../model/records.js";
import { dismissNotice, notify } from "../../state/messages.js";
import type { ShareDialog } from "../../state/state.js";
import { useApp, usePageState } from "../context.js";
import { Button, Field } from "../controls.js";
import { Frame } from "./Frame.js";

const linkTo = (position: Position): string => Object.assign(new URL(location.href), { hash: encode(position) }).href;

function Copyable({ label, text }: { readonly label: string; readonly text: string }): VNode {
  const { store } = useApp();
  const input = useRef<HTMLInputElement>(null);
  const tell = (words: string): void => store.act((state) => notify(dismissNotice(state), words));
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      tell("Copied.");
    } catch {
      tell("It is selected: copy it by hand.");
    }
  };
  return (
    <div class="copyable">
      <Field label={label}>
        <input ref={input} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </Field>
      <Button aria-label={`Copy: ${label}`} isAvailable={text !== ""} onPress={() => void copy()}>
        Copy
      </Button>
    </div>
  );
}

export function Share({ dialog }: { readonly dialog: ShareDialog }): VNode {
  const { game, editor } = usePageState();
  const { position } = game;
  const start = startingPosition(game);
  const hasRemovals = start.isAutomatic && start.squares.some(({ erased }) => erased);
  const puzzle = { ...start, isSetup: false, isAutomatic: hasRemovals };
  const text = hasRemovals ? positionText(puzzle) : puzzleText(puzzle);
  const isUnproven = position.isSetup && editor.findings.verdict?.status !== "one";
  return (
    <Frame heading="Share">
      {isUnproven && <p class="refusal">This puzzle is not known to have exactly one solution.</p>}
      <Copyable label="The puzzle, to play here" text={linkTo(puzzle)} />
      {!position.isSetup && (
        <Copyable label="Your position, with its digits, marks and colours" text={linkTo(position)} />
      )}
      <Copyable label="The puzzle, to play in SudokuPad" text={dialog.padLink} />
      {!position.shape.hasFog && <Copyable label="The puzzle as text, for other programs" text={text} />}
      {location.protocol === "file:" && (
        <p class="faint">This page is a file on your device. Others can paste its links into Open in their own copy.</p>
      )}
    </Frame>
  );
}
