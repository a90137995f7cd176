/** The engine, in a worker that can be stopped. */

import { unpack } from "./unpacking.js";
import type { Reply, Request, Service } from "./worker.js";

const parts = unpack();

export class Cancelled extends Error {}

export class Engine {
  #worker?: Promise<Worker>;
  /** A worker answers in the order that it was asked. */
  #waiting: { resolve: (result: never) => void; reject: (error: Error) => void }[] = [];

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  call<Name extends keyof Service>(name: Name, ...values: Parameters<Service[Name]>): Promise<ReturnType<Service[Name]>> {
    this.#worker ??= parts.then(({ address, wasm }) => this.#start(address, wasm));
    this.#worker.then((worker) => worker.postMessage({ name, values } satisfies Request), () => this.#fail());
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

  #start(address: string, wasm: ArrayBuffer): Worker {
    const worker = new Worker(address);
    worker.postMessage(wasm);
    worker.onerror = () => this.#fail();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const caller = this.#waiting.shift();
      if ("result" in data) caller?.resolve(data.result as never);
      else caller?.reject(Object.assign(new Error(), data.failure));
    };
    return worker;
  }
}

/** For what the board needs at every move, which must never wait behind long work. */
export const quick = new Engine();
