/** Asking for a new puzzle: by level, by technique, or today's. */

import type { GenerateOptions, Level, Symmetry, Technique } from "ninefold";

import { catalogue, ruleKinds } from "./catalogue.js";
import { button, byId, closeDialog, element, showDialog } from "./dom.js";
import type { Engine } from "./engine.js";
import type { Game } from "./game.js";
import { typeGivens } from "./givens.js";
import { gameFromText, play, resume } from "./loading.js";
import { capitalized } from "./messages.js";
import { CLASSIC, SIDES, Shape } from "./shape.js";
import { find } from "./store.js";
import { encode } from "./stored/link.js";
import { choose, settings } from "./stored/settings.js";
import { runTask } from "./task.js";

const LEVELS: Level[] = ["easy", "medium", "hard", "expert", "extreme"];

/** The player decides when to give up. */
const NO_BUDGET = Number.MAX_SAFE_INTEGER;
const LARGEST_SEED = 2n ** 64n - 1n;

const kind = byId<HTMLSelectElement>("new-kind");
const symmetry = byId<HTMLSelectElement>("new-symmetry");
const size = byId<HTMLSelectElement>("new-size");
let techniques: readonly Technique[] = [];

const chosenTechnique = (): Technique | undefined => techniques.find(({ id }) => id === kind.value);

const chosenRules = (which = ""): string[] => [...byId("new-rules").querySelectorAll<HTMLInputElement>(`:checked${which}`)].map(({ value }) => value);

/** The size of a shape, and those of its rules under which a puzzle can be made. */
async function designOf({ side, rules }: Shape): Promise<GenerateOptions> {
  const design: string[] = [];
  for (const { id, editor } of await ruleKinds()) {
    const rule = rules.find((line) => line.split(" ")[0] === id);
    if (rule === undefined) continue;
    const suitsAnyPuzzle = editor.shape === "whole-grid" && editor.category !== "clue";
    // Each new puzzle gets its own clues of a drawn kind, so only the id is asked for.
    if (editor.generation === "drawn") design.push(id);
    else if (editor.generation === "all-given" || suitsAnyPuzzle) design.push(rule);
  }
  return { size: side, rules: design };
}

/** The title has the seed, with which anyone can make the same puzzle. */
export async function generateGame(engine: Engine, name: string, options: GenerateOptions): Promise<Game> {
  const seed = options.seed ?? Math.floor(Math.random() * 1e6);
  const puzzle = await engine.call("generate", { budget: NO_BUDGET, ...options, seed });
  const label = (await engine.call("parse", puzzle)).layout?.label;
  const game = await gameFromText(engine, puzzle, [name, label, `no. ${seed}`].filter(Boolean).join(" "));
  // A drill's pattern is in the candidates, even where no earlier step has removed one.
  return { ...game, isAutomatic: game.isAutomatic || Boolean(options.drill) };
}

/** Any other name than a level's gives the level that was last chosen. */
export function playLevel(name?: string, like = CLASSIC): void {
  const level = LEVELS.find((level) => level === name) ?? (settings().level as Level);
  void runTask("Making a puzzle", async (engine) => {
    play(await generateGame(engine, capitalized(level), { ...(await designOf(like)), level, symmetry: settings().symmetry as Symmetry }));
  });
}

/** The seed is the local date, such as 20260131, so everyone has the same puzzle on the same day. */
function playDaily(level: Level): void {
  const now = new Date();
  const date = new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  const id = `daily-${date}-${level}`;
  const begun = find(id);
  if (begun) return resume(begun);
  closeDialog();
  void runTask("Making today's puzzle", async (engine) => {
    const game = await generateGame(engine, "", { level, symmetry: "rotational", seed: Number(date.replaceAll("-", "")) });
    play({ ...game, title: `Daily ${level}, ${date}` }, { id });
  });
}

/** The engine gives the other techniques for clues the kinds of their examples. */
const HOMES: Record<string, string> = { "law-of-leftovers": "jigsaw", "generalized-intersection": "diagonal" };

/** The rules under which a technique is often needed, if the engine cannot tell. */
export const rulesFor = (technique: string): string[] => (HOMES[technique] ? [HOMES[technique]] : []);

function submit(): void {
  const [technique, seed] = [chosenTechnique(), byId<HTMLInputElement>("new-seed").value.trim()];
  const options: GenerateOptions = {
    ...(technique ? { needs: technique.id, drill: byId<HTMLInputElement>("new-drill").checked } : { level: kind.value as Level }),
    size: Number(size.value),
    rules: technique && chosenRules().length === 0 ? rulesFor(technique.id) : chosenRules(),
    symmetry: symmetry.value as Symmetry,
    seed: seed ? BigInt(seed) : undefined,
  };
  choose({ symmetry: symmetry.value, ...(technique ? {} : { level: kind.value }) });
  void runTask(technique ? "Searching. Some techniques are very rare" : "Making a puzzle", async (engine) => {
    const game = await generateGame(engine, technique?.name ?? capitalized(kind.value), options);
    play(game, options.drill ? { start: encode(game) } : {});
  });
}

export async function prepareNewPuzzle(): Promise<void> {
  const seed = byId<HTMLInputElement>("new-seed");
  seed.oninput = () => {
    const isTooLarge = !seed.validity.patternMismatch && BigInt(seed.value) > LARGEST_SEED;
    seed.setCustomValidity(isTooLarge ? `A seed is at most ${LARGEST_SEED}.` : "");
  };
  byId("new").onclick = () => {
    Object.assign(seed, { value: "" }).setCustomValidity("");
    showDialog("new-dialog");
  };
  byId("new-form").onsubmit = submit;
  size.append(...SIDES.map((side) => new Option(`${side}×${side}`, String(side), side === 9, side === 9)));
  byId("new-type").onclick = () => typeGivens(new Shape(Number(size.value), chosenRules(":not([data-drawn])").map((rule) => (rule === "jigsaw" ? "no-boxes" : rule))));
  byId("new-daily").append(...LEVELS.map((level) => button(capitalized(level), () => playDaily(level))));
  byId("new-levels").append(...LEVELS.map((level) => new Option(capitalized(level), level)));
  [kind.value, symmetry.value] = [settings().level, settings().symmetry];
  kind.onchange = () => {
    byId("new-summary").textContent = chosenTechnique()?.summary ?? "";
    byId("new-summary").hidden = byId("new-drill-label").hidden = !chosenTechnique();
  };
  techniques = await catalogue();
  byId("new-techniques").append(...techniques.map(({ id, name }) => element("option", { value: id }, name)));
}
