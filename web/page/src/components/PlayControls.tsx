/** The buttons for playing. None of them ever moves. */

import type { VNode } from "preact";

import { hasMark } from "../model/marks.js";
import { COLORS } from "../model/position.js";
import { toggleAutomatic } from "../state/game.js";
import { walkthroughOf } from "../state/panel.js";
import { digitCounts, seenMarks } from "../state/seen.js";
import { toggleMode } from "../state/selection.js";
import type { Mode } from "../state/state.js";
import { erase, pressDigit } from "../state/writing.js";
import { checkWork, onwardLabel, takeHint } from "../tasks/hints.js";
import { useApp, usePageState } from "./context.js";
import { Button } from "./controls.js";
import { HistoryButtons, Keypad, ZoomButton } from "./Keypad.js";

function DigitKeys(): VNode {
  const { store } = useApp();
  const state = usePageState();
  const { game, facts, keypad, settings, selection } = state;
  const { shape } = game.position;
  const counts = digitCounts(game.position, facts);
  const { corner, centre } = seenMarks(state, selection.cursor);
  const isColoring = keypad.mode === "color";
  const key = (digit: number): VNode => {
    const left = Math.max(0, shape.side - (counts[digit] ?? 0));
    const showsCount = settings.showsCounts && !isColoring && !game.isPaused;
    return (
      <Button
        key={digit}
        aria-label={isColoring ? `${shape.symbolOf(digit)} ${COLORS[digit] ?? ""}` : shape.symbolOf(digit)}
        aria-pressed={settings.isDigitFirst ? keypad.armed === digit : undefined}
        title={showsCount ? `${left} left` : undefined}
        data-mode={keypad.mode}
        data-left={showsCount ? left : undefined}
        data-color={isColoring && digit < COLORS.length ? digit : undefined}
        // A large grid has little room to show the marks of the selected cell.
        data-marked={(shape.side > 9 && !game.isPaused && hasMark(corner | centre, digit)) || undefined}
        onPress={() => store.act(pressDigit, digit)}
      >
        {shape.symbolOf(digit)}
      </Button>
    );
  };
  return <Keypad keyCount={shape.side}>{shape.digits.map(key)}</Keypad>;
}

function ModeButton({
  mode,
  shortcut,
  children,
}: {
  readonly mode: Mode;
  readonly shortcut: string;
  readonly children: string;
}): VNode {
  const { store } = useApp();
  const { keypad } = usePageState();
  return (
    <Button
      aria-pressed={keypad.mode === mode}
      aria-keyshortcuts={shortcut}
      onPress={() => store.act(toggleMode, mode)}
    >
      {children}
    </Button>
  );
}

export function PlayControls(): VNode {
  const app = useApp();
  const { store } = app;
  const state = usePageState();
  const { position, drill, isPaused } = state.game;
  const walkthrough = walkthroughOf(state);
  const isAtEnd = walkthrough !== undefined && walkthrough.at + 1 === walkthrough.screens.length;
  return (
    <section class="controls" aria-label="Play">
      <DigitKeys />
      <div class="tools">
        <ModeButton mode="corner" shortcut="P">
          Pencil
        </ModeButton>
        <ModeButton mode="centre" shortcut="M">
          Centre
        </ModeButton>
        <ModeButton mode="color" shortcut="O">
          Colour
        </ModeButton>
        <Button aria-keyshortcuts="Delete" onPress={() => store.act(erase)}>
          Erase
        </Button>
        <HistoryButtons />
      </div>
      <div class="tools">
        <Button
          aria-label="Auto candidates"
          aria-pressed={position.isAutomatic}
          aria-keyshortcuts="A"
          onPress={() => store.act(toggleAutomatic)}
        >
          Auto
        </Button>
        <ZoomButton />
        <Button
          aria-label={drill ? "Check my answer" : "Check my work"}
          aria-keyshortcuts="C"
          isAvailable={!isPaused}
          onPress={() => checkWork(app)}
        >
          Check
        </Button>
        <Button
          class="primary onward"
          aria-keyshortcuts="H"
          isRepeatable
          isAvailable={!isPaused && !isAtEnd}
          onPress={() => takeHint(app)}
        >
          {onwardLabel(state)}
        </Button>
      </div>
    </section>
  );
}
