/** Asking for a new puzzle: by level, by technique, today's, or an empty one to set. */

import type { GenerateOptions, Level, RuleKind, Symmetry } from "ninefold";

import type { App } from "../app.js";
import { LONGEST_TITLE, emptyPosition, type Position } from "../model/position.js";
import { CLASSIC, Shape } from "../model/shape.js";
import { capitalized } from "../model/words.js";
import { changeSettings } from "../state/dialogs.js";
import { lessonOf } from "../state/seen.js";
import type { NewDialog } from "../state/state.js";
import { play } from "./admitting.js";
import { describe, surveyOf } from "./positions.js";
import type { Caller } from "./runner.js";

export const LEVELS: readonly Level[] = ["easy", "medium", "hard", "expert", "extreme"];

const MAKING = "Making a puzzle";
/** The player decides when to give up. */
const NO_BUDGET = Number.MAX_SAFE_INTEGER;
const MINUTE_MS = 60_000;

/** Short enough to read out to a friend. */
export const randomSeed = (): number => Math.floor(Math.random() * 1e6);

export const seedIn = ({ seed }: NewDialog): bigint | undefined => (seed.trim() ? BigInt(seed) : undefined);

/** The title has the seed, with which anyone can make the same puzzle. */
export async function generated(engine: Caller, name: string, options: GenerateOptions): Promise<Position> {
  const seed = options.seed ?? randomSeed();
  const puzzle = await engine.call("generate", { budget: NO_BUDGET, ...options, seed });
  const { position, label } = await describe(engine, puzzle);
  const title = [name, position.shape.isClassic ? "" : label, `no. ${seed}`].filter(Boolean).join(" ");
  return { ...position, title: title.slice(0, LONGEST_TITLE) };
}

/** Those of a shape's rules under which another puzzle can be made. */
function designOf({ rules }: Shape, kinds: readonly RuleKind[]): string[] {
  return kinds.flatMap(({ id, editor }) => {
    const rule = rules.find((line) => line.split(" ")[0] === id);
    if (rule === undefined) return [];
    // Each new puzzle gets its own clues of a drawn kind, so only the id is asked for.
    if (editor.generation === "drawn") return [id];
    const suitsAnyPuzzle = editor.shape === "whole-grid" && editor.category !== "clue";
    return editor.generation === "all-given" || suitsAnyPuzzle ? [rule] : [];
  });
}

/** A puzzle of the same size, kind and level as the open one. */
export function playAnother(app: App): void {
  const { game, settings, catalogue } = app.store.state;
  const { shape } = game.position;
  const level = LEVELS.find((name) => name === game.level?.toLowerCase()) ?? (settings.level as Level);
  const options = {
    size: shape.side,
    rules: designOf(shape, catalogue.rules),
    level,
    symmetry: settings.symmetry as Symmetry,
  };
  app.runner.run(MAKING, async (job) => play(app, { position: await generated(job, capitalized(level), options) }));
}

/** The seed is the local date, such as 20260131, so everyone has the same puzzle on the same day. */
export function playDaily(app: App, level: Level): void {
  const now = new Date();
  const date = new Date(now.getTime() - MINUTE_MS * now.getTimezoneOffset()).toISOString().slice(0, 10);
  const options = { level, symmetry: "rotational", seed: Number(date.replaceAll("-", "")) } as const;
  app.runner.run("Making today's puzzle", async (job) => {
    const id = `daily-${date}-${level}`;
    const position = app.games.find(id)?.game.position ?? (await generated(job, "", options));
    play(app, { position: { ...position, title: `Daily ${level}, ${date}` }, id });
  });
}

export function makePuzzle(app: App, dialog: NewDialog): void {
  const { size, goal, symmetry } = dialog;
  const lesson = lessonOf(app.store.state, goal);
  app.store.act(changeSettings, lesson ? { symmetry } : { symmetry, level: goal });
  const options: GenerateOptions = {
    ...(lesson ? { needs: goal } : { level: goal as Level }),
    size,
    rules: lesson && dialog.rules.length === 0 ? lesson.home_rules : dialog.rules,
    symmetry: symmetry as Symmetry,
    seed: seedIn(dialog),
  };
  app.runner.run(lesson ? "Searching. Some techniques are very rare" : MAKING, async (job) => {
    play(app, { position: await generated(job, lesson?.name ?? capitalized(goal), options) });
  });
}

/** An empty grid in the editor. Of the rules that New offers, it starts with those that need no drawing. */
export function setPuzzle(app: App, side = CLASSIC.side, offered: readonly string[] = []): void {
  const kinds = app.store.state.catalogue.rules.filter(
    ({ editor }) => editor.offer && offered.includes(editor.offer.rule),
  );
  const forWholeGrid = kinds.filter(({ editor }) => editor.shape === "whole-grid" && !editor.offer?.has_clues);
  const position = {
    ...emptyPosition(
      new Shape(
        side,
        forWholeGrid.map(({ id }) => id),
      ),
    ),
    isSetup: true,
  };
  if (position.shape.isClassic) return play(app, { position });
  app.runner.run("Making the grid", async (job) => {
    // This throws if the rules do not fit the size.
    await surveyOf(job, position);
    play(app, { position });
  });
}
