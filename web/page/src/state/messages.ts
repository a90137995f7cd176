/** Actions that tell the player something, on the screen and through a screen reader. */

import type { Message, State, Task } from "./state.js";

export const announce = (state: State, text: string): State => ({ ...state, announcement: { text } });

export const flash = (state: State, text: string): State => announce({ ...state, flash: { text } }, text);

/** A newer flash stays. */
export const endFlash = (state: State, shown: Message): State =>
  state.flash === shown ? { ...state, flash: null } : state;

/** A notice that is still unread stays before the new one. */
export function notify(state: State, text: string): State {
  const notice = state.notice.includes(text) ? state.notice : `${state.notice} ${text}`.trim();
  return announce({ ...state, notice }, text);
}

export const dismissNotice = (state: State): State => ({ ...state, notice: "" });

export function showTask(state: State, task: Task | null): State {
  const isNews = task !== null && task.label !== state.task?.label;
  return isNews ? announce({ ...state, task }, `${task.label}. Escape cancels.`) : { ...state, task };
}
