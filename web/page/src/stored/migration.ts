/** The saved games of earlier releases, as today's. */

import { Damaged, parseObject, requireVersion } from "../model/damage.js";
import { gameOf, newId, type Game } from "../model/game.js";
import type { History } from "../model/history.js";
import { decode, encode } from "../model/link.js";
import type { Position } from "../model/position.js";

/** Typing changes the givens a cell at a time. */
function isSameGame(before: Position, after: Position): boolean {
  const changed = after.squares.filter(({ given }, cell) => given !== before.squares[cell]?.given);
  return before.title === after.title && changed.length <= (before.isSetup && after.isSetup ? 1 : 0);
}

/**
 * Version 1 kept all games in one history. Each puzzle in it becomes a game, and the one that was on the board comes
 * last.
 */
export function gamesOfVersion1(text: string): Game[] {
  const { version, current, games: texts } = parseObject(text);
  requireVersion(version, 1);
  if (!Array.isArray(texts) || typeof current !== "number" || !(current in texts)) throw new Damaged("is damaged");
  const positions = texts.map(String).map(decode);
  const runs: Position[][] = [];
  for (const position of positions) {
    const run = runs.at(-1);
    if (run && isSameGame(run.at(-1) as Position, position)) run.push(position);
    else runs.push([position]);
  }
  const onBoard = positions[current] as Position;
  runs.sort((one, other) => Number(one.includes(onBoard)) - Number(other.includes(onBoard)));
  return runs.map((run) => {
    const at = run.includes(onBoard) ? run.indexOf(onBoard) : run.length - 1;
    const steps = run.map((position) => ({ text: encode(position) }));
    // Drills and pencil-mark puzzles began with automatic candidates.
    const start = run[0]?.isAutomatic ? steps[0]?.text : undefined;
    return { ...gameOf(newId(), run[at] as Position), history: { steps, current: at }, start };
  });
}

const SWITCH = "&automatic=1";
/** The fields of a link before its switch, and the rest. */
const AROUND_SWITCH = /^(.*?)(?:&automatic=1)?(&(?:setup|tints|entries|marks|erased|centre|colors|puzzle)=.*)$/;
const HAND_MARKS = /^v=\d+|&(marks|centre)=\w*/g;
const REMOVALS = /&erased=\w*/;

function switched(text: string, isAutomatic: boolean): string {
  return text.replace(AROUND_SWITCH, `$1${isAutomatic ? SWITCH : ""}$2`);
}

/** Whether two positions differ only in marks that cannot be seen. */
function lookAlike(one: string, other: string, isAutomatic: boolean): boolean {
  const hidden = isAutomatic ? HAND_MARKS : REMOVALS;
  return one.replace(hidden, "") === other.replace(hidden, "");
}

/**
 * The positions that repeated undo or redo reaches from the first, with a switch before each move that would not show.
 */
function walked(texts: readonly string[], startsAutomatic: boolean): string[] {
  let isAutomatic = startsAutomatic;
  const reached: string[] = [];
  texts.forEach((text, index) => {
    const last = texts[index - 1];
    if (last !== undefined && last.includes(SWITCH) !== text.includes(SWITCH)) {
      // A history that came from version 1 has its own switches.
      isAutomatic = text.includes(SWITCH);
    } else if (last !== undefined && lookAlike(last, text, isAutomatic)) {
      isAutomatic = !isAutomatic;
      reached.push(switched(last, isAutomatic));
    }
    reached.push(switched(text, isAutomatic));
  });
  return reached;
}

/**
 * Version 2 kept the switch for automatic candidates outside the history. It works on texts, since a list of games
 * reads every history.
 */
export function historyOfVersion2({ steps, current }: History, isAutomatic: boolean): History {
  const texts = steps.map(({ text }) => text);
  const past = walked(texts.slice(0, current + 1).reverse(), isAutomatic).reverse();
  const future = walked(texts.slice(current), isAutomatic).slice(1);
  return { steps: [...past, ...future].map((text) => ({ text })), current: past.length - 1 };
}
