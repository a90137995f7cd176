/** Loads the engine a part at a time, and compiles it for all workers. `xtask/src/web/split.rs` says what a part is. */

import startDecoder, { decompress } from "brotli-dec-wasm/web";

import { bytesOf, gunzipped, type PackedFile } from "./files.js";

/** The build puts these here. The decoder is gzipped, and decodes the Brotli of the others. */
declare const FILES: {
  decoder: PackedFile;
  worker: PackedFile;
  first: PackedFile;
  /** In the order of `web/parts.json`. */
  further: { purpose: string; file?: PackedFile }[];
};

/** What a worker is made from. */
export interface Loaded {
  address: string;
  bytes: Uint8Array<ArrayBuffer>;
  module: Promise<WebAssembly.Module>;
}

async function downloaded(file: PackedFile, purpose: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return await bytesOf(file);
  } catch (cause) {
    const advice =
      "Go online and try again or, if you are online, reload the page. Once it is downloaded, it works offline.";
    throw Object.assign(
      new Error(`The part of ninefold that ${purpose} could not be downloaded. ${advice}`, { cause }),
      { name: "DownloadError" },
    );
  }
}

/** The decoder returns a copy, which fills a buffer of its own. */
const decoded = (packed: Uint8Array): Uint8Array<ArrayBuffer> => decompress(packed) as Uint8Array<ArrayBuffer>;

async function loadFirst(): Promise<Loaded> {
  const download = (file: PackedFile): Promise<Uint8Array<ArrayBuffer>> => downloaded(file, "knows Sudoku");
  const [decoder, worker, first] = await Promise.all([
    download(FILES.decoder),
    download(FILES.worker),
    download(FILES.first),
  ]);
  await startDecoder({ module_or_path: await gunzipped(decoder).arrayBuffer() });
  const address = URL.createObjectURL(new Blob([decoded(worker)], { type: "text/javascript" }));
  const bytes = decoded(first);
  return { address, bytes, module: WebAssembly.compile(bytes) };
}

/** A patch is runs of bytes. Before each stand the gap since the last one, and its length. */
function applyPatch(patch: Uint8Array, engine: Uint8Array): void {
  const numbers = new DataView(patch.buffer);
  let end = 0;
  for (let at = 0; at < patch.length;) {
    const start = end + numbers.getUint32(at);
    const length = numbers.getUint32(at + 4);
    engine.set(patch.subarray(at + 8, at + 8 + length), start);
    end = start + length;
    at += 8 + length;
  }
}

/** Each part is loaded once. One that fails to load is tried again when it is next asked for. */
export class Parts {
  #loaded?: Promise<Loaded>;
  readonly #added = new Map<number, Promise<void>>();

  /** The engine with all the parts that have been added. */
  loaded(): Promise<Loaded> {
    if (!this.#loaded) {
      this.#loaded = loadFirst();
      this.#loaded.catch(() => (this.#loaded = undefined));
    }
    return this.#loaded;
  }

  add(part: number): Promise<void> {
    const adding = this.#added.get(part) ?? this.#patch(part);
    this.#added.set(part, adding);
    adding.catch(() => this.#added.delete(part));
    return adding;
  }

  async #patch(part: number): Promise<void> {
    const { purpose = "", file } = FILES.further[part] ?? {};
    if (!file) throw new Error(`This page lacks the part of ninefold that ${purpose}.`);
    const loaded = await this.loaded();
    applyPatch(decoded(await downloaded(file, purpose)), loaded.bytes);
    loaded.module = WebAssembly.compile(loaded.bytes);
  }
}
