/** What every dialog has: a heading, a body that scrolls, and buttons that are always in view. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { App } from "../../app.js";
import { closeDialog } from "../../state/dialogs.js";
import { useApp } from "../context.js";
import { Button } from "../controls.js";
import { Announcer, Messages } from "../Messages.js";

/** Work that was asked for in a dialog must not replace the game after it has closed. */
export function dismiss({ store, runner }: App): void {
  runner.cancel();
  store.act(closeDialog);
}

interface FrameProps {
  readonly heading: string;
  readonly children: ComponentChildren;
  readonly buttons?: ComponentChildren;
  readonly onSubmit?: () => void;
  /** The body scrolls back to its top when this changes. */
  readonly subject?: unknown;
}

export function Frame({ heading, children, buttons, onSubmit, subject }: FrameProps): VNode {
  const app = useApp();
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [subject]);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (onSubmit) onSubmit();
    else dismiss(app);
  };
  return (
    <form onSubmit={submit}>
      <div class="dialog-head">
        <h2 id="dialog-heading" tabIndex={-1}>
          {heading}
        </h2>
        <Button class="quiet" aria-label="Close" onPress={() => dismiss(app)}>
          ✕
        </Button>
      </div>
      <div ref={body} class="dialog-body" role="group" aria-labelledby="dialog-heading" tabIndex={0}>
        {children}
      </div>
      <div class="dialog-foot">
        <Messages />
        {buttons && <div class="row">{buttons}</div>}
        <Announcer isSilent={false} />
      </div>
    </form>
  );
}
