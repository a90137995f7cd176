/** Choosing cells by mouse and by touch: a tap, a drag, or a tap with Shift or Ctrl to add one. */

import type { App } from "../app.js";
import { dragTo, isDrawing, pick, startsAnotherClue, withDraft } from "../state/clues.js";
import { select } from "../state/selection.js";
import type { Draft } from "../state/state.js";
import { writeArmed } from "../state/writing.js";
import { addDraft, finishPicking } from "../tasks/editing.js";

/** A second tap on a cell within this time is a double click, which must not undo the first. */
const DOUBLE_TAP_MS = 300;
/**
 * A drag takes a cell only within this share of its side from its middle, so that a shaky tap or a diagonal takes no
 * neighbour.
 */
const REACH = 0.45;

interface Hit {
  readonly cell: number;
  readonly isWellInside: boolean;
}

interface Press {
  readonly cell: number;
  /** It may turn out to pan the zoomed board, so it chooses its cell only when it ends. */
  readonly mayPan: boolean;
  /** The clue that was being drawn, if it is to be added as soon as this press becomes a drag. */
  finished?: Draft;
}

/** Follows one board's pointer from its press to its release. */
export class Gestures {
  readonly #app: App;
  #press?: Press;
  #lastTap = { cell: -1, time: 0 };

  constructor(app: App) {
    this.#app = app;
  }

  readonly onPointerDown = (event: PointerEvent): void => {
    const hit = this.#hit(event);
    if (!hit || event.button !== 0 || !event.isPrimary) return;
    if (hit.cell === this.#lastTap.cell && event.timeStamp - this.#lastTap.time < DOUBLE_TAP_MS) return;
    const { state } = this.#app.store;
    const mayPan = event.pointerType === "touch" && state.zoom > 1;
    this.#press = {
      cell: hit.cell,
      mayPan,
      finished: startsAnotherClue(state, hit.cell) ? state.editor.draft : undefined,
    };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (!mayPan) this.#choose(hit.cell, event);
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const { store } = this.#app;
    const press = this.#press;
    const hit = press && !press.mayPan ? this.#hit(event) : undefined;
    if (!press || !hit?.isWellInside || hit.cell === store.state.selection.cursor) return;
    if (!isDrawing(store.state)) return store.act(select, hit.cell, true);
    if (press.finished) {
      store.act(withDraft, press.finished);
      void addDraft(this.#app);
      press.finished = undefined;
    }
    store.act(dragTo, hit.cell);
  };

  readonly onPointerUp = (event: PointerEvent): void => {
    const { store } = this.#app;
    const press = this.#press;
    this.#press = undefined;
    if (!press) return;
    if (press.mayPan) this.#choose(press.cell, event);
    const isTap = press.cell === store.state.selection.cursor;
    this.#lastTap = { cell: isTap ? press.cell : -1, time: event.timeStamp };
    if (isDrawing(store.state)) finishPicking(this.#app);
    else if (!store.state.game.position.isSetup) store.act(writeArmed);
  };

  /** The browser has taken the touch over, to pan or to zoom. */
  readonly onPointerCancel = (): void => {
    this.#press = undefined;
  };

  #choose(cell: number, { shiftKey, ctrlKey, metaKey }: PointerEvent): void {
    const { store } = this.#app;
    if (isDrawing(store.state)) store.act((state) => pick(select(state, cell), cell));
    else store.act(select, cell, shiftKey || ctrlKey || metaKey);
  }

  #hit({ currentTarget, clientX, clientY }: PointerEvent): Hit | undefined {
    const { side } = this.#app.store.state.game.position.shape;
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const across = (side * (clientX - left)) / width;
    const down = (side * (clientY - top)) / height;
    if (Math.min(across, down) < 0 || Math.max(across, down) >= side) return undefined;
    const fromMiddle = Math.hypot((across % 1) - 0.5, (down % 1) - 0.5);
    return { cell: side * Math.floor(down) + Math.floor(across), isWellInside: fromMiddle < REACH };
  }
}
