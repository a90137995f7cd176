/** The puzzle's full rating. */

import { givensLine } from "./game.js";
import { capitalized } from "./messages.js";
import { showPanel } from "./panel.js";
import { game } from "./store.js";
import { runTask } from "./task.js";

export function showRating(): void {
  void runTask("Rating the puzzle", async (engine) => {
    const { er, ep, ed, level, hardest } = await engine.call("rate", givensLine(game()));
    const technique = (await engine.call("techniques")).find(({ id }) => id === hardest);
    showPanel({
      heading: `${capitalized(level)}: ${er.toFixed(1)}`,
      paragraphs: [
        "This is the hardest step on the Sudoku Explainer scale, which runs from 1.0 to about 12.",
        `The first step rates ${ed.toFixed(1)}, and the hardest up to the first placed digit ${ep.toFixed(1)}.`,
        ...(technique ? [`Hardest technique: ${technique.name}. ${technique.summary}`] : []),
      ],
    });
  });
}
