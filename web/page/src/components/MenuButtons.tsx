/** The menu. It stands in the header where there is room, and in a dialog where there is none. */

import type { VNode } from "preact";

import { EMPTY_OPEN_DIALOG, closeDialog, openDialog, openNewDialog } from "../state/dialogs.js";
import { showSharing } from "../tasks/editing.js";
import { showGames } from "../tasks/library.js";
import { useApp } from "./context.js";
import { Button } from "./controls.js";

export function MenuButtons(): VNode {
  const app = useApp();
  const { store } = app;
  const printBoard = (): void => {
    store.act(closeDialog);
    print();
  };
  return (
    <>
      <Button onPress={() => store.act(openNewDialog)}>New</Button>
      <Button onPress={() => store.act(openDialog, EMPTY_OPEN_DIALOG)}>Open</Button>
      <Button onPress={() => showGames(app)}>My games</Button>
      <Button onPress={() => store.act(openDialog, { kind: "learn" })}>Learn</Button>
      <Button onPress={() => void showSharing(app)}>Share</Button>
      <Button onPress={printBoard}>Print</Button>
      <Button onPress={() => store.act(openDialog, { kind: "settings" })}>Settings</Button>
      <Button onPress={() => store.act(openDialog, { kind: "help" })}>Help</Button>
    </>
  );
}
