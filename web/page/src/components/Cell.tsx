/** One cell of the board. */

import { Component, type VNode } from "preact";

import type { Light } from "../state/lighting.js";
import { describeSeen, type SeenCell } from "../state/seen.js";
import { CellContent } from "./CellContent.js";

interface CellProps extends SeenCell {
  /** The digit to light beside centre marks, or 0. */
  readonly litDigit: number;
  readonly isCursor: boolean;
  readonly isSelected: boolean;
  readonly light: Light | undefined;
  /** Its place in the clue that is being drawn, from 1, or 0. */
  readonly order: number;
  readonly onFocus: (cell: number) => void;
}

export class Cell extends Component<CellProps> {
  /** A move draws only the cells that it changes. */
  override shouldComponentUpdate(next: CellProps): boolean {
    return (Object.keys(next) as (keyof CellProps)[]).some((name) => next[name] !== this.props[name]);
  }

  render(props: CellProps): VNode {
    const { cell, square, isCursor, isSelected, isClash, light, order, onFocus } = props;
    return (
      <div
        class="cell"
        role="gridcell"
        tabIndex={isCursor ? 0 : -1}
        aria-label={describeSeen(props)}
        aria-selected={isSelected}
        data-given={square.given > 0 || undefined}
        data-clash={isClash || undefined}
        data-color={square.color || undefined}
        data-light={light}
        data-order={order || undefined}
        onFocus={() => onFocus(cell)}
      >
        <CellContent {...props} />
      </div>
    );
  }
}
