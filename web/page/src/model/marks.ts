/** Sets of digits, as bits. */

/** A set of digits, with bit 0 for the digit 1. */
export type Marks = number;

export const markOf = (digit: number): Marks => 1 << (digit - 1);

export const hasMark = (marks: Marks, digit: number): boolean => (marks & markOf(digit)) !== 0;

export function withMark(marks: Marks, digit: number, isOn: boolean): Marks {
  return isOn ? marks | markOf(digit) : marks & ~markOf(digit);
}
