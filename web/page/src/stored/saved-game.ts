/** A game as text. This is a stored format: `docs/web.md` defines it, and `compat/` tests it. */

import { Damaged, parseObject, requireVersion } from "../model/damage.js";
import type { Game } from "../model/game.js";
import { currentText, type History, type HistoryStep } from "../model/history.js";
import { decode } from "../model/link.js";
import { historyOfVersion2 } from "./migration.js";

const VERSION = 3;

export interface SavedGame {
  readonly game: Game;
  /** When it was last played, in milliseconds since 1970. */
  readonly played: number;
}

/** How many characters stay at the start and at the end, the text between, and any seconds that a restart took. */
type Change = [head: number, tail: number, middle: string, clock?: number];

/** A setter's drawings make the unchanged start of every position long, so it is compared in blocks. */
const BLOCK = 512;

function changeBetween(before: string, { text: after, clock }: HistoryStep): Change {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head + BLOCK <= shorter && before.slice(head, head + BLOCK) === after.slice(head, head + BLOCK)) head += BLOCK;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  const middle = after.slice(head, after.length - tail);
  return clock ? [head, tail, middle, clock] : [head, tail, middle];
}

/**
 * Writes games. It remembers the change that led to each step, so that a move does not compare a thousand positions
 * again.
 */
export class GameWriter {
  readonly #known = new WeakMap<HistoryStep, { before: HistoryStep | undefined; change: Change }>();

  textOf({ game, played }: SavedGame): string {
    const { steps, current } = game.history;
    return JSON.stringify({
      version: VERSION,
      current,
      revision: game.revision,
      seconds: Math.floor(game.seconds),
      played,
      paused: game.isPaused || undefined,
      finished: game.isFinished || undefined,
      level: game.level,
      start: game.start,
      drill: game.drill?.technique,
      task: game.drill?.task,
      removal: game.drill?.isRemoval || undefined,
      changes: steps.map((step, index) => this.#changeTo(step, steps[index - 1])),
    });
  }

  #changeTo(step: HistoryStep, before: HistoryStep | undefined): Change {
    const known = this.#known.get(step);
    if (known && known.before === before) return known.change;
    const change = changeBetween(before?.text ?? "", step);
    this.#known.set(step, { before, change });
    return change;
  }
}

function isChange(value: unknown): value is Change {
  return (
    Array.isArray(value) && Number.isInteger(value[0]) && Number.isInteger(value[1]) && typeof value[2] === "string"
  );
}

function replayed(changes: unknown, current: unknown): History {
  if (!Array.isArray(changes) || !changes.every(isChange) || typeof current !== "number" || !(current in changes)) {
    throw new Damaged("is damaged");
  }
  const steps: HistoryStep[] = [];
  for (const [head, tail, middle, clock] of changes) {
    const before = steps.at(-1)?.text ?? "";
    if (head < 0 || tail < 0 || head + tail > before.length) throw new Damaged("is damaged");
    const text = before.slice(0, head) + middle + before.slice(before.length - tail);
    steps.push(typeof clock === "number" ? { text, clock } : { text });
  }
  return { steps, current };
}

const optionalText = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** Throws `Damaged`. */
export function parseGame(id: string, text: string): SavedGame {
  const fields = parseObject(text);
  requireVersion(fields.version, VERSION);
  const stored = replayed(fields.changes, fields.current);
  const history = fields.version === VERSION ? stored : historyOfVersion2(stored, fields.automatic === true);
  const start = optionalText(fields.start);
  const technique = optionalText(fields.drill);
  // Damage is found now, and not in the middle of a game.
  if (start !== undefined) decode(start);
  const game = {
    id,
    position: decode(currentText(history)),
    history,
    revision: Number(fields.revision) || 0,
    seconds: Number(fields.seconds) || 0,
    isPaused: fields.paused === true,
    isFinished: fields.finished === true,
    level: optionalText(fields.level),
    start,
    drill:
      technique === undefined
        ? undefined
        : { technique, task: optionalText(fields.task) ?? "", isRemoval: fields.removal === true },
  };
  return { game, played: Number(fields.played) || 0 };
}
