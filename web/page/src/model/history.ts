/** The positions that undo and redo can reach. Each is kept as a link has it, which is how it is stored too. */

export interface HistoryStep {
  readonly text: string;
  /** For a restart, the seconds that it took off the clock. Undo puts them back. */
  readonly clock?: number;
}

export interface History {
  readonly steps: readonly HistoryStep[];
  /** The index of the position on the board. */
  readonly current: number;
}

const MOST_UNDOS = 1000;

export const historyOf = (text: string): History => ({ steps: [{ text }], current: 0 });

export const currentText = ({ steps, current }: History): string => steps[current]?.text ?? "";

export const canUndo = ({ current }: History): boolean => current > 0;

export const canRedo = ({ steps, current }: History): boolean => current + 1 < steps.length;

/** A move. What could be redone is dropped. */
export function pushed({ steps, current }: History, step: HistoryStep): History {
  const past = steps.slice(0, current + 1).slice(-MOST_UNDOS);
  return { steps: [...past, step], current: past.length };
}

/** A change of view, which leaves the moves that were undone to be redone. */
export function inserted(history: History, step: HistoryStep): History {
  const future = history.steps.slice(history.current + 1);
  if (future[0]?.text === step.text) return { ...history, current: history.current + 1 };
  const { steps, current } = pushed(history, step);
  return { steps: [...steps, ...future.slice(0, MOST_UNDOS)], current };
}

export function isSameHistory(one: History, other: History): boolean {
  if (one.current !== other.current || one.steps.length !== other.steps.length) return false;
  return one.steps.every((step, index) => step.text === other.steps[index]?.text);
}
