/** Four handles on the whole picture, with which the player outlines the grid. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { directionOf } from "../../input/keys.js";
import { paint } from "../../picture/pixels.js";
import { changeDialog } from "../../state/dialogs.js";
import { moveCorner } from "../../state/picture.js";
import type { PictureDialog, Point } from "../../state/state.js";
import { readOutlined } from "../../tasks/picture.js";
import { useApp } from "../context.js";
import { Button } from "../controls.js";
import { Frame } from "./Frame.js";

const ORDINALS = ["First", "Second", "Third", "Fourth"];
/** The share of the picture by which an arrow key moves a corner. */
const KEY_STEP = 0.01;

export function Canvas({ pixels }: { readonly pixels: ImageData }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, pixels);
  }, [pixels]);
  return <canvas ref={canvas} role="img" aria-label="Your picture" />;
}

function Handle({ index, place: [x, y] }: { readonly index: number; readonly place: Point }): VNode {
  const { store } = useApp();
  const drag = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    const handle = currentTarget as HTMLElement;
    const picture = handle.parentElement?.getBoundingClientRect();
    if (!picture || !handle.hasPointerCapture(pointerId)) return;
    store.act(moveCorner, index, [(clientX - picture.left) / picture.width, (clientY - picture.top) / picture.height]);
  };
  const nudge = (event: KeyboardEvent): void => {
    const direction = directionOf(event);
    if (!direction) return;
    event.preventDefault();
    store.act(moveCorner, index, [x + KEY_STEP * direction.across, y + KEY_STEP * direction.down]);
  };
  return (
    <button
      type="button"
      aria-label={`${ORDINALS[index]} corner: drag it, or use the arrow keys`}
      style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}

export function PictureOutline({ dialog }: { readonly dialog: PictureDialog }): VNode {
  const app = useApp();
  const { pixels, corners, reading, outlineProblem } = dialog;
  const goBack = (): void => app.store.act(changeDialog<"picture">, "picture", { isOutlining: false });
  const buttons = (
    <>
      {reading && <Button onPress={goBack}>Back to the reading</Button>}
      <button class="primary">Read it</button>
    </>
  );
  return (
    <Frame heading="From your picture" buttons={buttons} onSubmit={() => readOutlined(app)}>
      <p class="status" role="status">
        {outlineProblem} Drag the four handles to the corners of the grid.
      </p>
      <div class="outline">
        <Canvas pixels={pixels} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={corners.join(" ")} />
        </svg>
        {corners.map((place, index) => (
          <Handle key={index} index={index} place={place} />
        ))}
      </div>
    </Frame>
  );
}
