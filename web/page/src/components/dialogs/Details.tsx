/** A setter's title, name and rules. */

import type { VNode } from "preact";

import { LONGEST_TITLE } from "../../model/position.js";
import { changeDialog } from "../../state/dialogs.js";
import type { DetailsDialog } from "../../state/state.js";
import { useApp, usePageState } from "../context.js";
import { Field, withValue } from "../controls.js";
import { Frame } from "./Frame.js";

const LONGEST_RULES = 4000;

export function Details({ dialog }: { readonly dialog: DetailsDialog }): VNode {
  const { store } = useApp();
  const { sentences } = usePageState().facts;
  const edit = (field: "title" | "author" | "description"): ReturnType<typeof withValue> =>
    withValue((text) => store.act(changeDialog<"details">, "details", { [field]: text }));
  return (
    <Frame heading="Title, author and rules" buttons={<button class="primary">Done</button>}>
      <Field label="Title">
        <input autofocus maxLength={LONGEST_TITLE} value={dialog.title} onInput={edit("title")} />
      </Field>
      <Field label="Author">
        <input maxLength={LONGEST_TITLE} value={dialog.author} onInput={edit("author")} />
      </Field>
      <Field label="Rules, in your own words">
        <textarea
          class="prose"
          rows={6}
          maxLength={LONGEST_RULES}
          placeholder={sentences.join(" ")}
          value={dialog.description}
          onInput={edit("description")}
        />
      </Field>
      <p class="faint">
        Players see your words in place of ours. Checks and hints go by the clues that you have drawn.
      </p>
    </Frame>
  );
}
