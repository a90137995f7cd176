/** What was not read of a link, and the player's word on what it means. */

import type { VNode } from "preact";

import type { Unread } from "../engine/types.js";
import { capitalized } from "../model/words.js";
import { answerDoubt } from "../state/facts.js";
import type { Doubts as DoubtsState } from "../state/state.js";
import { applyMeaning } from "../tasks/whole-puzzle.js";
import { useApp, usePageState } from "./context.js";
import { Button, Field, withValue } from "./controls.js";

function Answer({
  item,
  answer,
}: {
  readonly item: Unread;
  readonly answer: NonNullable<DoubtsState["answer"]>;
}): VNode {
  const app = useApp();
  const change = (more: Partial<typeof answer>): void => app.store.act(answerDoubt, { ...answer, ...more });
  const meaning = item.meanings.find(({ id }) => id === answer.meaning);
  const submit = (event: Event): void => {
    event.preventDefault();
    applyMeaning(app);
  };
  return (
    <form onSubmit={submit}>
      <Field label="It means">
        <select required value={answer.meaning} onChange={withValue((id) => change({ meaning: id }))}>
          <option value="">Choose…</option>
          {item.meanings.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      {meaning && <p class="faint">{meaning.sentence}</p>}
      {meaning?.numbers && (
        <Field label={capitalized(meaning.numbers) + (meaning.numbers_are_optional ? ", if the rules give one" : "")}>
          <input
            inputMode="numeric"
            autocomplete="off"
            value={answer.numbers}
            onInput={withValue((numbers) => change({ numbers }))}
          />
        </Field>
      )}
      <div class="row">
        <button class="primary">Use this meaning</button>
      </div>
    </form>
  );
}

export function Doubts(): VNode {
  const { store } = useApp();
  const { doubts, game } = usePageState();
  const { items, answer } = doubts;
  const checking = game.position.shape.presentation.solution
    ? "Your digits are checked against the setter's solution, and hints use the other rules."
    : "The link stores no solution, so your digits cannot be checked, and there are no hints while any rule is in doubt.";
  const listed = (item: Unread, index: number): VNode => {
    const isOpen = answer?.item === index;
    const toggle = (): void => store.act(answerDoubt, isOpen ? null : { item: index, meaning: "", numbers: "" });
    return (
      <li key={index}>
        <span>{capitalized(item.phrase)}</span>
        {item.meanings.length > 0 && (
          <Button aria-expanded={isOpen} onPress={toggle}>
            Say what it means
          </Button>
        )}
        {isOpen && <Answer item={item} answer={answer} />}
      </li>
    );
  };
  return (
    <section class="doubts on-screen" aria-label="Not understood">
      <h2>What this page did not understand</h2>
      <p class="faint">You can play all the same. {checking}</p>
      {items.length > 0 && <ul>{items.map(listed)}</ul>}
    </section>
  );
}
