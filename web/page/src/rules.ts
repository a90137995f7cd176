/** Shows a puzzle's rules: as marks over the board, and as sentences under it. */

import type { Layout } from "ninefold";

import { byId } from "./dom.js";
import type { Shape } from "./shape.js";

let drawnFor = "";

/** Without a layout, it only takes away what was drawn for another shape. */
export function drawRules(shape: Shape, layout?: Layout): void {
  // While clues are being drawn, the old picture stays until the next is there.
  const isKept = !layout && !shape.isClassic && document.body.classList.contains("drawing");
  if (drawnFor === shape.key || isKept) return;
  drawnFor = layout ? shape.key : "";
  // The engine draws it from numbers alone, so it holds no text of the player's.
  byId("underlay").innerHTML = byId("overlay").innerHTML = layout?.overlay ?? "";
  byId("table").style.setProperty("--fit", String(shape.side / (shape.side + 2 * (layout?.ring ?? 0))));
  byId("table").classList.toggle("caged", shape.rules.some((rule) => /^(cage|sum|lunchbox) /.test(rule)));
  byId("rules-text").textContent = layout?.sentences.join(" ") ?? "";
  byId("rules-text").hidden = !layout;
}

/** A large grid can be shown twice as large, around the selected cell. */
export function toggleZoom(): void {
  byId("zoom").setAttribute("aria-pressed", String(document.body.classList.toggle("zoomed")));
}

export const isZoomed = (): boolean => document.body.matches(".zoomed.large");
