/** Selecting cells by mouse and by touch: a tap, a drag, or a tap with Shift or Ctrl to add one. */

import { indexOfCell } from "./board.js";
import { isDrawing } from "./clue-controls.js";
import { pick } from "./clue-editor.js";
import { byId } from "./dom.js";
import { select, write } from "./editing.js";
import { isZoomed } from "./rules.js";
import { selection } from "./selection.js";
import { game } from "./store.js";

let isDragging = false;

export function preparePointer(): void {
  const board = byId("board");
  board.onpointerdown = (event) => {
    const index = indexOfCell(event.target);
    if (index < 0 || event.button !== 0) return;
    // The browser would move the focus later, and so undo a selection of several.
    event.preventDefault();
    isDragging = true;
    select(index, !isDrawing() && (event.shiftKey || event.ctrlKey || event.metaKey));
    if (isDrawing()) pick(index);
  };
  board.onmousedown = (event) => event.preventDefault();
  board.onpointermove = ({ clientX, clientY }) => {
    const target = isDragging && !isZoomed() ? document.elementFromPoint(clientX, clientY) : null;
    const index = indexOfCell(target);
    if (!target || index < 0 || index === selection.cursor) return;
    // Only well inside a cell, so that a shaky tap or a diagonal takes no neighbour.
    const { x, y, width } = target.getBoundingClientRect();
    if (Math.hypot(clientX - x - width / 2, clientY - y - width / 2) >= 0.45 * width) return;
    if (isDrawing()) [selection.cursor, index].forEach((cell) => pick(cell, true));
    select(index, !isDrawing());
  };
  addEventListener("pointerup", () => {
    if (isDragging && selection.armed && !game().isSetup) write(selection.armed);
    isDragging = false;
  });
  addEventListener("pointercancel", () => (isDragging = false));
  // A screen reader moves the focus by itself.
  board.addEventListener("focusin", ({ target }) => {
    const index = indexOfCell(target);
    if (index >= 0 && index !== selection.cursor) select(index);
  });
}
