/**
 * What follows the cursor: its row and column, the lit digit, and the outline of the selection. Each is one path, since
 * a browser would be slow to restyle a hundred cells at every key.
 */

import type { VNode } from "preact";

import { hasMark } from "../model/marks.js";
import { digitIn } from "../model/position.js";
import type { Shape } from "../model/shape.js";
import { litDigit, seenMarks, seenSquare } from "../state/seen.js";
import { usePageState } from "./context.js";

/** The square of a cell in which its marks stand, in shares of the cell. */
export interface MarkRoom {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

const rectangle = (left: number, top: number, width: number, height: number): string =>
  `M${left} ${top}h${width}v${height}h${-width}z`;

function cellOutline(shape: Shape, cell: number): string {
  const { row, column } = shape.cellAt(cell);
  return rectangle(column - 1, row - 1, 1, 1);
}

function markOutline(shape: Shape, room: MarkRoom, cell: number, digit: number): string {
  const { row, column } = shape.cellAt(cell);
  const width = room.side / shape.markColumns;
  const height = room.side / shape.markRows;
  const across = (digit - 1) % shape.markColumns;
  const down = Math.floor((digit - 1) / shape.markColumns);
  return rectangle(column - 1 + room.left + across * width, row - 1 + room.top + down * height, width, height);
}

export function Highlights({ room }: { readonly room: MarkRoom }): VNode {
  const state = usePageState();
  const {
    game: { position },
    facts,
    selection,
  } = state;
  const { shape } = position;
  const { row, column } = shape.cellAt(selection.cursor);
  const crosshair =
    selection.cells.length === 1 ? rectangle(0, row - 1, shape.side, 1) + rectangle(column - 1, 0, 1, shape.side) : "";
  const digit = litDigit(state);
  const searched = digit ? shape.cells : [];
  const filled = searched.filter((cell) => digitIn(seenSquare(position, facts, cell)) === digit);
  // Beside centre marks no mark has a fixed place, so such a cell lights its own.
  const marked = searched.filter((cell) => {
    const { corner, centre } = seenMarks(state, cell);
    return centre === 0 && hasMark(corner, digit);
  });
  return (
    <svg class="highlights" viewBox={`0 0 ${shape.side} ${shape.side}`} aria-hidden="true">
      <path class="crosshair" d={crosshair} />
      <path class="lit-digits" d={filled.map((cell) => cellOutline(shape, cell)).join("")} />
      <path class="lit-marks" d={marked.map((cell) => markOutline(shape, room, cell, digit)).join("")} />
    </svg>
  );
}

export function SelectionOutline(): VNode {
  const { game, selection } = usePageState();
  const { shape } = game.position;
  return (
    <svg class="selection" viewBox={`0 0 ${shape.side} ${shape.side}`} aria-hidden="true">
      <path d={selection.cells.map((cell) => cellOutline(shape, cell)).join("")} />
      <path class="cursor" d={cellOutline(shape, selection.cursor)} />
    </svg>
  );
}
