/** The browser's storage, which may be full or forbidden. */

const FULL = "Storage is full, so this game is not being saved. In My games, export your games, and then delete some.";
const FORBIDDEN = "This browser does not let the page save your games. Export them in My games before you close it.";

export class Shelf {
  readonly #storage: () => Storage;
  readonly #onTrouble: (message: string) => void;
  /** What found no room. It lasts as long as the tab, so that it can still be resumed and exported. */
  readonly #unsaved = new Map<string, string>();

  /** Even asking for the storage can throw, so it comes from a function. */
  constructor(storage: () => Storage, onTrouble: (message: string) => void) {
    this.#storage = storage;
    this.#onTrouble = onTrouble;
  }

  get(key: string): string | undefined {
    return this.#unsaved.get(key) ?? this.#quietly((storage) => storage.getItem(key)) ?? undefined;
  }

  /** Says whether it reached the storage. */
  set(key: string, text: string): boolean {
    try {
      this.#storage().setItem(key, text);
      this.#unsaved.delete(key);
      return true;
    } catch (error) {
      const isFull = (error as Error).name === "QuotaExceededError";
      const isNews = !this.#unsaved.has(key);
      this.#unsaved.set(key, text);
      // The player can do something about full storage, so is told again each time.
      if (isFull || isNews) this.#onTrouble(isFull ? FULL : FORBIDDEN);
      return false;
    }
  }

  /** The room that this makes goes to what found none before. */
  remove(key: string): void {
    this.#unsaved.delete(key);
    this.#quietly((storage) => storage.removeItem(key));
    this.retry();
  }

  /** Stores what found no room before, if there is room now. */
  retry(): void {
    for (const [key, text] of [...this.#unsaved]) {
      this.#quietly((storage) => {
        storage.setItem(key, text);
        this.#unsaved.delete(key);
      });
    }
  }

  /** Gives up the text that found no room under a key, so that what is really stored there shows again. */
  release(key: string): string | undefined {
    const text = this.#unsaved.get(key);
    this.#unsaved.delete(key);
    return text;
  }

  keys(): string[] {
    const stored = this.#quietly((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
    );
    return [...new Set([...(stored ?? []), ...this.#unsaved.keys()])];
  }

  /** Storage that is forbidden holds nothing. The player hears of it at the first write. */
  #quietly<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }
}
