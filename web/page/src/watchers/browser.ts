/** Connects the state to the browser: time, other tabs, the address, the clipboard and the keys. */

import type { App } from "../app.js";
import { onKey } from "../input/keyboard.js";
import { changeDialog, dialogOf } from "../state/dialogs.js";
import { isClockRunning, tick } from "../state/game.js";
import { endFlash, flash } from "../state/messages.js";
import { idInKey } from "../stored/games.js";
import { refreshRow } from "../tasks/library.js";
import { followLink, openTransfer } from "../tasks/opening.js";
import { leaveDeletedGame } from "../tasks/starting.js";

const SECOND_MS = 1000;
const TICK_MS = 500;
/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_MS = 5000;
const FLASH_MS = 4000;

export const frameShown = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

function watchTime({ store, keeper }: App): void {
  store.watch(isClockRunning, (isRunning) => {
    if (!isRunning) return undefined;
    let lastTick = performance.now();
    const timer = setInterval(() => {
      const passed = performance.now() - lastTick;
      lastTick += passed;
      if (!document.hidden && passed < LONGEST_TICK_MS) store.act(tick, passed / SECOND_MS);
    }, TICK_MS);
    return () => clearInterval(timer);
  });
  store.watch(
    (state) => state.flash,
    (shown) => {
      if (shown) setTimeout(() => store.act(endFlash, shown), FLASH_MS);
    },
  );
  document.addEventListener("visibilitychange", () => keeper.flush());
  addEventListener("pagehide", () => keeper.flush());
}

function watchStorage(app: App): void {
  const { store, games, keeper } = app;
  const isDeleted = (): boolean => store.state.game.id !== "" && games.text(store.state.game.id) === undefined;
  addEventListener("storage", ({ key }) => {
    keeper.receive(key);
    const id = key === null ? undefined : idInKey(key);
    if (id !== undefined) refreshRow(app, id);
    if (!isDeleted() || dialogOf(store.state, "games")) return;
    leaveDeletedGame(app);
    store.act(flash, "The game that was open here was deleted in another tab.");
  });
  // A deleted game stays on the board while its row can still bring it back.
  store.watch(
    (state) => dialogOf(state, "games") !== undefined,
    (isListOpen) => {
      if (isListOpen)
        void navigator.storage
          ?.persisted()
          .then((isPersistent) => store.act(changeDialog<"games">, "games", { isPersistent }));
      else if (isDeleted()) leaveDeletedGame(app);
    },
  );
  // Some browsers ask the player, so the page waits until there is a move to keep.
  store.watch(
    ({ game }) => game.revision > 0,
    (hasMoves) => {
      if (hasMoves) void navigator.storage?.persist();
    },
  );
}

function watchInput(app: App): void {
  const take = (event: Event, transfer: DataTransfer | null): void => {
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    // Stray text must not take the place of a dialog in which the player has typed or corrected something.
    const holdsWork = ["details", "picture", "question"].includes(app.store.state.dialog?.kind ?? "");
    if (openTransfer(app, transfer, isInField || holdsWork)) event.preventDefault();
  };
  addEventListener("keydown", (event) => onKey(app, event));
  addEventListener("hashchange", () => followLink(app));
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}

export function watchBrowser(app: App): void {
  watchTime(app);
  watchStorage(app);
  watchInput(app);
  app.store.watch(
    ({ game }) => game.position.title,
    (title) => {
      document.title = title ? `${title} · ninefold` : "ninefold";
    },
  );
}
