/** Runs the work that may take long, off the page's thread: one task at a time, with its progress and a real Cancel. */

import { Cancelled, type Engine } from "../engine/client.js";
import { reasonOf } from "../engine/reasons.js";
import { dismissNotice, notify, showTask } from "../state/messages.js";
import type { Store } from "../store.js";

/** Most work ends sooner, and should not flash a message. */
const PATIENCE_MS = 250;
const SECOND_MS = 1000;

/** A way to go on without waiting for the result. */
export interface Skip {
  readonly label: string;
  readonly action: () => void;
}

/** One run of a task. Once it is cancelled, its calls throw, so nothing that follows them happens. */
export class Job {
  readonly #engine: Engine;
  readonly #started = performance.now();
  #isCancelled = false;
  label: string;
  skip?: Skip;

  constructor(engine: Engine, label: string) {
    this.#engine = engine;
    this.label = label;
  }

  get seconds(): number {
    return Math.floor((performance.now() - this.#started) / SECOND_MS);
  }

  readonly call: Engine["call"] = (name, ...values) => {
    if (this.#isCancelled) return Promise.reject(new Cancelled());
    return this.wait(this.#engine.call(name, ...values));
  };

  /** Waits for anything else, such as a file. */
  async wait<Result>(promise: Promise<Result>): Promise<Result> {
    const result = await promise;
    if (this.#isCancelled) throw new Cancelled();
    return result;
  }

  /** Names the next stage of the work. */
  stage(label: string, skip?: Skip): void {
    this.label = label;
    this.skip = skip;
  }

  cancel(): void {
    this.#isCancelled = true;
    this.#engine.cancel();
  }
}

/** What can ask the engine: a job, or an engine of its own. */
export type Caller = Pick<Engine, "call">;

export class Runner {
  readonly #store: Store;
  readonly #engine: Engine;
  #job?: Job;
  #isAboutBoard = false;
  #timer?: number;
  #ended = Promise.resolve();

  constructor(store: Store, engine: Engine) {
    this.#store = store;
    this.#engine = engine;
    store.watch(
      ({ game }) => game.position,
      () => {
        if (this.#isAboutBoard) this.cancel();
      },
    );
  }

  /** Runs a task in place of any other. Its failure becomes a notice. */
  run(label: string, work: (job: Job) => Promise<void>): void {
    this.#start(label, work, false);
  }

  /** The same for a task whose answer is of no use after a move, which therefore cancels it. */
  runOnBoard(label: string, work: (job: Job) => Promise<void>): void {
    this.#start(label, work, true);
  }

  /** Resolves once the latest task has ended, in whatever way. */
  get ended(): Promise<void> {
    return this.#ended;
  }

  cancel(): void {
    this.#job?.cancel();
    this.#end();
  }

  skip(): void {
    const skip = this.#job?.skip;
    this.cancel();
    skip?.action();
  }

  #start(label: string, work: (job: Job) => Promise<void>, isAboutBoard: boolean): void {
    this.cancel();
    this.#store.act(dismissNotice);
    const job = new Job(this.#engine, label);
    this.#job = job;
    this.#isAboutBoard = isAboutBoard;
    this.#timer = setInterval(() => this.#showProgress(job), PATIENCE_MS);
    this.#ended = work(job)
      .catch((error: unknown) => {
        if (this.#job === job && !(error instanceof Cancelled)) this.#store.act(notify, reasonOf(error));
      })
      .finally(() => {
        if (this.#job === job) this.#end();
      });
  }

  #showProgress({ label, seconds, skip }: Job): void {
    const shown = this.#store.state.task;
    if (shown?.label !== label || shown.seconds !== seconds)
      this.#store.act(showTask, { label, seconds, skip: skip?.label });
  }

  #end(): void {
    clearInterval(this.#timer);
    this.#job = undefined;
    this.#isAboutBoard = false;
    if (this.#store.state.task) this.#store.act(showTask, null);
  }
}
