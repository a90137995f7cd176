/** A position in which a technique is due, and the check of the player's own move in it. */

import type { GenerateOptions } from "ninefold";

import type { App } from "../app.js";
import type { Judgement } from "../engine/types.js";
import { startingPosition, type Drill } from "../model/game.js";
import { candidatesLine, entriesLine, positionText } from "../model/records.js";
import { showWords } from "../state/panel.js";
import { lessonOf } from "../state/seen.js";
import { changeKeypad } from "../state/selection.js";
import type { Offer } from "../state/state.js";
import { play } from "./admitting.js";
import { randomSeed } from "./making.js";
import { positionIn } from "./positions.js";
import type { Job } from "./runner.js";

const HEADINGS: Readonly<Record<Judgement["verdict"], string>> = {
  none: "No answer yet",
  right: "Right",
  true: "True, but not by this technique",
  wrong: "Not quite",
};

const HOW_TO_ANSWER = {
  placement: "Write its digit, and press Check.",
  elimination: "With Pencil on, a digit strikes a candidate out. Then press Check.",
} as const;

export function startDrill(
  app: App,
  technique: string,
  design: Pick<GenerateOptions, "seed" | "size" | "rules"> = {},
): void {
  const name = lessonOf(app.store.state, technique)?.name ?? technique;
  const seed = design.seed ?? randomSeed();
  app.runner.run("Making a drill", async (job) => {
    const made = await job.call("drill", "", { ...design, technique, seed });
    const read = await positionIn(job, made.puzzle, `${name} drill no. ${seed}`);
    const position = { ...read, isAutomatic: made.has_candidates };
    const drill = {
      technique,
      task: `${made.task} ${HOW_TO_ANSWER[made.asks]}`,
      isRemoval: made.asks === "elimination",
    };
    play(app, { position, start: position, drill });
  });
}

/** The drill stays, whatever the answer, until the player chooses to play on. */
export async function checkDrill({ store }: App, job: Job, { technique }: Drill): Promise<void> {
  const { game } = store.state;
  const { position } = game;
  const start = startingPosition(game);
  if (start.isAutomatic && !position.isAutomatic) {
    return store.act(showWords, {
      heading: "The candidates are hidden",
      paragraphs: ["This drill's pattern is in them. Press Auto to bring them back."],
    });
  }
  const answer = { technique, entries: entriesLine(position), candidates: candidatesLine(position) };
  const { verdict, paragraphs, cells } = await job.call("judge", positionText(start), answer);
  const offers: Offer[] = verdict === "right" ? [{ kind: "another-drill" }, { kind: "play-on" }] : [];
  const wrong = verdict === "wrong" ? position.shape.indexesOf(cells) : [];
  if (verdict === "right") store.act(changeKeypad, { mode: "digit" });
  store.act(showWords, { heading: HEADINGS[verdict], paragraphs, offers, wrong });
}
