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

interface Group {
  readonly name: string;
  /** The shapes of its rules. */
  readonly shapes: readonly RuleKind["editor"]["shape"][];
  /** How to pick their cells. */
  readonly how: string;
}

const GROUPS: readonly Group[] = [
  { name: "Cages and regions", shapes: ["region"], how: "Drag over its cells, or tap each." },
  { name: "Lines", shapes: ["line"], how: "Drag along it from its start, or tap its cells in order." },
  { name: "Dots and signs", shapes: ["edge"], how: "Pick its two cells, the larger first for a sign." },
  { name: "Outside the grid", shapes: ["row-or-column", "diagonal"], how: "Pick the first two cells that it looks at, from the edge." },
  { name: "Marks in cells", shapes: ["cells"], how: "Pick its cells." },
  { name: "The whole grid", shapes: ["whole-grid"], how: "" },
];

function toolOf({ id, sentence, editor }: RuleKind, group: Group): Tool {
  const numbers = editor.numbers ?? "";
  const typing = numbers && `Type its ${numbers}${editor.numbers_are_optional ? ", if it has one" : ""}.`;
  return {
    id,
    name: editor.name,
    group: group.name,
    help: [sentence, group.how, typing, "Then Add. Erase takes one away."].filter(Boolean).join(" "),
    numbers,
    hasCells: editor.shape !== "whole-grid",
    // The regions of a jigsaw are added one at a time.
    hasGroups: editor.has_groups && editor.category !== "blocks",
  };
}

/** Group after group. */
export function toolsOf(rules: readonly RuleKind[]): Tool[] {
  return GROUPS.flatMap((group) => rules.filter(({ editor }) => group.shapes.includes(editor.shape)).map((rule) => toolOf(rule, group)));
}
