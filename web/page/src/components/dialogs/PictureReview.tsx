/** A picture beside what was read from it, for the player to correct. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { directionOf, typedFigure } from "../../input/keys.js";
import { digitIn, squareAt, type Square } from "../../model/position.js";
import type { Shape } from "../../model/shape.js";
import { changeDialog } from "../../state/dialogs.js";
import { confirmCell, correctDigit, corrected, toggleGiven, unconfirmed } from "../../state/picture.js";
import type { PictureDialog, Reading } from "../../state/state.js";
import { acceptPicture } from "../../tasks/picture.js";
import { measuresOf } from "../Board.js";
import { CellContent } from "../CellContent.js";
import { useApp } from "../context.js";
import { Button } from "../controls.js";
import { Frame } from "./Frame.js";
import { Canvas, PictureOutline } from "./PictureOutline.js";

interface Props {
  readonly dialog: PictureDialog;
  readonly reading: Reading;
}

function statusOf({ dialog, reading }: Props): string {
  const hasMarks = reading.position.squares.some(({ corner }) => corner);
  const hasDoubts = unconfirmed(reading.doubtful, dialog).length > 0;
  const areMarksDoubtful = unconfirmed(reading.doubtfulMarks, dialog).length > 0;
  const sentences = [
    reading.hasOtherMarks
      ? "This grid has cages, lines or regions that were not read. Add its rules, or it would be another puzzle."
      : reading.problem,
    !reading.hasOtherMarks && !reading.problem && "Every digit in the picture was clear.",
    hasDoubts
      ? "Compare the cells marked ? with the picture."
      : hasMarks && "Compare the pencil marks with the picture.",
    areMarksDoubtful && "Their pencil marks are left out unless you confirm them.",
    "Tap a cell to correct it.",
  ];
  return sentences.filter(Boolean).join(" ");
}

function contentsOf(shape: Shape, { given, entry, corner }: Square): string {
  if (given || entry) return given ? `given ${shape.symbolOf(given)}` : `your ${shape.symbolOf(entry)}`;
  return corner ? `marks ${shape.digitsIn(corner).join(" ")}` : "blank";
}

function ReadCells({ dialog, reading }: Props): VNode {
  const { store } = useApp();
  const position = corrected(reading, dialog.corrections);
  const { shape } = position;
  const doubtful = unconfirmed(reading.doubtful, dialog);
  const grid = useRef<HTMLDivElement>(null);
  const moveTo = (cursor: number): void => store.act(changeDialog<"picture">, "picture", { cursor });
  useLayoutEffect(() => grid.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus(), [dialog.cursor]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const digit = ["Delete", "Backspace"].includes(event.key) ? 0 : typedFigure(event)?.digit;
    const direction = directionOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (digit !== undefined && digit <= shape.side) store.act(correctDigit, digit);
    else if (direction) moveTo(shape.neighbourOf(dialog.cursor, direction));
    else return;
    event.preventDefault();
  };
  const cellButton = (square: Square, cell: number): VNode => (
    <Button
      key={cell}
      class="cell"
      autofocus={cell === dialog.cursor}
      tabIndex={cell === dialog.cursor ? 0 : -1}
      aria-label={`${shape.nameOf(cell)}: ${contentsOf(shape, square)}${doubtful.includes(cell) ? ", doubtful" : ""}`}
      aria-pressed={cell === dialog.cursor}
      data-given={square.given > 0 || undefined}
      data-doubtful={doubtful.includes(cell) || undefined}
      onPress={() => moveTo(cell)}
    >
      <CellContent shape={shape} square={square} corner={digitIn(square) ? 0 : square.corner} centre={0} litDigit={0} />
    </Button>
  );
  return (
    <div ref={grid} class="read-cells" role="group" aria-label="The reading" onKeyDown={onKeyDown}>
      {position.squares.map(cellButton)}
      <div class="boxes" />
    </div>
  );
}

/** Enlarged, it shows the cells round the cursor. */
function Straightened({ dialog, reading }: Props): VNode {
  const { store } = useApp();
  const { row, column } = reading.position.shape.cellAt(dialog.cursor);
  const toggle = (): void => store.act(changeDialog<"picture">, "picture", { isEnlarged: !dialog.isEnlarged });
  return (
    <Button class="straightened" aria-label="Enlarge the picture" aria-pressed={dialog.isEnlarged} onPress={toggle}>
      <div style={{ "--cursor-row": row - 1, "--cursor-column": column - 1 }}>
        <Canvas pixels={reading.straightened} />
      </div>
    </Button>
  );
}

function CorrectionKeys({ dialog, reading }: Props): VNode {
  const { store } = useApp();
  const position = corrected(reading, dialog.corrections);
  const change = (more: Partial<PictureDialog>): void => store.act(changeDialog<"picture">, "picture", more);
  return (
    <div class="correction-keys" role="group" aria-label="Correct the selected cell">
      <div class="tools">
        {position.shape.digits.map((digit) => (
          <Button key={digit} onPress={() => store.act(correctDigit, digit)}>
            {digit}
          </Button>
        ))}
      </div>
      <div class="tools">
        <Button onPress={() => store.act(confirmCell)}>Confirm</Button>
        <Button onPress={() => store.act(correctDigit, 0)}>Blank</Button>
        <Button aria-pressed={squareAt(position, dialog.cursor).given > 0} onPress={() => store.act(toggleGiven)}>
          Given
        </Button>
        <Button aria-pressed={dialog.isMarking} onPress={() => change({ isMarking: !dialog.isMarking })}>
          Pencil
        </Button>
        <Button aria-pressed={dialog.isEnlarged} onPress={() => change({ isEnlarged: !dialog.isEnlarged })}>
          Enlarge
        </Button>
      </div>
    </div>
  );
}

export function PictureReview({ dialog }: { readonly dialog: PictureDialog }): VNode {
  const app = useApp();
  const { reading } = dialog;
  if (!reading || dialog.isOutlining) return <PictureOutline dialog={dialog} />;
  const { hasOtherMarks, position } = reading;
  const outline = (): void =>
    app.store.act(changeDialog<"picture">, "picture", { isOutlining: true, outlineProblem: "" });
  const buttons = (
    <>
      <CorrectionKeys dialog={dialog} reading={reading} />
      <Button onPress={outline}>Move the corners</Button>
      <Button onPress={() => acceptPicture(app, !hasOtherMarks)}>
        {hasOtherMarks ? "It is a classic" : "Add its rules"}
      </Button>
      <button class="primary">{hasOtherMarks ? "Add its rules" : "Play this"}</button>
    </>
  );
  return (
    <Frame heading="From your picture" buttons={buttons} onSubmit={() => acceptPicture(app, hasOtherMarks)}>
      <p class="status" role="status">
        {statusOf({ dialog, reading })}
      </p>
      <div class="review" style={measuresOf(position.shape)}>
        <Straightened dialog={dialog} reading={reading} />
        <ReadCells dialog={dialog} reading={reading} />
      </div>
    </Frame>
  );
}
