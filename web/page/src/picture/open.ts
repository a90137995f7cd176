/** Opening a puzzle from a photo or a screenshot, which stays on the device. */

import { byId, closeDialog, showDialog } from "../dom.js";
import { playIfSolvable } from "../file-list.js";
import { gameFromText } from "../loading.js";
import { sentence } from "../messages.js";
import { CLASSIC } from "../shape.js";
import { runTask } from "../task.js";
import { chosenCorners, showCorners, type Point } from "./corners.js";
import { paint, pixelsOf } from "./pixels.js";
import { correctedGame, showReading } from "./reading.js";

const OUTLINE = "Drag the four handles to the corners of the grid.";

export function openPicture(file: File): void {
  closeDialog();
  read(pixelsOf(file));
}

function read(picture: Promise<ImageData> | ImageData, outline?: Point[]): void {
  void runTask("Reading the picture", async (engine) => {
    const pixels = await picture;
    const { text: position, straightened, doubtful, corners, message } = await engine.call("scan", pixels, { corners: outline });
    if (!position || !straightened) return askForCorners(pixels, outline, `${sentence(message ?? "")} ${OUTLINE}`);
    const game = await gameFromText(engine, position, "From a picture");
    const advice = doubtful.length ? "Compare the marked cells with the picture." : "Compare it with the picture.";
    const status = message ? `${sentence(message.replace(/; check .*/, ""))} ${advice}` : "Every cell is clear.";
    showStage(true, `${status} Tap a cell to correct it.`, () => {
      closeDialog();
      void runTask("Checking the givens", (engine) => playIfSolvable(engine, correctedGame()));
    });
    paint(byId("scan-straight"), new ImageData(Uint8ClampedArray.from(straightened.data), straightened.width));
    showReading(game, doubtful.map((cell) => CLASSIC.indexOf(cell)));
    byId("scan-adjust").onclick = () => askForCorners(pixels, corners, OUTLINE);
  });
}

function askForCorners(pixels: ImageData, corners: Point[] | undefined, status: string): void {
  showStage(false, status, () => read(pixels, chosenCorners()));
  showCorners(pixels, corners);
}

function showStage(hasReading: boolean, status: string, submit: () => void): void {
  byId("scan-review").hidden = byId("scan-adjust").hidden = !hasReading;
  byId("scan-outline").hidden = hasReading;
  byId("scan-status").textContent = status;
  byId("scan-submit").textContent = hasReading ? "Play this" : "Read it";
  byId("scan-form").onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  showDialog("scan-dialog");
}
