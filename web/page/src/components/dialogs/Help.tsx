/** How to play, and the keys. */

import { Fragment, type VNode } from "preact";

import { Frame } from "./Frame.js";

const KEYS: readonly { keys: string[]; use: string }[] = [
  { keys: ["Arrows"], use: "Move; with Shift, select several cells. A drag does that too" },
  { keys: ["1 to 9"], use: "Write a digit; with Shift, a pencil mark; with Ctrl, a centre mark" },
  { keys: ["Delete", "0"], use: "Erase" },
  { keys: ["P", "M", "O"], use: "Pencil marks; centre marks; colours" },
  { keys: ["A", "Z", "T"], use: "Automatic candidates; zoom; pause" },
  { keys: ["H", "B", "C"], use: "Hint, or more of it; back a step; check my work" },
  { keys: ["Ctrl Z", "Ctrl Y"], use: "Undo; redo" },
  { keys: ["K", "Space", "Enter"], use: "In the editor: choose a tool; pick a cell or select its clue; add the clue" },
  { keys: ["Ctrl V"], use: "Paste a puzzle, a link or a screenshot" },
  { keys: ["Esc"], use: "Cancel, or close the explanation" },
];

export function Help(): VNode {
  return (
    <Frame heading="How to play">
      <p>
        Fill the grid so that every row, column and box holds each digit once. Hints name a cell by its row and column:
        r4c7 is row 4, column 7.
      </p>
      <p>
        Hints and checks use your pencil marks once every empty cell has some, or with Auto on, which writes the
        candidates for you.
      </p>
      <p>
        Solution steps through every deduction. Sweep shows the routine of going house by house, with the pencil marks
        after each pass.
      </p>
      <dl class="keys">
        {KEYS.map(({ keys, use }) => (
          <Fragment key={use}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{use}</dd>
          </Fragment>
        ))}
      </dl>
      <p class="faint">Everything runs on your device, and every game is saved there, in My games.</p>
    </Frame>
  );
}
