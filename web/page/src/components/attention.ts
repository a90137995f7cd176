/** Keeps what matters on the board in view, and the focus on it. */

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

import type { Shape } from "../model/shape.js";
import { cellsInPanel } from "../state/panel.js";
import { useApp, usePageState } from "./context.js";

type ElementRef = RefObject<HTMLElement | null>;

const cellIn = (grid: ElementRef, cell: number): HTMLElement | undefined =>
  grid.current?.querySelectorAll<HTMLElement>("[role=gridcell]")[cell];

/** Scrolls a zoomed board so that some cells are in the middle. */
function centreOn(frame: HTMLElement, grid: HTMLElement, shape: Shape, cells: readonly number[]): void {
  const { top, left, rows, columns } = shape.boundsOf(cells);
  const view = frame.getBoundingClientRect();
  const box = grid.getBoundingClientRect();
  const cellSide = box.width / shape.side;
  const x = box.left + cellSide * (left - 1 + columns / 2);
  const y = box.top + cellSide * (top - 1 + rows / 2);
  frame.scrollBy(x - view.left - frame.clientWidth / 2, y - view.top - frame.clientHeight / 2);
}

/** A zoomed board scrolls to the cursor, and to the cells of which the panel speaks. */
export function useScrolling(frame: ElementRef, grid: ElementRef): void {
  const state = usePageState();
  const { selection, zoom, game } = state;
  const spokenOf = cellsInPanel(state);
  useLayoutEffect(() => {
    const cells = spokenOf.length > 0 ? spokenOf : [selection.cursor];
    if (zoom > 1 && frame.current && grid.current) centreOn(frame.current, grid.current, game.position.shape, cells);
  }, [zoom, spokenOf.join()]);
  useLayoutEffect(() => {
    if (zoom > 1) cellIn(grid, selection.cursor)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [selection]);
}

/** The focus follows the cursor. It also goes there if its control is gone, or a keyboard user would be lost. */
export function useFocus(grid: ElementRef): void {
  const { store } = useApp();
  const { selection, dialog } = usePageState();
  // An effect can run a key late, so it asks the store. Focusing an earlier cell would move the cursor back.
  const focusCursor = (): void => cellIn(grid, store.state.selection.cursor)?.focus({ preventScroll: true });
  useEffect(() => {
    const hasFocus = grid.current?.contains(document.activeElement);
    if (!dialog && (selection.takesFocus || hasFocus)) focusCursor();
  }, [selection]);
  useEffect(() => {
    if (!dialog && document.activeElement === document.body) focusCursor();
  });
}
