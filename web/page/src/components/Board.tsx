/** The board: the cells, the clues drawn round them, and any picture that an explanation lays on it. */

import type { CSSProperties, VNode } from "preact";
import { useCallback, useEffect, useMemo, useRef } from "preact/hooks";

import { Gestures } from "../input/gestures.js";
import { hasFullMarks } from "../model/position.js";
import type { Shape } from "../model/shape.js";
import { togglePause } from "../state/game.js";
import { lights } from "../state/lighting.js";
import { HINT_STAGES, shownIn } from "../state/panel.js";
import { litDigit, seenCell, seenPosition } from "../state/seen.js";
import { select } from "../state/selection.js";
import type { State } from "../state/state.js";
import { useFocus, useScrolling } from "./attention.js";
import { Cell } from "./Cell.js";
import { useApp, usePageState } from "./context.js";
import { Button, Picture } from "./controls.js";
import { Highlights, SelectionOutline, type MarkRoom } from "./Highlights.js";

const USUAL_ROOM: MarkRoom = { left: 0.05, top: 0.05, side: 0.9 };
/** The marks keep clear of a cage's outline and its sum. */
const ROOM_IN_CAGES: MarkRoom = { left: 0.15, top: 0.22, side: 0.7 };

/** What the style sheets need to know of a grid. */
export function measuresOf(shape: Shape, room = USUAL_ROOM): CSSProperties {
  const { side, boxWidth, boxHeight, markColumns, markRows } = shape;
  return {
    "--side": side,
    "--box-width": boxWidth,
    "--box-height": boxHeight,
    "--symbol-width": shape.symbolOf(side).length,
    "--mark-columns": markColumns,
    "--mark-rows": markRows,
    "--room-left": room.left,
    "--room-top": room.top,
    "--room-side": room.side,
  };
}

function Rows(): VNode {
  const { store } = useApp();
  const state = usePageState();
  const { game, selection, editor } = state;
  const { shape } = game.position;
  const selected = new Set(selection.cells);
  const lit = lights(state);
  const picked = editor.draft.groups.flat();
  const digit = litDigit(state);
  // A screen reader moves the focus by itself.
  const onFocus = useCallback(
    (cell: number) => {
      if (cell !== store.state.selection.cursor) store.act(select, cell);
    },
    [store],
  );
  const cellAt = (row: number, column: number): VNode => {
    const cell = shape.indexOf({ row, column });
    const seen = seenCell(state, cell);
    return (
      <Cell
        {...seen}
        key={column}
        litDigit={seen.centre ? digit : 0}
        isCursor={cell === selection.cursor}
        isSelected={selected.has(cell)}
        light={lit.get(cell)}
        order={picked.indexOf(cell) + 1}
        onFocus={onFocus}
      />
    );
  };
  return (
    <>
      {shape.digits.map((row) => (
        <div key={row} role="row">
          {shape.digits.map((column) => cellAt(row, column))}
        </div>
      ))}
    </>
  );
}

/** The numbers of the rows and the columns, by which explanations name cells. */
function Labels({ shape }: { readonly shape: Shape }): VNode {
  const numbers = (kind: string): VNode => (
    <div class={kind} aria-hidden="true">
      {shape.digits.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </div>
  );
  return (
    <>
      {numbers("row-labels")}
      {numbers("column-labels")}
    </>
  );
}

/** The first stages of a hint have no candidates, so a few marks by hand stay on their picture. */
function keepsOwnMarks(state: State): boolean {
  const { panel } = state;
  return panel?.kind === "hint" && panel.at < HINT_STAGES.length - 1 && !hasFullMarks(seenPosition(state));
}

function ResumeButton(): VNode {
  const { store } = useApp();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <Button ref={button} class="primary resume" onPress={() => store.act(togglePause)}>
      Paused. Resume
    </Button>
  );
}

export function Board(): VNode {
  const app = useApp();
  const state = usePageState();
  const { game, facts, zoom, flash, panel } = state;
  const { shape } = game.position;
  const frame = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const gestures = useMemo(() => new Gestures(app), [app]);
  const screen = shownIn(state)?.screen;
  const room = facts.hasCages ? ROOM_IN_CAGES : USUAL_ROOM;
  useScrolling(frame, grid);
  useFocus(grid);
  return (
    <div class="stage" data-paused={game.isPaused || undefined}>
      <div ref={frame} class="frame" data-zoomed={zoom > 1 || undefined}>
        <div class="sheet" style={{ ...measuresOf(shape, room), "--zoom": zoom, "--ring": facts.ring }}>
          <div
            class="layers"
            data-drawn={!shape.isBare || undefined}
            data-covered={screen && (keepsOwnMarks(state) ? "digits" : "all")}
          >
            <Picture kind="underlay" svg={facts.overlay} />
            <Highlights room={room} />
            {screen && <Picture kind="figure" svg={screen.board} />}
            <div
              ref={grid}
              class="board"
              role="grid"
              aria-label="Sudoku board"
              aria-multiselectable
              aria-busy={game.id === ""}
              // The browser would move the focus later, and so undo a selection of several cells.
              onMouseDown={(event) => event.preventDefault()}
              {...gestures}
            >
              <Rows />
            </div>
            {facts.overlay ? (
              <Picture kind="overlay" svg={facts.overlay} />
            ) : (
              shape.rules.length === 0 && <div class="boxes" />
            )}
            <SelectionOutline />
            {panel && <Labels shape={shape} />}
          </div>
        </div>
      </div>
      {game.isPaused && <ResumeButton />}
      {flash && (
        <p class="flash" aria-hidden="true">
          {flash.text}
        </p>
      )}
    </div>
  );
}
