/** A position as the fragment of a link. This is a stored format: `docs/web.md` defines it, and `compat/` tests it. */

import { Damaged, requireVersion } from "./damage.js";
import { BLANK, COLORS, LONGEST_TITLE, type Position, type Square } from "./position.js";
import { CLASSIC, SIDES, Shape } from "./shape.js";

const NEWEST_VERSION = 3;

/** A number for each cell, with a fixed count of figures in base 32. */
interface Layer {
  readonly name: string;
  readonly field: Exclude<keyof Square, "tints">;
  readonly largest: (shape: Shape) => number;
}

const largestDigit = (shape: Shape): number => shape.side;
const allMarks = (shape: Shape): number => shape.allMarks;

// The givens come last, so that a link that was cut short is always noticed.
const LAYERS: readonly Layer[] = [
  { name: "entries", field: "entry", largest: largestDigit },
  { name: "marks", field: "corner", largest: allMarks },
  { name: "erased", field: "erased", largest: allMarks },
  { name: "centre", field: "centre", largest: allMarks },
  { name: "colors", field: "color", largest: () => COLORS.length - 1 },
  { name: "puzzle", field: "given", largest: largestDigit },
];

const SINCE_VERSION_2 = ["centre", "colors", "tints", "size", "rules", "alphabet"];
const NAMES = [
  "v",
  "title",
  "automatic",
  "setup",
  "presentation",
  ...SINCE_VERSION_2,
  ...LAYERS.map(({ name }) => name),
];

const widthOf = (layer: Layer, shape: Shape): number => layer.largest(shape).toString(32).length;

function tintsText({ squares }: Position): string {
  const tints: string[] = [];
  squares.forEach((square, cell) => {
    for (const [digit, color] of Object.entries(square.tints)) {
      if (color) tints.push(`${cell}.${digit}.${color}`);
    }
  });
  return tints.join("-");
}

export function encode(position: Position): string {
  const { shape, squares } = position;
  const fields = {
    v: "1",
    title: position.title,
    size: shape.side === CLASSIC.side ? "" : String(shape.side),
    rules: shape.rules.join("."),
    alphabet: shape.alphabet,
    presentation: shape.presentationText,
    automatic: position.isAutomatic ? "1" : "",
    setup: position.isSetup ? "1" : "",
    tints: tintsText(position),
  };
  const parts = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  for (const layer of LAYERS) {
    if (layer.name !== "puzzle" && !squares.some((square) => square[layer.field])) continue;
    const width = widthOf(layer, shape);
    parts.set(layer.name, squares.map((square) => square[layer.field].toString(32).padStart(width, "0")).join(""));
  }
  // A link that needs nothing new opens in older copies of the page too.
  if (SINCE_VERSION_2.some((name) => parts.has(name))) parts.set("v", "2");
  if (parts.has("presentation")) parts.set("v", "3");
  return parts.toString();
}

type Draft = { -readonly [Field in keyof Square]: Square[Field] };

function readLayer(layer: Layer, text: string, shape: Shape, squares: Draft[]): void {
  const width = widthOf(layer, shape);
  const values = shape.cells.map((cell) => parseInt(text.slice(width * cell, width * (cell + 1)), 32));
  const isWhole = text.length === width * squares.length && /^[0-9a-v]*$/.test(text);
  if (!isWhole || Math.max(...values) > layer.largest(shape))
    throw new Damaged(`is damaged or cut short, in its ${layer.name}`);
  squares.forEach((square, cell) => {
    square[layer.field] = values[cell] ?? 0;
  });
}

function readTint(tint: string, shape: Shape, squares: Draft[]): void {
  const [cell = -1, digit = 0, color = 0] = /^\d+\.\d+\.\d+$/.test(tint) ? tint.split(".").map(Number) : [];
  const square = squares[cell];
  if (!square || !shape.digits.includes(digit) || !COLORS[color]) throw new Damaged("is damaged, in its tints");
  square.tints = { ...square.tints, [digit]: color };
}

function readShape(parts: URLSearchParams): Shape {
  const side = Number(parts.get("size") ?? CLASSIC.side);
  const alphabet = parts.get("alphabet") ?? "";
  if (!SIDES.includes(side)) throw new Damaged("is damaged, in its size");
  if (!/^([01Aa]-[\w-]{1,4})?$/.test(alphabet)) throw new Damaged("is damaged, in its alphabet");
  try {
    return new Shape(side, parts.get("rules")?.split("."), alphabet, parts.get("presentation") ?? "");
  } catch {
    throw new Damaged("is damaged, in its presentation");
  }
}

/** Throws `Damaged`. */
export function decode(fragment: string): Position {
  const parts = new URLSearchParams(fragment);
  requireVersion(Number(parts.get("v")), NEWEST_VERSION);
  const unknown = [...parts.keys()].find((name) => !NAMES.includes(name) || parts.getAll(name).length > 1);
  if (unknown !== undefined) throw new Damaged(`is damaged at “${unknown.slice(0, 20)}”`);
  if (!parts.has("puzzle")) throw new Damaged("has been cut short");

  const shape = readShape(parts);
  const squares: Draft[] = shape.cells.map(() => ({ ...BLANK }));
  for (const layer of LAYERS) {
    const text = parts.get(layer.name);
    if (text !== null) readLayer(layer, text, shape, squares);
  }
  for (const tint of parts.get("tints")?.split("-") ?? []) readTint(tint, shape, squares);
  if (!shape.hasFog && squares.some(({ given, entry }) => given && entry))
    throw new Damaged("is damaged: an entry lies on a given");
  const title = (parts.get("title") ?? "").slice(0, LONGEST_TITLE);
  return { title, shape, squares, isAutomatic: parts.has("automatic"), isSetup: parts.has("setup") };
}

/** A mail program breaks a long link into lines, and may quote each of them. */
const LINE_BREAK = /[ \t]*\r?\n[ \t>]*/g;

function isWhole(fragment: string): boolean {
  try {
    return Boolean(decode(fragment));
  } catch {
    return false;
  }
}

/** Without the words that followed it, once its lines are joined. The givens come last, and their number is known. */
function unwrapped(text: string): string | undefined {
  const joined = /#(v=\d+&[\w%&=+*.~-]*?&?puzzle=)(\w*)/.exec(text.replace(LINE_BREAK, ""));
  if (!joined) return undefined;
  const [, head = "", givens = ""] = joined;
  const side = Number(new URLSearchParams(head).get("size") ?? CLASSIC.side);
  return head + givens.slice(0, side * side);
}

/**
 * The fragment of each of this page's links in a text, wherever the page was served from, and whatever words stand
 * round it.
 */
export function fragmentsIn(text: string): string[] {
  return text.split(/(?=#v=\d+&)/).flatMap((part) => {
    const fragment = /^#(v=\d+&(?:[\w%&=+*.~-]*\w)?)/.exec(part)?.[1];
    if (fragment === undefined) return [];
    return [isWhole(fragment) ? fragment : (unwrapped(part) ?? fragment)];
  });
}
