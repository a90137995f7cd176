/** Opening a puzzle from a photo or a screenshot, which stays on the device. */

import type { Scan } from "ninefold";

import type { App } from "../app.js";
import { digitIn, type Position } from "../model/position.js";
import { sentence } from "../model/words.js";
import { notedRules } from "../picture/noted-rules.js";
import { pixelsOf } from "../picture/pixels.js";
import { dialogOf, openDialog } from "../state/dialogs.js";
import { positionToPlay, showReading } from "../state/picture.js";
import type { PictureDialog, Point } from "../state/state.js";
import { admit, play } from "./admitting.js";
import { positionIn } from "./positions.js";
import type { Job } from "./runner.js";

const READING = "Reading the picture";

/** Where the handles start if no grid was found. */
const WELL_INSIDE: readonly Point[] = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];

/** The marks in a picture are the player's own notes, so they come as marks by hand. */
function withMarksRead(position: Position, { candidates }: Scan): Position {
  const { shape } = position;
  const marks = candidates === undefined ? [] : shape.marksIn(candidates);
  const squares = position.squares.map((square, cell) => {
    const read = marks[cell] ?? 0;
    return { ...square, erased: 0, corner: digitIn(square) || read === shape.allMarks ? 0 : read };
  });
  return { ...position, squares, isAutomatic: false };
}

async function read(app: App, job: Job, dialog: PictureDialog, isOutlined: boolean): Promise<void> {
  const { pixels, noted } = dialog;
  const outline = dialog.corners.map(([x, y]): Point => [x * pixels.width, y * pixels.height]);
  const scan = await job.call("scan", pixels, { corners: isOutlined ? outline : undefined, noted });
  if (!scan.text || !scan.straightened) {
    return app.store.act(openDialog, {
      ...dialog,
      isOutlining: true,
      outlineProblem: sentence(scan.problem ?? scan.message ?? ""),
    });
  }
  const position = withMarksRead(await positionIn(job, scan.text, "From a picture"), scan);
  const corners = scan.corners?.map(([x, y]): Point => [x / pixels.width, y / pixels.height]) ?? dialog.corners;
  app.store.act(
    showReading,
    { ...dialog, corners },
    {
      position,
      problem: scan.problem ? sentence(scan.problem) : "",
      straightened: new ImageData(Uint8ClampedArray.from(scan.straightened.data), scan.straightened.width),
      doubtful: position.shape.indexesOf(scan.doubtful),
      doubtfulMarks: position.shape.indexesOf(scan.doubtful_marks ?? []),
      hasOtherMarks: scan.has_other_marks ?? false,
    },
  );
}

export function openPicture(app: App, file: File): void {
  app.runner.run(READING, async (job) => {
    const pixels = await job.wait(pixelsOf(file));
    const noted = await job.wait(notedRules(file));
    const unread = { reading: null, outlineProblem: "", corners: WELL_INSIDE, corrections: {} };
    const view = { isOutlining: false, cursor: 0, isMarking: false, isEnlarged: false };
    await read(app, job, { kind: "picture", pixels, noted, ...unread, ...view }, false);
  });
}

export function readOutlined(app: App): void {
  const dialog = dialogOf(app.store.state, "picture");
  if (dialog) app.runner.run(READING, (job) => read(app, job, dialog, true));
}

/** Takes the corrected reading to the board: to play, or into the editor, where its rules can be added. */
export function acceptPicture(app: App, isToEdit: boolean): void {
  const dialog = dialogOf(app.store.state, "picture");
  if (!dialog?.reading) return;
  const position = positionToPlay(dialog, dialog.reading);
  if (isToEdit) play(app, { position: { ...position, isSetup: true } });
  else app.runner.run("Reading", (job) => admit(app, job, { position }));
}
