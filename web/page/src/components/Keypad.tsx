/** The digit buttons, and the buttons that play and the editor share. */

import type { ComponentChildren, VNode } from "preact";

import { canRedo, canUndo } from "../model/history.js";
import { hasDraftWork, takeBack } from "../state/clues.js";
import { redo } from "../state/game.js";
import { cycleZoom } from "../state/selection.js";
import { useApp, usePageState } from "./context.js";
import { Button } from "./controls.js";

/** No more keys stand in a row of a phone's keypad, unless they are an editor's figures. */
const LONGEST_ROW = 9;

/** Its height goes by the grid and not by its keys, so that nothing moves when they change. */
export function Keypad({
  keyCount,
  children,
}: {
  readonly keyCount: number;
  readonly children: ComponentChildren;
}): VNode {
  const { side, markRows } = usePageState().game.position.shape;
  const rows = Math.ceil(side / LONGEST_ROW);
  const style = {
    "--rows": rows,
    "--columns": Math.ceil(keyCount / rows),
    "--tall-rows": markRows,
    "--tall-columns": Math.ceil(keyCount / markRows),
  };
  return (
    <div class="keypad" role="group" aria-label="Digits" style={style}>
      {children}
    </div>
  );
}

export function HistoryButtons(): VNode {
  const { store } = useApp();
  const state = usePageState();
  const { history } = state.game;
  return (
    <>
      <Button
        isRepeatable
        isAvailable={canUndo(history) || hasDraftWork(state)}
        aria-keyshortcuts="Control+Z"
        onPress={() => store.act(takeBack)}
      >
        Undo
      </Button>
      <Button isRepeatable isAvailable={canRedo(history)} aria-keyshortcuts="Control+Y" onPress={() => store.act(redo)}>
        Redo
      </Button>
    </>
  );
}

export function ZoomButton(): VNode {
  const { store } = useApp();
  const { zoom } = usePageState();
  return (
    <Button aria-pressed={zoom > 1} aria-keyshortcuts="Z" onPress={() => store.act(cycleZoom)}>
      Zoom
    </Button>
  );
}
