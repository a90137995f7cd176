/** A game as the fragment of a link. This is a stored format: `docs/web.md` defines it, and `compat/` tests it. */

import { CELLS, type Game, type Square } from "./game.js";

const VERSION = "1";

/** Each layer has a fixed number of characters for each cell. */
const LAYERS = {
  entries: { field: "entry", radix: 10, width: 1, cell: "[0-9]" },
  marks: { field: "written", radix: 32, width: 2, cell: "[0-9a-f][0-9a-v]" },
  erased: { field: "erased", radix: 32, width: 2, cell: "[0-9a-f][0-9a-v]" },
  puzzle: { field: "given", radix: 10, width: 1, cell: "[0-9]" },
} as const;

const NAMES = ["v", "title", "automatic", "setup", ...Object.keys(LAYERS)];

export const LONGEST_TITLE = 200;

export function encode(game: Game): string {
  const parts = new URLSearchParams({ v: VERSION });
  if (game.title) parts.set("title", game.title);
  if (game.isAutomatic) parts.set("automatic", "1");
  if (game.isSetup) parts.set("setup", "1");
  // The givens come last, so that a link that was cut short is always noticed.
  for (const [name, { field, radix, width }] of Object.entries(LAYERS)) {
    const text = game.squares.map((square) => square[field].toString(radix).padStart(width, "0")).join("");
    if (name === "puzzle" || /[^0]/.test(text)) parts.set(name, text);
  }
  return parts.toString();
}

/** Throws an error whose message completes "it …". */
export function decode(fragment: string): Game {
  const parts = new URLSearchParams(fragment);
  requireVersion(parts.get("v"), VERSION);
  const unknown = [...parts.keys()].find((name) => !NAMES.includes(name) || parts.getAll(name).length > 1);
  if (unknown !== undefined) throw new Error(`is damaged at “${unknown.slice(0, 20)}”`);
  if (!parts.has("puzzle")) throw new Error("has been cut short");

  const squares = CELLS.map((): Record<keyof Square, number> => ({ given: 0, entry: 0, written: 0, erased: 0 }));
  for (const [name, { field, radix, width, cell }] of Object.entries(LAYERS)) {
    const text = parts.get(name);
    if (text === null) continue;
    if (!new RegExp(`^(${cell}){${CELLS.length}}$`).test(text)) throw new Error(`is damaged or cut short, in its ${name}`);
    squares.forEach((square, index) => (square[field] = parseInt(text.slice(width * index, width * (index + 1)), radix)));
  }
  if (squares.some((square) => square.given && square.entry)) throw new Error("is damaged: an entry lies on a given");
  const title = (parts.get("title") ?? "").slice(0, LONGEST_TITLE);
  return { title, squares, isAutomatic: parts.has("automatic"), isSetup: parts.has("setup") };
}

export function requireVersion(found: unknown, known: string | number): void {
  if (Number(found) > Number(known)) throw new Error("is from a newer version of this page");
  if (found !== known) throw new Error("is damaged: it has no version");
}

/** The fragment of text that is one of this page's links, wherever the page was served from. */
export function fragmentOf(text: string): string | undefined {
  return /^\s*[^\s#]*#(v=\S*)\s*$/.exec(text)?.[1];
}
