/** Asking for a new puzzle. */

import type { GenerateOptions, Level, Symmetry, Technique } from "ninefold";

import { byId, element } from "./dom.js";
import { quick, type Engine } from "./engine.js";
import type { Game } from "./game.js";
import { gameFromText, play } from "./loading.js";
import { capitalized } from "./messages.js";
import { runTask } from "./task.js";

/** The player decides when to give up. */
const NO_BUDGET = Number.MAX_SAFE_INTEGER;
const LARGEST_SEED = 2n ** 64n - 1n;

const kind = byId<HTMLSelectElement>("new-kind");
let techniques: Technique[] = [];

const chosenTechnique = (): Technique | undefined => techniques.find(({ id }) => id === kind.value);

/** The title has the seed, with which anyone can make the same puzzle. */
export async function generateGame(engine: Engine, name: string, options: GenerateOptions): Promise<Game> {
  const seed = options.seed ?? Math.floor(Math.random() * 1e6);
  const puzzle = await engine.call("generate", { ...options, seed, budget: NO_BUDGET });
  const game = await gameFromText(engine, puzzle, `${name} no. ${seed}`);
  // A drill's pattern is in the candidates, even where no earlier step has removed one.
  return { ...game, isAutomatic: Boolean(options.drill) };
}

function submit(): void {
  const [technique, seed] = [chosenTechnique(), byId<HTMLInputElement>("new-seed").value.trim()];
  const options: GenerateOptions = {
    ...(technique ? { needs: technique.id, drill: byId<HTMLInputElement>("new-drill").checked } : { level: kind.value as Level }),
    symmetry: byId<HTMLSelectElement>("new-symmetry").value as Symmetry,
    seed: seed ? BigInt(seed) : undefined,
  };
  const label = technique ? "Searching. Some techniques are very rare" : "Making a puzzle";
  void runTask(label, async (engine) => play(await generateGame(engine, technique?.name ?? capitalized(kind.value), options)));
}

export async function prepareNewPuzzle(): Promise<void> {
  const seed = byId<HTMLInputElement>("new-seed");
  seed.oninput = () => {
    const isTooLarge = !seed.validity.patternMismatch && BigInt(seed.value) > LARGEST_SEED;
    seed.setCustomValidity(isTooLarge ? `A seed is at most ${LARGEST_SEED}.` : "");
  };
  byId("new").onclick = () => {
    Object.assign(seed, { value: "" }).setCustomValidity("");
    byId<HTMLDialogElement>("new-dialog").showModal();
  };
  byId("new-form").onsubmit = submit;
  kind.onchange = () => {
    byId("new-summary").textContent = chosenTechnique()?.summary ?? "";
    byId("new-summary").hidden = byId("new-drill-label").hidden = !chosenTechnique();
  };
  techniques = await quick.call("techniques");
  byId("new-techniques").append(...techniques.map(({ id, name }) => element("option", { value: id }, name)));
}
