/**
 * The notice and the progress of long work. They stand in the dialog if one is open, so that they are never behind it.
 */

import type { VNode } from "preact";

import { dismissNotice } from "../state/messages.js";
import { useApp, usePageState } from "./context.js";
import { Button } from "./controls.js";

export function Messages(): VNode {
  const { store, runner } = useApp();
  const { notice, task } = usePageState();
  return (
    <>
      {task && (
        <div class="busy">
          <p>
            {task.label}… {task.seconds > 0 && <span class="faint">{task.seconds} s</span>}
          </p>
          <progress aria-label={task.label} />
          <div class="row">
            {task.skip && <Button onPress={() => runner.skip()}>{task.skip}</Button>}
            <Button onPress={() => runner.cancel()}>Cancel</Button>
          </div>
        </div>
      )}
      {notice && (
        <div class="notice">
          <p>{notice}</p>
          <Button class="quiet" aria-label="Dismiss this message" onPress={() => store.act(dismissNotice)}>
            ✕
          </Button>
        </div>
      )}
    </>
  );
}

/** A screen reader hears nothing behind a dialog, so the dialog has an announcer of its own. */
export function Announcer({ isSilent }: { readonly isSilent: boolean }): VNode {
  const { announcement } = usePageState();
  return (
    <div class="unseen" role="status">
      {announcement && !isSilent && <p key={announcement}>{announcement.text}</p>}
    </div>
  );
}
