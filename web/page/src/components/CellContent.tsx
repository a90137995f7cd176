/** What a cell holds: its digit, or its pencil marks. */

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { hasMark, type Marks } from "../model/marks.js";
import { digitIn, type Square } from "../model/position.js";
import type { Shape } from "../model/shape.js";

/** More centre marks than this take two lines. */
const MOST_IN_A_LINE = 6;
/** It is as wide as a digit, and is no gap between words. */
const FIGURE_SPACE = "\u2007";

export interface ContentProps {
  readonly shape: Shape;
  readonly square: Square;
  readonly corner: Marks;
  readonly centre: Marks;
  /** The digit to light beside centre marks, or 0. */
  readonly litDigit: number;
}

/** Where a digit's mark stands in its cell, as the position of a background. */
function placeOf({ markColumns, markRows }: Shape, digit: number): string {
  const share = (place: number, count: number): string => `${(100 * place) / Math.max(1, count - 1)}%`;
  const across = share((digit - 1) % markColumns, markColumns);
  const down = share(Math.floor((digit - 1) / markColumns), markRows);
  return `${across} ${down}`;
}

function linesOf(shape: Shape, marks: Marks): string {
  const width = shape.symbolOf(shape.side).length;
  const lines: string[] = [];
  for (let first = 1; first <= shape.side; first += shape.markColumns) {
    const digits = Array.from({ length: shape.markColumns }, (_, place) => first + place);
    const symbols = digits.map((digit) => (hasMark(marks, digit) ? shape.symbolOf(digit) : ""));
    lines.push(symbols.map((symbol) => symbol.padStart(width, FIGURE_SPACE)).join(" "));
  }
  return lines.join("\n");
}

/**
 * Each mark stands where its key does. They are lines of text, since a browser is slow to lay out an element for each
 * of thousands.
 */
function Places({ shape, square, corner }: ContentProps): VNode {
  const lines = useMemo(() => linesOf(shape, corner), [shape, corner]);
  const tinted = Object.keys(square.tints)
    .map(Number)
    .filter((digit) => square.tints[digit] && hasMark(corner, digit));
  return (
    <div class="marks places" aria-hidden="true" data-lines={lines}>
      {tinted.map((digit) => (
        <span key={digit} data-color={square.tints[digit]} style={{ backgroundPosition: placeOf(shape, digit) }} />
      ))}
    </div>
  );
}

function halves(digits: readonly number[]): number[][] {
  const half = Math.ceil(digits.length / 2);
  return [digits.slice(0, half), digits.slice(half)];
}

/** Beside centre marks, the others leave their places for the top and the bottom. No two bands overlap. */
function Bands(props: ContentProps): VNode {
  const { shape, square, litDigit } = props;
  const mark = (digit: number): VNode => (
    <span
      key={digit}
      class="mark"
      data-symbol={shape.symbolOf(digit)}
      data-alike={digit === litDigit || undefined}
      data-color={square.tints[digit] || undefined}
    />
  );
  const band = (kind: string, digits: readonly number[] = []): VNode => (
    <div class={kind} style={{ "--count": Math.max(1, digits.length) }}>
      {digits.map(mark)}
    </div>
  );
  const [top, bottom] = halves(shape.digitsIn(props.corner));
  const centre = shape.digitsIn(props.centre);
  const middle =
    centre.length > MOST_IN_A_LINE ? halves(centre).map((line) => band("centre half", line)) : band("centre", centre);
  return (
    <div class="marks bands" aria-hidden="true">
      {band("edge", top)}
      <div>{middle}</div>
      {band("edge", bottom)}
    </div>
  );
}

export function CellContent(props: ContentProps): VNode {
  if (props.centre) return <Bands {...props} />;
  if (props.corner) return <Places {...props} />;
  return (
    <span class="digit" aria-hidden="true">
      {props.shape.symbolOf(digitIn(props.square))}
    </span>
  );
}
