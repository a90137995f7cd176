/** The place for words, between the board and the keypad. It keeps its size whatever it holds, and scrolls. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { shownIn, toggleLargeWords } from "../state/panel.js";
import { useApp, usePageState } from "./context.js";
import { Button } from "./controls.js";
import { EditorNotes } from "./EditorNotes.js";
import { Messages } from "./Messages.js";
import { Panel } from "./Panel.js";
import { PlayNotes } from "./PlayNotes.js";

export function Words(): VNode {
  const { store } = useApp();
  const state = usePageState();
  const { game, panel, dialog, notice, task, areWordsLarge, editor } = state;
  const shown = shownIn(state);
  const scroller = useRef<HTMLDivElement>(null);
  // Whatever is new stands at the top.
  useLayoutEffect(
    () => scroller.current?.scrollTo(0, 0),
    [panel, shown?.screen, notice, task === null, game.id, editor.tool],
  );
  const notes = game.position.isSetup ? <EditorNotes /> : <PlayNotes />;
  return (
    <div class="words" data-large={areWordsLarge || undefined} data-paused={game.isPaused || undefined}>
      <div ref={scroller} class="scroller" role="region" aria-label="Rules and explanations" tabIndex={0}>
        {!dialog && <Messages />}
        {shown ? <Panel shown={shown} /> : notes}
      </div>
      <Button
        class="quiet enlarge"
        aria-label="More room for the words"
        aria-pressed={areWordsLarge}
        onPress={() => store.act(toggleLargeWords)}
      />
    </div>
  );
}
