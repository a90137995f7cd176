/** Asks what to do with a puzzle that has no solution, or several. */

import type { VNode } from "preact";

import { openDialog } from "../../state/dialogs.js";
import type { QuestionDialog } from "../../state/state.js";
import { play } from "../../tasks/admitting.js";
import { openNextInFile } from "../../tasks/opening.js";
import { useApp } from "../context.js";
import { Button } from "../controls.js";
import { Frame } from "./Frame.js";

export function Question({ dialog: { arrival, heading, message, from } }: { readonly dialog: QuestionDialog }): VNode {
  const app = useApp();
  const { restOfFile = [], position } = arrival;
  const buttons = (
    <>
      {from?.kind === "picture" ? (
        <button class="primary" autofocus>
          Back to the picture
        </button>
      ) : (
        <Button class="primary" autofocus onPress={() => app.store.act(openDialog, null)}>
          Keep my game
        </Button>
      )}
      {restOfFile.length > 0 && <Button onPress={() => openNextInFile(app, restOfFile)}>Skip to the next</Button>}
      <Button onPress={() => play(app, { ...arrival, position: { ...position, isSetup: true } })}>
        Mend it in the editor
      </Button>
      <Button onPress={() => play(app, arrival)}>Open it anyway</Button>
    </>
  );
  return (
    <Frame heading={heading} buttons={buttons}>
      <p>{message}</p>
    </Frame>
  );
}
