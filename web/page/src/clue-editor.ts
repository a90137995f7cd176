/** Drawing a puzzle's clues: choose a tool, pick cells, type any number, and add. The engine judges each clue. */

import { focusCell } from "./board.js";
import { ruleKinds } from "./catalogue.js";
import { list, numbers, offerTools, tool } from "./clue-controls.js";
import { GIVENS, toolsOf } from "./clue-tools.js";
import { quick } from "./engine.js";
import { givensLine } from "./game.js";
import { announce, flash, sentence } from "./messages.js";
import { selection } from "./selection.js";
import { Shape, shapeOf } from "./shape.js";
import { commit, game } from "./store.js";
import { facts, redraw } from "./view.js";
import type { Failure } from "./engine.js";

/** Edits wait for each other, since each starts from the rules that the last one left. */
let pending = Promise.resolve();

function nameOf(index: number): string {
  const { row, column } = game().shape.cellAt(index);
  return `r${row}c${column}`;
}

export function dropDraft(): void {
  [selection.picked, numbers.value] = [[[]], ""];
  redraw();
}

export function takeUpGivens(): void {
  list.value = GIVENS.id;
  dropDraft();
}

/** A cell that is picked already is dropped by a tap, and stays under a drag. */
export function pick(index: number, isDragged = false): void {
  const cells = selection.picked.at(-1) ?? [];
  const isDropped = cells.includes(index) && !isDragged;
  if (!tool().hasCells || (cells.includes(index) && isDragged)) return;
  selection.picked = [...selection.picked.slice(0, -1), isDropped ? cells.filter((other) => other !== index) : [...cells, index]];
  announce(`${nameOf(index)} ${isDropped ? "dropped" : "picked"}.`);
  redraw();
}

export function startNextGroup(): void {
  if (tool().hasGroups && selection.picked.at(-1)?.length) selection.picked = [...selection.picked, []];
}

/** An empty text takes back the last figure. */
export function typeFigures(text: string): void {
  if (!tool().numbers) return flash("This clue has no number.");
  numbers.value = text ? numbers.value + text : numbers.value.slice(0, -1);
  announce(numbers.value);
}

export const hasFigures = (): boolean => numbers.value !== "";

/** `edit` gives the new rules from the old. Resolves to whether the engine took them. */
function changeRules(edit: (rules: readonly string[]) => readonly string[]): Promise<boolean> {
  const change = async (): Promise<boolean> => {
    const { side, rules, alphabet } = game().shape;
    try {
      const shape = shapeOf(await quick.call("parse", givensLine({ ...game(), shape: new Shape(side, edit(rules), alphabet) })));
      if (shape.side === game().shape.side && game().isSetup) commit({ ...game(), shape });
      return true;
    } catch (error) {
      // The player has not seen the text that was read, so a place in it would mean nothing.
      const { problem, message } = error as Failure;
      flash(sentence((problem ?? message).replaceAll("`", "")));
      return false;
    }
  };
  const done = pending.then(change);
  pending = done.then(() => undefined);
  return done;
}

/** Until a jigsaw has all its regions, they are extra regions in a grid with no boxes. The engine joins them. */
function withRegion(rules: readonly string[], cells: string): string[] {
  const { side } = game().shape;
  if (cells.split(" ").length !== side) throw new Error(`a region has ${side} cells`);
  if (rules.some((rule) => rule.startsWith("jigsaw"))) throw new Error("every region is drawn; erase one first");
  return [...rules.filter((rule) => !rule.startsWith("boxes")), "no-boxes", `extra-region ${cells}`];
}

export async function addClue(): Promise<void> {
  const [{ id, hasCells }, picked, typed] = [tool(), selection.picked, numbers.value];
  const groups = picked.filter((cells) => cells.length);
  const cells = hasCells ? (groups.length ? groups : [[selection.cursor]]).map((group) => group.map(nameOf).join(" ")).join(" / ") : "";
  // The next clue can be begun at once. This one comes back if it is refused.
  dropDraft();
  if (await changeRules((rules) => (id === "jigsaw" ? withRegion(rules, cells) : [...rules, `${id} ${typed} ${cells}`]))) {
    announce(`Added ${tool().name} ${typed} ${cells}.`);
  } else {
    [selection.picked, numbers.value] = [picked, typed];
    redraw();
  }
}

/** A whole jigsaw comes apart again, into all its regions but the one at the cursor. */
function withoutRegion(rules: readonly string[], jigsaw: string): string[] {
  const regions = jigsaw.replace("jigsaw ", "").split(" / ");
  const others = regions.filter((cells) => !cellsIn(cells).includes(nameOf(selection.cursor)));
  return [...rules.filter((rule) => rule !== jigsaw), "no-boxes", ...others.map((cells) => `extra-region ${cells}`)];
}

/** A region that is one straight run is written as its two ends. */
function cellsIn(region: string): string[] {
  const [top = 0, left = 0, bottom = 0, right = 0] = /^r(\d+)c(\d+)-r(\d+)c(\d+)$/.exec(region)?.slice(1).map(Number) ?? [];
  if (!top) return region.split(" ");
  return game().shape.digits.map((_, step) => `r${top + step * Math.sign(bottom - top)}c${left + step * Math.sign(right - left)}`);
}

/** Takes away a clue at the cursor, one of the tool's own kind first; or else the draft. */
export async function eraseClue(): Promise<void> {
  const { id, hasCells } = tool();
  const isOwn = (rule: string): boolean => [id, id === "jigsaw" && "extra-region"].includes(rule.split(" ")[0] ?? "");
  const near = hasCells ? (facts().rulesAt[selection.cursor] ?? []) : game().shape.rules.filter(isOwn);
  const isDraft = hasFigures() || selection.picked.flat().length > 1;
  const gone = isDraft ? undefined : (near.find(isOwn) ?? near.find((rule) => !rule.startsWith("jigsaw")));
  dropDraft();
  if (gone && (await changeRules((rules) => (gone.startsWith("jigsaw") ? withoutRegion(rules, gone) : rules.filter((rule) => rule !== gone))))) {
    announce(`Erased ${gone}.`);
  }
}

export async function prepareEditor(): Promise<void> {
  list.append(new Option(GIVENS.name, GIVENS.id));
  list.onchange = dropDraft;
  list.onkeydown = numbers.onkeydown = (event) => {
    if (event.key === "Enter") focusCell();
    if (event.key === "Enter" && event.target === list) [event.preventDefault, event.stopPropagation].forEach((stop) => stop.call(event));
  };
  offerTools(toolsOf(await ruleKinds()));
}
