/** A position as the fragment of a link. This is a stored format: `docs/web.md` defines it, and `compat/` tests it. */

import { BLANK, COLORS, type Game, type Square } from "../game.js";
import { CLASSIC, SIDES, Shape } from "../shape.js";

const NEWEST_VERSION = 3;
export const LONGEST_TITLE = 200;

/** A number for each cell, with a fixed count of figures in base 32. */
interface Layer {
  name: string;
  field: Exclude<keyof Square, "tints">;
  largest: (shape: Shape) => number;
}

const aDigit = (shape: Shape): number => shape.side;
const allMarks = (shape: Shape): number => 2 ** shape.side - 1;

// The givens come last, so that a link that was cut short is always noticed.
const LAYERS: Layer[] = [
  { name: "entries", field: "entry", largest: aDigit },
  { name: "marks", field: "written", largest: allMarks },
  { name: "erased", field: "erased", largest: allMarks },
  { name: "centre", field: "centre", largest: allMarks },
  { name: "colors", field: "color", largest: () => COLORS.length - 1 },
  { name: "puzzle", field: "given", largest: aDigit },
];

const SINCE_VERSION_2 = ["centre", "colors", "tints", "size", "rules", "alphabet"];
const NAMES = ["v", "title", "automatic", "setup", "tints", "size", "rules", "alphabet", "presentation", ...LAYERS.map(({ name }) => name)];

const widthOf = (layer: Layer, shape: Shape): number => layer.largest(shape).toString(32).length;

export function encode(game: Game): string {
  const parts = new URLSearchParams({ v: "1" });
  if (game.title) parts.set("title", game.title);
  const { side, rules, alphabet, presentationText } = game.shape;
  if (side !== CLASSIC.side) parts.set("size", String(side));
  if (rules.length) parts.set("rules", rules.join("."));
  if (alphabet) parts.set("alphabet", alphabet);
  if (presentationText) parts.set("presentation", presentationText);
  if (game.isAutomatic) parts.set("automatic", "1");
  if (game.isSetup) parts.set("setup", "1");
  const tints = game.squares.flatMap(({ tints }, index) => Object.entries(tints).filter(([, color]) => color).map((tint) => [index, ...tint].join(".")));
  if (tints.length) parts.set("tints", tints.join("-"));
  for (const layer of LAYERS) {
    const width = widthOf(layer, game.shape);
    const text = game.squares.map((square) => square[layer.field].toString(32).padStart(width, "0")).join("");
    if (layer.name === "puzzle" || /[^0]/.test(text)) parts.set(layer.name, text);
  }
  // A link that needs nothing new opens in older copies of the page too.
  if (SINCE_VERSION_2.some((name) => parts.has(name))) parts.set("v", "2");
  if (parts.has("presentation")) parts.set("v", "3");
  return parts.toString();
}

type Draft = { -readonly [Field in keyof Square]: Square[Field] };

function readLayer(layer: Layer, text: string, shape: Shape, squares: Draft[]): void {
  const width = widthOf(layer, shape);
  const values = shape.cells.map((index) => parseInt(text.slice(width * index, width * (index + 1)), 32));
  if (!new RegExp(`^[0-9a-v]{${width * squares.length}}$`).test(text) || Math.max(...values) > layer.largest(shape)) {
    throw new Error(`is damaged or cut short, in its ${layer.name}`);
  }
  squares.forEach((square, index) => (square[layer.field] = values[index] ?? 0));
}

function readTint(tint: string, shape: Shape, squares: Draft[]): void {
  const [index = -1, digit = 0, color = 0] = /^\d+\.\d+\.\d+$/.test(tint) ? tint.split(".").map(Number) : [];
  const square = squares[index];
  if (!square || !shape.digits.includes(digit) || !COLORS[color]) throw new Error("is damaged, in its tints");
  square.tints = { ...square.tints, [digit]: color };
}

function readShape(parts: URLSearchParams): Shape {
  const [side, alphabet] = [Number(parts.get("size") ?? CLASSIC.side), parts.get("alphabet") ?? ""];
  if (!SIDES.includes(side)) throw new Error("is damaged, in its size");
  if (!/^([01Aa]-[\w-]{1,4})?$/.test(alphabet)) throw new Error("is damaged, in its alphabet");
  try {
    return new Shape(side, parts.get("rules")?.split("."), alphabet, parts.get("presentation") ?? "");
  } catch {
    throw new Error("is damaged, in its presentation");
  }
}

/** Throws an error whose message completes "it …". */
export function decode(fragment: string): Game {
  const parts = new URLSearchParams(fragment);
  requireVersion(Number(parts.get("v")), NEWEST_VERSION);
  const unknown = [...parts.keys()].find((name) => !NAMES.includes(name) || parts.getAll(name).length > 1);
  if (unknown !== undefined) throw new Error(`is damaged at “${unknown.slice(0, 20)}”`);
  if (!parts.has("puzzle")) throw new Error("has been cut short");

  const shape = readShape(parts);
  const squares: Draft[] = shape.cells.map(() => ({ ...BLANK }));
  for (const layer of LAYERS.filter(({ name }) => parts.has(name))) readLayer(layer, parts.get(layer.name) ?? "", shape, squares);
  for (const tint of parts.get("tints")?.split("-") ?? []) readTint(tint, shape, squares);
  if (squares.some((square) => square.given && square.entry)) throw new Error("is damaged: an entry lies on a given");
  const title = (parts.get("title") ?? "").slice(0, LONGEST_TITLE);
  return { title, shape, squares, isAutomatic: parts.has("automatic"), isSetup: parts.has("setup") };
}

export function requireVersion(found: unknown, newest: number): void {
  if (!Number.isInteger(found) || Number(found) < 1) throw new Error("is damaged: it has no version");
  if (Number(found) > newest) throw new Error("is from a newer version of this page");
}

/** The fragment of one of this page's links, wherever the page was served from, and whatever words stand around it. */
export function fragmentOf(text: string): string | undefined {
  return /#(v=\d+&[\w%&=+*.~-]*\w)/.exec(text)?.[1];
}
