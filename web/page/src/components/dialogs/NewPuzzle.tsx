/** Choosing a new puzzle. */

import type { VNode } from "preact";

import { CLASSIC, SIDES } from "../../model/shape.js";
import { capitalized } from "../../model/words.js";
import { changeDialog } from "../../state/dialogs.js";
import { lessonOf } from "../../state/seen.js";
import type { NewDialog } from "../../state/state.js";
import { startDrill } from "../../tasks/drills.js";
import { LEVELS, makePuzzle, playDaily, seedIn, setPuzzle } from "../../tasks/making.js";
import { useApp, usePageState } from "../context.js";
import { Button, Checkbox, Field, OptionGroups, withValue } from "../controls.js";
import { Frame } from "./Frame.js";

const SYMMETRIES = ["none", "rotational", "mirror", "diagonal", "quarter-turn"];
const LARGEST_SEED = 2n ** 64n - 1n;

function seedProblem(seed: string): string {
  if (!/^\s*\d*\s*$/.test(seed)) return "A seed is a whole number.";
  return BigInt(seed) > LARGEST_SEED ? `A seed is at most ${LARGEST_SEED}.` : "";
}

export function NewPuzzle({ dialog }: { readonly dialog: NewDialog }): VNode {
  const app = useApp();
  const state = usePageState();
  const { size, rules, goal, isDrill, symmetry, seed } = dialog;
  const change = (more: Partial<NewDialog>): void => app.store.act(changeDialog<"new">, "new", more);
  const lesson = lessonOf(state, goal);
  const offers = state.catalogue.rules.flatMap(({ editor }) => editor.offer ?? []);
  // The rules keep the order of the list, so that a seed's puzzle does not depend on which was ticked first.
  const switchRule = (rule: string, isOn: boolean): void =>
    change({
      rules: offers.map((offer) => offer.rule).filter((other) => (other === rule ? isOn : rules.includes(other))),
    });
  const goals = [
    ...LEVELS.map((level) => ({ group: "By level", value: level, name: capitalized(level) })),
    ...state.catalogue.tracks.flatMap(({ name: group, lessons }) =>
      lessons.map(({ technique, name }) => ({ group, value: technique, name })),
    ),
  ];
  const submit = (): void => {
    if (!lesson || !isDrill) return makePuzzle(app, dialog);
    const isDesigned = size !== CLASSIC.side || rules.length > 0;
    startDrill(app, goal, { seed: seedIn(dialog), ...(isDesigned ? { size, rules } : {}) });
  };
  const buttons = (
    <>
      <Button onPress={() => setPuzzle(app, size, rules)}>Type or draw one</Button>
      <button class="primary">Make puzzle</button>
    </>
  );
  return (
    <Frame heading="New puzzle" buttons={buttons} onSubmit={submit}>
      <div class="pair">
        <Field label="Size">
          <select value={size} onChange={withValue((side) => change({ size: Number(side) }))}>
            {SIDES.map((side) => (
              <option key={side} value={side}>
                {side}×{side}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Level or technique">
          <select value={goal} onChange={withValue((chosen) => change({ goal: chosen }))}>
            <OptionGroups items={goals} />
          </select>
        </Field>
      </div>
      {lesson && <p class="faint">{lesson.summary}</p>}
      {lesson && (
        <Checkbox isOn={isDrill} onSwitch={(isOn) => change({ isDrill: isOn })}>
          As a drill: start where the technique is due
        </Checkbox>
      )}
      <div class="choices" role="group" aria-label="Further rules">
        {offers.map(({ rule, name }) => (
          <Checkbox key={rule} isOn={rules.includes(rule)} onSwitch={(isOn) => switchRule(rule, isOn)}>
            {name}
          </Checkbox>
        ))}
      </div>
      <div class="pair">
        <Field label="Symmetry">
          <select value={symmetry} onChange={withValue((chosen) => change({ symmetry: chosen }))}>
            {SYMMETRIES.map((name) => (
              <option key={name} value={name}>
                {capitalized(name.replace("-", " "))}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Seed, to make it again">
          <input
            ref={(input) => input?.setCustomValidity(seedProblem(seed))}
            inputMode="numeric"
            placeholder="Random"
            autocomplete="off"
            value={seed}
            onInput={withValue((typed) => change({ seed: typed }))}
          />
        </Field>
      </div>
      <h3>Or play today's classic 9×9</h3>
      <div class="row">
        {LEVELS.map((level) => (
          <Button key={level} onPress={() => playDaily(app, level)}>
            Daily {level}
          </Button>
        ))}
      </div>
    </Frame>
  );
}
