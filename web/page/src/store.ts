/** Holds the one state, and applies actions to it. */

import { computed, effect, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals";

import type { State } from "./state/state.js";

export type Action<Values extends unknown[] = []> = (state: State, ...values: Values) => State;

export class Store {
  readonly #signal: Signal<State>;

  constructor(initial: State) {
    this.#signal = signal(initial);
  }

  /** A component that reads this is drawn again at each change. */
  get signal(): ReadonlySignal<State> {
    return this.#signal;
  }

  get state(): State {
    return this.#signal.peek();
  }

  act<Values extends unknown[]>(action: Action<Values>, ...values: Values): void {
    this.#signal.value = action(this.state, ...values);
  }

  /** Calls `react` now, and whenever `part` gives another value. What that returns is called before the next time. */
  watch<Part>(part: (state: State) => Part, react: (value: Part) => void | (() => void)): void {
    const watched = computed(() => part(this.#signal.value));
    effect(() => {
      const { value } = watched;
      return untracked(() => react(value));
    });
  }
}
