/** The bar at the top: the puzzle's name and progress, the clock, and the menu. */

import type { VNode } from "preact";

import { clockText } from "../model/game.js";
import { openDialog } from "../state/dialogs.js";
import { togglePause } from "../state/game.js";
import { emptyCount } from "../state/seen.js";
import type { State } from "../state/state.js";
import { useApp, usePageState } from "./context.js";
import { Button } from "./controls.js";
import { MenuButtons } from "./MenuButtons.js";

function progressOf({ game: { position }, facts }: State): string {
  if (position.isSetup) return `${position.squares.filter(({ given }) => given).length} given`;
  return `${emptyCount(position, facts)} to go`;
}

export function Header(): VNode {
  const { store } = useApp();
  const state = usePageState();
  const { game, badge, settings } = state;
  const { title, isSetup } = game.position;
  return (
    <header>
      <span class="brand">
        <svg viewBox="0 0 11 11" aria-hidden="true">
          <path stroke="currentColor" stroke-width="3" stroke-dasharray="3 1" d="M0 1.5h11M0 5.5h11M0 9.5h11" />
        </svg>
        ninefold
      </span>
      <div class="caption">
        <h1 title={title}>{title || (isSetup ? "Setting a puzzle" : "Sudoku")}</h1>
        <p>
          {game.id !== "" && <span class="progress">{progressOf(state)}</span>}
          {badge && !game.drill && <span class="level">{badge}</span>}
        </p>
      </div>
      {!isSetup && (
        <Button class="timer" aria-pressed={game.isPaused} aria-keyshortcuts="T" onPress={() => store.act(togglePause)}>
          <span class="unseen">Pause </span>
          {settings.showsTimer && clockText(game.seconds)}
        </Button>
      )}
      <nav aria-label="Puzzle">
        <div class="menu-bar">
          <MenuButtons />
        </div>
        <Button class="menu-button" aria-haspopup="dialog" onPress={() => store.act(openDialog, { kind: "menu" })}>
          Menu
        </Button>
      </nav>
    </header>
  );
}
