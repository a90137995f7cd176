/** The explanation beside the board, and its picture on the board. */

import { focusCell } from "./board.js";
import { byId, element } from "./dom.js";
import { announce } from "./messages.js";

export interface Content {
  heading: string;
  paragraphs: readonly string[];
  /** The engine's SVG. */
  board?: string;
  /** Controls that are already there stay in place, and so keep the focus. */
  controls?: readonly HTMLElement[];
  /** The picture is of another position than the player's, so the board takes no input. */
  isReading?: boolean;
}

export const isReading = (): boolean => document.body.classList.contains("reading");

/** Hiding or removing the focused control would send a keyboard user back to the top. */
function keepingFocus(change: () => void, fallback: () => void): void {
  const focused = document.activeElement as HTMLElement | null;
  change();
  if (focused && focused !== document.body && focused.getClientRects().length === 0) fallback();
}

function arrange(content?: Content): void {
  const picture = content?.board && new DOMParser().parseFromString(content.board, "image/svg+xml").documentElement;
  byId("figure").replaceChildren(...(picture ? [picture] : []));
  byId("panel").hidden = !content;
  document.body.classList.toggle("explained", Boolean(content));
  document.body.classList.toggle("reading", Boolean(content?.isReading));
  const [place, controls] = [byId("panel-controls"), content?.controls ?? []];
  if (controls.length !== place.children.length || controls.some((control) => control.parentNode !== place)) {
    place.replaceChildren(...controls);
  }
}

export function showPanel(content: Content): void {
  byId("panel-heading").textContent = content.heading;
  byId("panel-text").replaceChildren(...content.paragraphs.map((text) => element("p", {}, text)));
  keepingFocus(() => arrange(content), () => (content.controls?.[0] ?? byId("panel-close")).focus({ preventScroll: true }));
  // Where they do not both fit on the screen, the board wins.
  for (const id of ["panel", "table"]) byId(id).scrollIntoView({ block: "nearest" });
  announce([`${content.heading}.`, ...content.paragraphs].join(" "));
}

export function closePanel(): void {
  keepingFocus(arrange, focusCell);
}
