/** Shows a puzzle's rules: as marks over the board, and as sentences under it. */

import type { Layout } from "ninefold";

import { byId, element } from "./dom.js";
import type { Shape } from "./shape.js";

let drawnFor = "";

/** Without a layout, it only takes away what was drawn for another shape. */
export function drawRules(shape: Shape, layout?: Layout): void {
  // While clues are being drawn, the old picture stays until the next is there.
  const isKept = !layout && !shape.isClassic && document.body.classList.contains("drawing");
  const fogHasMoved = layout && shape.presentation.fog;
  if ((drawnFor === shape.key && !fogHasMoved) || isKept) return;
  drawnFor = layout ? shape.key : "";
  // The engine escapes the setter's text in it.
  byId("underlay").innerHTML = byId("overlay").innerHTML = layout?.overlay ?? "";
  byId("table").style.setProperty("--fit", String(shape.side / (shape.side + 2 * (layout?.ring ?? 0))));
  byId("table").classList.toggle("caged", shape.rules.some((rule) => /^(cage|sum|lunchbox) /.test(rule)));
  const paragraphs = paragraphsOf(shape, layout);
  byId("rules-text").replaceChildren(...paragraphs.map((text) => element("p", {}, text)));
  byId("rules-text").hidden = paragraphs.length === 0;
}

/** The setter's own words come before the engine's. */
function paragraphsOf({ presentation: { author, description, unread } }: Shape, layout?: Layout): string[] {
  const doubt = unread?.length && `Not understood: ${unread.join("; ")}. Hints use only the other rules, and your digits are checked against the setter's solution.`;
  return [author && `By ${author}`, description ?? layout?.sentences.join(" "), doubt].filter((text) => typeof text === "string" && text !== "") as string[];
}

/** A large grid can be shown twice as large, around the selected cell. */
export function toggleZoom(): void {
  byId("zoom").setAttribute("aria-pressed", String(document.body.classList.toggle("zoomed")));
}

export const isZoomed = (): boolean => document.body.matches(".zoomed.large");
