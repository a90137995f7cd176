/** The engine, in a worker that can be stopped. */

import type { Reply, Request } from "./messages.js";
import { Parts } from "./parts.js";
import type { Service } from "./service.js";

export type { Failure } from "./messages.js";

export class Cancelled extends Error {}

interface Call {
  request: Request;
  resolve: (result: never) => void;
  reject: (error: Error) => void;
}

export class Engine {
  readonly #parts: Parts;
  #worker?: Promise<Worker>;
  /** A worker answers in the order that it was asked. */
  readonly #waiting: Call[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  call<Name extends keyof Service>(
    name: Name,
    ...values: Parameters<Service[Name]>
  ): Promise<ReturnType<Service[Name]>> {
    return new Promise((resolve, reject) => {
      const call = { request: { name, values }, resolve, reject };
      this.#waiting.push(call);
      void this.#send(call);
    });
  }

  /** Ends the work in hand, if there is any. The next call starts another worker. */
  cancel(): void {
    if (this.isBusy) this.#fail(new Cancelled());
  }

  #fail(reason: Error): void {
    this.#stop();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  /** Refuses one call that no worker has, unless it was cancelled meanwhile. */
  #refuse(call: Call, reason: Error): void {
    if (this.#waiting.includes(call)) this.#waiting.splice(this.#waiting.indexOf(call), 1);
    call.reject(reason);
  }

  async #send(call: Call): Promise<void> {
    const starting = (this.#worker ??= this.#start());
    try {
      const worker = await starting;
      if (this.#waiting.includes(call)) worker.postMessage(call.request);
    } catch (error) {
      this.#refuse(call, error as Error);
    }
  }

  /** Starts a worker as soon as it may. If that fails, the next call tries again. */
  #start(after?: Promise<void>): Promise<Worker> {
    const starting = this.#newWorker(after, () => this.#worker === starting);
    starting.catch(() => this.#worker === starting && this.#stop());
    return starting;
  }

  async #newWorker(after: Promise<void> | undefined, isCurrent: () => boolean): Promise<Worker> {
    await after;
    const { address, module } = await this.#parts.loaded();
    const compiled = await module;
    const worker = new Worker(address);
    worker.postMessage(compiled);
    worker.onerror = () => isCurrent() && this.#fail(new Error("The engine cannot run in this browser."));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => isCurrent() && this.#receive(data);
    return worker;
  }

  #stop(): void {
    this.#worker?.then(
      (worker) => worker.terminate(),
      () => undefined,
    );
    this.#worker = undefined;
  }

  #receive(reply: Reply): void {
    if ("lackingPart" in reply) this.#restartWith(reply.lackingPart);
    else if ("result" in reply) this.#waiting.shift()?.resolve(reply.result as never);
    else this.#waiting.shift()?.reject(Object.assign(new Error(), reply.failure));
  }

  /** The first call broke off for want of a part. A new worker, which has that part, takes all the calls again. */
  #restartWith(part: number): void {
    const [needy] = this.#waiting;
    this.#stop();
    this.#worker = this.#start(this.#parts.add(part).catch((error: Error) => needy && this.#refuse(needy, error)));
    for (const call of this.#waiting) void this.#send(call);
  }
}

/** Starts to load the engine, and returns what makes engines that share it. */
export function engineMaker(): () => Engine {
  const parts = new Parts();
  void parts.loaded();
  return () => new Engine(parts);
}
