/** Opening a puzzle from a photo or a screenshot, which stays on the device. */

import { byId, closeDialog, showDialog } from "../dom.js";
import { playIfSolvable } from "../file-list.js";
import { gameFromText } from "../loading.js";
import { sentence } from "../messages.js";
import { CLASSIC } from "../shape.js";
import { runTask } from "../task.js";
import { chosenCorners, showCorners, type Point } from "./corners.js";
import { notedRules } from "./noted-rules.js";
import { paint, pixelsOf } from "./pixels.js";
import { correctedGame, showReading } from "./reading.js";

const OUTLINE = "Drag the four handles to the corners of the grid.";

interface Picture {
  pixels: ImageData;
  /** The rules that its file names. */
  noted: string | undefined;
}

export function openPicture(file: File): void {
  closeDialog();
  read(Promise.all([pixelsOf(file), notedRules(file)]).then(([pixels, noted]) => ({ pixels, noted })));
}

function read(opening: Promise<Picture> | Picture, outline?: Point[]): void {
  void runTask("Reading the picture", async (engine) => {
    const picture = await opening;
    const { text: position, straightened, doubtful, corners, message, problem } = await engine.call("scan", picture.pixels, { corners: outline, noted: picture.noted });
    if (!position || !straightened) return askForCorners(picture, outline, `${sentence(message ?? "")} ${OUTLINE}`);
    const game = await gameFromText(engine, position, "From a picture");
    const advice = doubtful.length ? "Compare the marked cells with the picture." : "Compare it with the picture.";
    const status = problem ? `${sentence(problem)} ${advice}` : "Every cell is clear.";
    showStage(true, `${status} Tap a cell to correct it.`, () => {
      closeDialog();
      void runTask("Checking the givens", (engine) => playIfSolvable(engine, correctedGame()));
    });
    paint(byId("scan-straight"), new ImageData(Uint8ClampedArray.from(straightened.data), straightened.width));
    showReading(game, doubtful.map((cell) => CLASSIC.indexOf(cell)));
    byId("scan-adjust").onclick = () => askForCorners(picture, corners, OUTLINE);
  });
}

function askForCorners(picture: Picture, corners: Point[] | undefined, status: string): void {
  showStage(false, status, () => read(picture, chosenCorners()));
  showCorners(picture.pixels, corners);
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
