/**
 * What stands beside a game while nothing is being explained: its task, its rules, and the buttons for the whole
 * puzzle.
 */

import type { VNode } from "preact";

import type { Clue } from "../engine/types.js";
import type { Drill } from "../model/game.js";
import type { Shape } from "../model/shape.js";
import { endDrill, restart } from "../state/game.js";
import { startEditing } from "../state/givens.js";
import { lessonOf } from "../state/seen.js";
import { changeKeypad } from "../state/selection.js";
import { openNextInFile } from "../tasks/opening.js";
import { showRating, walkThrough } from "../tasks/whole-puzzle.js";
import { useApp, usePageState } from "./context.js";
import { Button, withValue } from "./controls.js";
import { Doubts } from "./Doubts.js";

function ColorTarget(): VNode {
  const { store } = useApp();
  const { game, keypad } = usePageState();
  const { shape } = game.position;
  return (
    <label class="check on-screen">
      Colour
      <select
        value={keypad.colorTarget}
        onChange={withValue((digit) => store.act(changeKeypad, { colorTarget: Number(digit) }))}
      >
        <option value={0}>the whole cell</option>
        {shape.digits.map((digit) => (
          <option key={digit} value={digit}>
            the mark {shape.symbolOf(digit)}
          </option>
        ))}
      </select>
    </label>
  );
}

function combinationsText(shape: Shape, { description, combinations }: Clue): string {
  const ways = (combinations ?? []).map((digits) => digits.map((digit) => shape.symbolOf(digit)).join("+"));
  return `${description}: ${ways.join(", ") || "no combination fits"}`;
}

/** The line keeps its room while the puzzle has cages, so that nothing under it jumps. */
function Combinations(): VNode | null {
  const { facts, selection, game } = usePageState();
  if (!facts.clues.some(({ combinations }) => combinations)) return null;
  const cage = facts.cluesAt[selection.cursor]?.find(({ combinations }) => combinations);
  return <p class="combinations on-screen">{cage && combinationsText(game.position.shape, cage)}</p>;
}

function DrillTask({ drill }: { readonly drill: Drill }): VNode {
  const { store } = useApp();
  const lesson = lessonOf(usePageState(), drill.technique);
  return (
    <section class="drill" aria-label="Drill">
      <h2>Drill: {lesson?.name}</h2>
      <p>{drill.task || "Find one, make its move, and press Check."}</p>
      <p class="faint">{lesson?.summary}</p>
      <div class="row">
        <Button onPress={() => store.act(endDrill)}>End the drill</Button>
      </div>
    </section>
  );
}

/** The setter's own words come before the engine's. */
function Rules(): VNode {
  const { game, facts } = usePageState();
  const { shape } = game.position;
  const { author, description } = shape.presentation;
  const usual = `Fill the grid so that every row, column and box holds each digit from ${shape.symbolOf(1)} to ${shape.symbolOf(shape.side)}.`;
  return (
    <section class="rules" aria-label="Rules">
      {author && <p class="author">By {author}</p>}
      {shape.isDoubtful && description === undefined && (
        <p class="faint">The link has no rules in words. This is a guess at them.</p>
      )}
      <p>{description ?? (shape.isClassic ? usual : facts.sentences.join(" "))}</p>
      {description !== undefined && shape.rules.length > 0 && !shape.hasFog && (
        <details class="on-screen">
          <summary>The rules that hints use</summary>
          <p>{facts.sentences.join(" ")}</p>
        </details>
      )}
    </section>
  );
}

export function PlayNotes(): VNode {
  const app = useApp();
  const { store } = app;
  const { game, keypad, restOfFile } = usePageState();
  // A sweep and the editor would show what lies under fog.
  const { isDoubtful, hasFog } = game.position.shape;
  return (
    <>
      {keypad.mode === "color" && <ColorTarget />}
      <Combinations />
      {game.drill && <DrillTask drill={game.drill} />}
      <Rules />
      {isDoubtful && <Doubts />}
      <div class="row" role="group" aria-label="The whole puzzle">
        <Button onPress={() => walkThrough(app, "explanation")}>Solution</Button>
        {!isDoubtful && !hasFog && <Button onPress={() => walkThrough(app, "sweep")}>Sweep</Button>}
        {!isDoubtful && <Button onPress={() => showRating(app)}>Rating</Button>}
        <Button onPress={() => store.act(restart)}>Restart</Button>
        {!hasFog && <Button onPress={() => store.act(startEditing)}>Edit</Button>}
        {restOfFile.length > 0 && <Button onPress={() => openNextInFile(app)}>Next in the file</Button>}
      </div>
    </>
  );
}
