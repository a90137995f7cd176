/** What tasks, watchers and components work with. `main.tsx` makes the only one. */

import type { Engine } from "./engine/client.js";
import type { Store } from "./store.js";
import type { StoredGames } from "./stored/games.js";
import type { Keeper } from "./stored/keeper.js";
import type { Queue } from "./tasks/queue.js";
import type { Runner } from "./tasks/runner.js";

export interface App {
  readonly store: Store;
  readonly games: StoredGames;
  readonly keeper: Keeper;
  /** For what the board needs at every move, which must never wait behind long work. */
  readonly quick: Engine;
  /** For the work that the player has asked for. */
  readonly runner: Runner;
  /** Edits of the rules wait for each other, since each starts from the rules that the last one left. */
  readonly edits: Queue;
}
