/** The editor's tools: one for the givens, and one for each kind of rule in the engine's catalogue. */

import type { RuleKind } from "ninefold";

export interface Tool {
  /** That of its rule. It is empty for the givens. */
  readonly id: string;
  readonly name: string;
  readonly group: string;
  readonly help: string;
  /** What its numbers are, such as `sum`, if it takes any. */
  readonly numbers: string;
  readonly hasCells: boolean;
  readonly hasGroups: boolean;
}

export const GIVENS: Tool = {
  id: "", name: "Givens", group: "", numbers: "", hasCells: false, hasGroups: false,
  help: "Type the givens in reading order. Blank, 0 or a dot skips a cell. For cages, lines or dots, choose them in the list.",
};

/** Each with its rules, and how to pick their cells. Any other rule with cells goes under `OTHERS`. */
const GROUPS: [name: string, ids: string, how: string][] = [
  ["Cages and regions", "cage sum jigsaw extra-region", "Drag over its cells, or tap each."],
  [
    "Lines",
    "thermo slow-thermo arrow double-arrow renban whispers nabner palindrome zipper between lockout region-sum entropic modular lunchbox relation relation-all",
    "Drag along it from its start, or tap its cells in order.",
  ],
  ["Dots and signs", "white-dot black-dot x v greater-than", "Pick its two cells, the larger first for a sign."],
  ["Outside the grid", "little-killer sandwich x-sum skyscraper numbered-room", "Pick the first two cells that it looks at, from the edge."],
];
const OTHERS = ["Marks in cells", "", "Pick its cells."];
const WHOLE_GRID = ["The whole grid", "", ""];
const NAMES: Record<string, string> = { cage: "Killer cage", jigsaw: "Jigsaw region", thermo: "Thermometer", x: "X", v: "V" };

function toolOf({ id, usage, sentence }: RuleKind): Tool {
  const hasCells = /CELL|LINE|LARGER/.test(usage);
  const [group = "", , how] = GROUPS.find(([, ids]) => ids.split(" ").includes(id)) ?? (hasCells ? OTHERS : WHOLE_GRID);
  const numbers = /^\S+ \[?(SUM|DIFFERENCE|RATIO|DIGITS?|COUNT|NUMBER|PAIRS|HEIGHT WIDTH)/.exec(usage)?.[1]?.toLowerCase() ?? "";
  const steps = [how, numbers && `Type its ${numbers}${usage.includes(`${id} [`) ? ", if it has one" : ""}.`, "Then Add. Erase takes one away."];
  return {
    id, group, numbers, hasCells,
    name: NAMES[id] ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " "),
    help: [sentence, ...steps].filter(Boolean).join(" "),
    hasGroups: usage.includes("/") && id !== "jigsaw",
  };
}

/** Group after group. */
export function toolsOf(rules: readonly RuleKind[]): Tool[] {
  const order = [...GROUPS, OTHERS, WHOLE_GRID].map(([name]) => name);
  return rules.map(toolOf).sort((a, b) => order.indexOf(a.group) - order.indexOf(b.group));
}
