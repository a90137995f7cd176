/** Four handles on the whole picture, with which the player outlines the grid. */

import { byId, element } from "../dom.js";
import { paint } from "./pixels.js";

export type Point = [x: number, y: number];

const NAMES = ["First", "Second", "Third", "Fourth"];
const ARROWS: Record<string, Point> = { ArrowLeft: [-0.01, 0], ArrowRight: [0.01, 0], ArrowUp: [0, -0.01], ArrowDown: [0, 0.01] };

const canvas = byId<HTMLCanvasElement>("scan-whole");
/** As shares of the picture's width and height. */
let shares: Point[] = [];

const handles = NAMES.map((name, index) => {
  const handle = element("button", { type: "button", "aria-label": `${name} corner: drag it, or use the arrow keys` });
  handle.onpointerdown = ({ pointerId }) => handle.setPointerCapture(pointerId);
  handle.onpointermove = ({ pointerId, clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    if (handle.hasPointerCapture(pointerId)) move(index, [(clientX - left) / width, (clientY - top) / height]);
  };
  handle.onkeydown = (event) => {
    const [step, [x, y]] = [ARROWS[event.key], shares[index] as Point];
    if (!step) return;
    event.preventDefault();
    move(index, [x + step[0], y + step[1]]);
  };
  return handle;
});
byId("scan-outline").append(...handles);

function move(index: number, place: Point): void {
  const [x, y] = (shares[index] = place.map((share) => Math.min(1, Math.max(0, share))) as Point);
  Object.assign((handles[index] as HTMLElement).style, { left: `${100 * x}%`, top: `${100 * y}%` });
  byId("scan-polygon").setAttribute("points", shares.join(" "));
}

/** The corners are in pixels. Without any, the handles start well inside the picture. */
export function showCorners(pixels: ImageData, corners?: readonly Point[]): void {
  paint(canvas, pixels);
  shares = corners?.map(([x, y]) => [x / pixels.width, y / pixels.height]) ?? [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]];
  shares.forEach((place, index) => move(index, place));
}

export const chosenCorners = (): Point[] => shares.map(([x, y]) => [x * canvas.width, y * canvas.height]);
