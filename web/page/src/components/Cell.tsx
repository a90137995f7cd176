/** One cell of the board, with its digit or its marks. */

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { hasMark } from "../model/marks.js";
import { digitIn, type Square } from "../model/position.js";
import type { Shape } from "../model/shape.js";
import type { Light } from "../state/lighting.js";
import type { SeenMarks } from "../state/seen.js";

/** More centre marks than this take two lines. */
const MOST_IN_A_LINE = 6;

interface ContentProps {
  readonly shape: Shape;
  readonly square: Square;
  readonly marks: SeenMarks;
  /** The digit that is lit everywhere, or 0. */
  readonly litDigit: number;
}

function halves(digits: readonly number[]): number[][] {
  const half = Math.ceil(digits.length / 2);
  return [digits.slice(0, half), digits.slice(half)];
}

export function CellContent({ shape, square, marks, litDigit }: ContentProps): VNode {
  const mark = (digit: number): VNode => (
    <span
      key={digit}
      class="mark"
      data-symbol={shape.symbolOf(digit)}
      data-alike={digit === litDigit || undefined}
      data-color={square.tints[digit] || undefined}
    />
  );
  if (!marks.corner && !marks.centre) return <span class="digit" aria-hidden="true">{shape.symbolOf(digitIn(square))}</span>;
  if (!marks.centre) {
    const places = shape.digits.map((digit) => (hasMark(marks.corner, digit) ? mark(digit) : <span key={digit} />));
    return <div class="marks places" aria-hidden="true">{places}</div>;
  }
  // Beside centre marks, the others leave their keypad places for the top and the bottom. No two bands overlap.
  const band = (kind: string, digits: readonly number[] = []): VNode => (
    <div class={kind} style={{ "--count": Math.max(1, digits.length) }}>{digits.map(mark)}</div>
  );
  const [top, bottom] = halves(shape.digitsIn(marks.corner));
  const centre = shape.digitsIn(marks.centre);
  const middle = centre.length > MOST_IN_A_LINE ? halves(centre).map((line) => band("centre half", line)) : band("centre", centre);
  return <div class="marks bands" aria-hidden="true">{band("edge", top)}<div>{middle}</div>{band("edge", bottom)}</div>;
}

interface CellProps extends ContentProps {
  /** All that the cell holds, in words. */
  readonly label: string;
  readonly isCursor: boolean;
  readonly isSelected: boolean;
  /** It is in the row or the column of the cursor. */
  readonly isNear: boolean;
  readonly isClash: boolean;
  readonly light: Light | undefined;
  /** Its place in the clue that is being drawn, from 1, or 0. */
  readonly order: number;
  readonly onFocus: () => void;
}

export function Cell({ label, isCursor, isSelected, isNear, isClash, light, order, onFocus, ...content }: CellProps): VNode {
  const { shape, square, marks, litDigit } = content;
  const litMark = litDigit && hasMark(marks.corner | marks.centre, litDigit) ? litDigit : 0;
  // A move must not compare the thousands of marks of a large grid again. The label changes with them.
  const drawn = useMemo(() => <CellContent {...content} />, [label, litMark, shape.side]);
  return (
    <div
      class="cell"
      role="gridcell"
      tabIndex={isCursor ? 0 : -1}
      aria-label={label}
      aria-selected={isSelected}
      data-given={square.given > 0 || undefined}
      data-near={isNear || undefined}
      data-alike={(litDigit > 0 && digitIn(square) === litDigit) || undefined}
      data-clash={isClash || undefined}
      data-color={square.color || undefined}
      data-light={light}
      data-order={order || undefined}
      onFocus={onFocus}
    >
      {drawn}
    </div>
  );
}
