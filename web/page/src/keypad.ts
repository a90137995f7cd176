/** The digit buttons, and the buttons that say what they write. */

import { byId, element } from "./dom.js";
import { COLORS, digitIn, type Game } from "./game.js";
import { selection } from "./selection.js";
import { CLASSIC, markOf, type Marks } from "./shape.js";
import { settings } from "./stored/settings.js";

export const MODE_BUTTONS = { pencil: "corner", centre: "centre", color: "color" } as const;

/** The digit whose mark is coloured, or 0 for the whole cell. */
export const colorTarget = (): number => byId<HTMLSelectElement>("color-target").selectedIndex;

let builtFor = "";

/** `marks` are those of the selected cell, which a large grid has little room to show. */
export function drawKeypad({ shape: own, squares, isSetup }: Game, marks: Marks): void {
  const shape = document.body.classList.contains("drawing") ? CLASSIC : own;
  const [keypad, mode] = [byId("keypad"), isSetup ? "digit" : selection.mode];
  if (builtFor !== shape.key) {
    builtFor = shape.key;
    keypad.replaceChildren(...shape.digits.map((digit) => element("button", { value: String(digit) }, shape.symbolOf(digit))));
    byId("color-target").replaceChildren(new Option("the whole cell"), ...shape.digits.map((digit) => new Option(`the mark ${shape.symbolOf(digit)}`)));
  }
  document.body.dataset.mode = mode;
  for (const [id, own] of Object.entries(MODE_BUTTONS)) byId(id).setAttribute("aria-pressed", String(mode === own));
  for (const digit of shape.digits) {
    const key = keypad.children[digit - 1] as HTMLElement;
    const left = Math.max(0, shape.side - squares.filter((square) => digitIn(square) === digit).length);
    const showsCount = settings().showsCounts && mode !== "color" && !isSetup;
    key.classList.toggle("used", left === 0 && mode !== "color" && shape === own);
    Object.assign(key.dataset, { left: showsCount ? String(left) : "", color: mode === "color" ? String(digit) : "0" });
    key.title = mode === "color" ? (COLORS[digit] ?? "") : showsCount ? `${left} left` : "";
    key.setAttribute("aria-label", shape.symbolOf(digit));
    key.classList.toggle("marked", Boolean(marks & markOf(digit)));
    if (settings().isDigitFirst) key.setAttribute("aria-pressed", String(selection.armed === digit));
    else key.removeAttribute("aria-pressed");
  }
}
