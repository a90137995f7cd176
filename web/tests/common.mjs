import { execFileSync } from "node:child_process";

import lzString from "lz-string";

export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const X_WING = "..75.....8..1...4...694.17.6..........9..768..7....9....84......3......89.4.61..3";
export const TWO_WAYS = "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

export const withDigit = (line, index, digit) => line.slice(0, index) + digit + line.slice(index + 1);
export const linkTo = (line) => `#v=1&puzzle=${line.replaceAll(".", "0")}`;

const NINE = [...Array(9).keys()];

/** A SudokuPad link to a 9x9. */
export function sudokuPadLink(givens, metadata, more = {}) {
  const cells = NINE.map((row) => [...givens.slice(9 * row, 9 * row + 9)].map((value) => (value === "." ? {} : { value })));
  const regions = NINE.map((box) => NINE.map((place) => [box - (box % 3) + Math.floor(place / 3), 3 * (box % 3) + (place % 3)]));
  return `https://sudokupad.app/scl${lzString.compressToBase64(JSON.stringify({ cells, regions, metadata, ...more }))}`;
}

/** The output of the command line, which is built unless NINEFOLD_BINARY names it. */
export function command(line) {
  const built = process.env.NINEFOLD_BINARY;
  const [program, ...words] = built ? [built] : ["cargo", "run", "--quiet", "--package", "ninefold-cli", "--"];
  return execFileSync(program, [...words, ...line.split(" ")], { encoding: "utf8" }).trimEnd();
}
