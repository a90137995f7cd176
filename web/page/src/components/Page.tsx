/** The whole page. */

import type { VNode } from "preact";

import { Board } from "./Board.js";
import { usePageState } from "./context.js";
import { Dialogs } from "./dialogs/Dialogs.js";
import { EditorControls } from "./EditorControls.js";
import { Header } from "./Header.js";
import { Announcer } from "./Messages.js";
import { PlayControls } from "./PlayControls.js";
import { Words } from "./Words.js";

export function Page(): VNode {
  const { game, dialog } = usePageState();
  return (
    <>
      <Header />
      <main>
        <Board />
        {game.position.isSetup ? <EditorControls /> : <PlayControls />}
        <Words />
        <Announcer isSilent={dialog !== null} />
      </main>
      <Dialogs />
    </>
  );
}
