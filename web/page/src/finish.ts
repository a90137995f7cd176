/** What a solved puzzle shows. */

import { button } from "./dom.js";
import { hasNextInFile, openNextInFile } from "./file-list.js";
import { playLevel } from "./new-puzzle.js";
import { showPanel } from "./panel.js";
import { game, note, savedGame } from "./store.js";
import { clock } from "./timer.js";

export function showFinish(): void {
  note({});
  const next = hasNextInFile() ? openNextInFile : () => playLevel(savedGame()?.level?.toLowerCase(), game().shape);
  showPanel({
    heading: `Solved in ${clock(savedGame()?.seconds ?? 0)}`,
    paragraphs: ["Every cell is filled, and right. Well done."],
    controls: [button("Next puzzle", next, "primary")],
  });
}
