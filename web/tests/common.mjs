import { execFileSync } from "node:child_process";

export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const X_WING = "..75.....8..1...4...694.17.6..........9..768..7....9....84......3......89.4.61..3";
export const TWO_WAYS = "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

/** The output of the command line, which is built unless NINEFOLD_BINARY names it. */
export function command(line) {
  const built = process.env.NINEFOLD_BINARY;
  const [program, ...words] = built ? [built] : ["cargo", "run", "--quiet", "--package", "ninefold-cli", "--"];
  return execFileSync(program, [...words, ...line.split(" ")], { encoding: "utf8" }).trimEnd();
}
