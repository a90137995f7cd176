// The page without a browser: its state, its storage, its tasks and the real engine, in Node.

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { build } from "esbuild";

const SOURCE = resolve("web/page/src");
const FOLDERS = ["model", "state", "stored", "tasks"];
const FILES = ["store.ts", "engine/service.ts", "watchers/board.ts", "watchers/analysis.ts", "watchers/dialogs.ts"];

async function bundled() {
  const files = [...FILES, ...FOLDERS.flatMap((folder) => readdirSync(`${SOURCE}/${folder}`).map((file) => `${folder}/${file}`))];
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  const outfile = join(folder, "page.mjs");
  await build({
    stdin: { contents: files.map((file) => `export * from "./${file}";`).join("\n"), resolveDir: SOURCE },
    outfile,
    bundle: true,
    format: "esm",
    target: "es2022",
    alias: { ninefold: resolve("web/package/src/index.ts") },
    loader: { ".wasm": "binary" },
  });
  const module = await import(pathToFileURL(outfile));
  rmSync(folder, { recursive: true });
  return module;
}

/** Every name that those files export. */
export const page = await bundled();

/** A browser's local storage, which tells the other tabs of each change when `deliver` is called. */
export class Device {
  items = new Map();
  tabs = new Set();
  room = Infinity;
  #events = [];

  storageFor(tab) {
    const { items } = this;
    const changed = (key) => this.#events.push(...[...this.tabs].filter((other) => other !== tab).map((other) => ({ other, key })));
    return {
      get length() {
        return items.size;
      },
      key: (index) => [...items.keys()][index],
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => {
        if (text.length > this.room) throw new DOMException("full", "QuotaExceededError");
        items.set(key, text);
        changed(key);
      },
      removeItem: (key) => items.delete(key) && changed(key),
    };
  }

  deliver() {
    while (this.#events.length) {
      const { other, key } = this.#events.shift();
      if (this.tabs.has(other)) other.app.keeper.receive(key);
    }
  }
}

export class Tab {
  #calls = 0;

  /** It starts as the page does, but opens no puzzle of its own. */
  constructor(device = new Device(), gameId = "") {
    const shelf = new page.Shelf(() => device.storageFor(this), (trouble) => this.act(page.notify, trouble));
    const store = new page.Store(page.initialState(page.loadSettings(shelf)));
    const games = new page.StoredGames(shelf);
    const engine = { call: (name, ...values) => this.#call(name, values), cancel() {} };
    const keeper = new page.Keeper(store, shelf, games);
    this.device = device;
    this.engine = engine;
    this.app = { store, games, keeper, quick: engine, runner: new page.Runner(store, engine), edits: new page.Queue() };
    device.tabs.add(this);
    page.watchBoard(this.app, async () => {});
    page.watchDialogs(this.app);
    page.openLastGame(this.app, gameId);
  }

  async #call(name, values) {
    this.#calls++;
    await setImmediate();
    return structuredClone(page.service[name](...values));
  }

  get state() {
    return this.app.store.state;
  }

  get position() {
    return this.state.game.position;
  }

  /** The givens and the entries, as a line. */
  get grid() {
    return this.position.squares.map((square) => page.figureOf(page.digitIn(square))).join("");
  }

  get words() {
    const shown = page.shownIn(this.state);
    return shown ? [shown.heading, ...shown.paragraphs].join("\n") : "";
  }

  /** What a screen reader says of every cell, which is all that the board shows. */
  get board() {
    return this.position.shape.cells.map((cell) => page.describeCell(this.state, cell)).join("\n");
  }

  act(action, ...values) {
    this.app.store.act(action, ...values);
  }

  /** Starts a task, and waits until the engine has nothing left to answer. */
  async run(task, ...values) {
    await task(this.app, ...values);
    await this.settle();
  }

  async settle() {
    for (let calls = -1; calls !== this.#calls; ) {
      calls = this.#calls;
      await this.app.runner.ended;
      for (let turn = 0; turn < 3; turn++) await setImmediate();
    }
  }

  async write(cell, digit, mode = "digit") {
    this.act(page.select, cell);
    this.act(page.write, digit, mode);
    await this.settle();
  }

  close() {
    this.app.keeper.flush();
    this.device.tabs.delete(this);
  }

  async reloaded() {
    this.close();
    const tab = new Tab(this.device, this.state.game.id);
    await tab.settle();
    return tab;
  }
}

/** A tab with its catalogue and, if there is a text, that puzzle on its board. */
export async function tabWith(text, device) {
  const tab = new Tab(device);
  await tab.run(page.loadCatalogue);
  if (text) await tab.run(page.openSource, text);
  return tab;
}
