/**
 * The one dialog element. It stays open from one kind to the next, so the focus returns to the button that began it
 * all.
 */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Dialog } from "../../state/state.js";
import { useApp, usePageState } from "../context.js";
import { MenuButtons } from "../MenuButtons.js";
import { Details } from "./Details.js";
import { Frame, dismiss } from "./Frame.js";
import { Help } from "./Help.js";
import { Learn } from "./Learn.js";
import { MyGames } from "./MyGames.js";
import { NewPuzzle } from "./NewPuzzle.js";
import { OpenPuzzle } from "./OpenPuzzle.js";
import { PictureReview } from "./PictureReview.js";
import { Question } from "./Question.js";
import { Settings } from "./Settings.js";
import { Share } from "./Share.js";

function contentOf(dialog: Dialog): VNode {
  switch (dialog.kind) {
    case "menu":
      return (
        <Frame heading="Menu">
          <div class="menu">
            <MenuButtons />
          </div>
        </Frame>
      );
    case "settings":
      return <Settings />;
    case "help":
      return <Help />;
    case "new":
      return <NewPuzzle dialog={dialog} />;
    case "open":
      return <OpenPuzzle dialog={dialog} />;
    case "question":
      return <Question dialog={dialog} />;
    case "picture":
      return <PictureReview dialog={dialog} />;
    case "games":
      return <MyGames dialog={dialog} />;
    case "learn":
      return <Learn dialog={dialog} />;
    case "share":
      return <Share dialog={dialog} />;
    case "details":
      return <Details dialog={dialog} />;
  }
}

export function Dialogs(): VNode {
  const app = useApp();
  const { dialog } = usePageState();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const modal = element.current;
    if (!modal || !dialog) return modal?.close();
    const hasFocus = modal.open && modal.contains(document.activeElement);
    if (!modal.open) modal.showModal();
    if (!hasFocus) (modal.querySelector<HTMLElement>("[autofocus]") ?? modal.querySelector("h2"))?.focus();
  });
  // The browser closes it by itself at a phone's Back button.
  const onClose = (): void => {
    if (app.store.state.dialog && !element.current?.open) dismiss(app);
  };
  return (
    <dialog
      ref={element}
      aria-labelledby={dialog ? "dialog-heading" : undefined}
      data-kind={dialog?.kind}
      onClose={onClose}
    >
      {dialog && contentOf(dialog)}
    </dialog>
  );
}
