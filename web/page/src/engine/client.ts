/** The engine, in a worker that can be stopped. */

import type { Reply, Request } from "./messages.js";
import type { Service } from "./service.js";
import { unpack, type Unpacked } from "./unpacking.js";

export type { Failure } from "./messages.js";

export class Cancelled extends Error {}

export class Engine {
  readonly #parts: Promise<Unpacked>;
  #worker?: Promise<Worker>;
  /** A worker answers in the order that it was asked. */
  #waiting: { resolve: (result: never) => void; reject: (error: Error) => void }[] = [];

  constructor(parts: Promise<Unpacked>) {
    this.#parts = parts;
  }

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  call<Name extends keyof Service>(name: Name, ...values: Parameters<Service[Name]>): Promise<ReturnType<Service[Name]>> {
    this.#worker ??= this.#parts.then(({ address }) => this.#start(address));
    Promise.all([this.#worker, this.#parts]).then(
      ([worker, { module }]) => worker.postMessage({ name, values, module } satisfies Request),
      () => this.#fail(),
    );
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Ends the work in hand, if there is any. The next call starts another worker. */
  cancel(reason: Error = new Cancelled()): void {
    if (this.#waiting.length === 0) return;
    this.#worker?.then((worker) => Object.assign(worker, { onmessage: null }).terminate(), () => undefined);
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #fail(): void {
    this.cancel(new Error("the engine cannot run in this browser"));
  }

  #start(address: string): Worker {
    const worker = new Worker(address);
    worker.onerror = () => this.#fail();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const caller = this.#waiting.shift();
      if ("result" in data) caller?.resolve(data.result as never);
      else caller?.reject(Object.assign(new Error(), data.failure));
    };
    return worker;
  }
}

/** Loads the engine, and returns what makes engines that share it. */
export function engineMaker(): () => Engine {
  const parts = unpack();
  return () => new Engine(parts);
}
