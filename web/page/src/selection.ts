/** The selected cells, and what the digit keys do to them. */

export type Mode = "digit" | "corner" | "centre" | "color";

export const selection = {
  /** The cell that has the focus. It is always among `cells`. */
  cursor: 0,
  cells: [0],
  mode: "digit" as Mode,
  /** With digit-first entry, the digit that a tap on a cell writes. */
  armed: 0,
  /** The cells of the clue that is being drawn, in order, group after group. */
  picked: [[]] as readonly (readonly number[])[],
};
