/** Puts the parts together, and opens the first game. */

import { render } from "preact";

import type { App } from "./app.js";
import { AppContext } from "./components/context.js";
import { Page } from "./components/Page.js";
import { engineMaker } from "./engine/client.js";
import { registerOffline } from "./engine/offline.js";
import { initialState } from "./state/initial.js";
import { notify } from "./state/messages.js";
import { Store } from "./store.js";
import { StoredGames } from "./stored/games.js";
import { Keeper } from "./stored/keeper.js";
import { loadSettings } from "./stored/settings.js";
import { Shelf } from "./stored/shelf.js";
import { recallGameId, recallTab, rememberTab } from "./stored/tab.js";
import { followLink } from "./tasks/opening.js";
import { Queue } from "./tasks/queue.js";
import { Runner } from "./tasks/runner.js";
import { openEasyGame, openLastGame } from "./tasks/starting.js";
import { watchPuzzle } from "./watchers/analysis.js";
import { watchBoard } from "./watchers/board.js";
import { frameShown, watchBrowser } from "./watchers/browser.js";
import { watchDialogs } from "./watchers/dialogs.js";

function makeApp(): App {
  const newEngine = engineMaker();
  const shelf = new Shelf(
    () => localStorage,
    (trouble) => store.act(notify, trouble),
  );
  const store = new Store(initialState(loadSettings(shelf)));
  const games = new StoredGames(shelf);
  const keeper = new Keeper(store, shelf, games);
  const app = { store, games, keeper, quick: newEngine(), runner: new Runner(store, newEngine()), edits: new Queue() };
  watchBoard(app, frameShown);
  watchPuzzle(app, newEngine());
  watchDialogs(app);
  watchBrowser(app);
  return app;
}

async function openFirstGame(app: App): Promise<void> {
  const { store } = app;
  // A tab that forgets its place loses nothing, so the player is not told.
  const shelf = new Shelf(
    () => sessionStorage,
    () => undefined,
  );
  openLastGame(app, recallGameId(shelf));
  recallTab(store, shelf);
  rememberTab(store, shelf);
  followLink(app);
  await app.runner.ended;
  if (store.state.game.id === "") await openEasyGame(app);
}

function main(): void {
  const app = makeApp();
  render(
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>,
    document.querySelector(".page") as Element,
  );
  void openFirstGame(app);
  registerOffline();
}

main();
