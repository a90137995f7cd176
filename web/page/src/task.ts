/** Work that may take long: one task at a time, with a way to cancel it. */

import { byId } from "./dom.js";
import { Cancelled, newEngine, type Engine } from "./engine.js";
import { announce, dismissNotice, notify, sentence } from "./messages.js";

/** Most work ends sooner, and should not flash a message. */
const PATIENCE_MS = 250;

const engine = newEngine();
let timer: number | undefined;

export function cancelTask(): void {
  engine.cancel();
  endWait();
}

/** For work that the player did not cancel, and may still be waiting for. */
export function abandonTask(): void {
  if (engine.isBusy && !byId("busy").hidden) notify("The board changed, so the work in progress was cancelled.");
  cancelTask();
}

function endWait(): void {
  clearTimeout(timer);
  if (document.activeElement === byId("cancel")) byId("hint").focus();
  byId("busy").hidden = true;
}

export async function runTask(label: string, work: (engine: Engine) => Promise<void>): Promise<void> {
  cancelTask();
  dismissNotice();
  timer = setTimeout(() => {
    byId("busy-text").textContent = `${label}…`;
    byId("busy").hidden = false;
    announce(`${label}. Escape cancels.`);
  }, PATIENCE_MS);
  const own = timer;
  try {
    await work(engine);
  } catch (error) {
    if (!(error instanceof Cancelled)) notify(sentence((error as Error).message));
  } finally {
    if (own === timer) endWait();
  }
}
