/** The puzzle's level beside its title, and its full rating. */

import { techniqueOf } from "./catalogue.js";
import { byId } from "./dom.js";
import { newEngine, quick, type Engine } from "./engine.js";
import { givensLine, positionLine, withSquares } from "./game.js";
import { capitalized } from "./messages.js";
import { showPanel } from "./panel.js";
import { game, note, savedGame, setPosition } from "./store.js";
import { encode } from "./stored/link.js";
import { runTask } from "./task.js";

/** The top of the expert level. Above it a rating can take many seconds, and the level is known. */
const QUICK_RATING = 7.4;

const VERDICTS: Record<string, string> = {
  LimitError: "Extreme",
  NoSolutionError: "No solution",
  MultipleSolutionsError: "Several solutions",
};

/** No rating stops the grading of a variant early, so it has a worker of its own, and a limit. */
const grader = newEngine();
const SECONDS_TO_GRADE = 30;

/** The puzzle that the badge is of, or is about to be. */
let rated = "";

/** The puzzle as it was set: its givens, with its first marks if the solution needs them to be unique. */
export async function puzzleAsSet(engine: Engine): Promise<string> {
  const [now, id] = [game(), savedGame()?.id];
  const withoutEntries = withSquares(now, now.shape.cells, () => ({ entry: 0 }));
  const start = setPosition() ?? (now.isAutomatic && now.squares.some(({ erased }) => erased) ? withoutEntries : undefined);
  if (!start || (await engine.call("count", givensLine(now), { limit: 2 })) < 2) return givensLine(now);
  // A link does not say which of its marks the puzzle came with, so all count.
  if (id === savedGame()?.id && savedGame()?.positions.length === 1) note({ start: encode(start) });
  return setPosition() ? positionLine(start) : givensLine(now);
}

async function levelParts(): Promise<string[]> {
  grader.cancel();
  if (!game().shape.isClassic) {
    const { level, hardest } = await grader.call("rate", await puzzleAsSet(grader), { timeLimit: SECONDS_TO_GRADE });
    return [capitalized(level), (await techniqueOf(hardest))?.name ?? ""].filter(Boolean);
  }
  const { level, er, explained } = await quick.call("rate", await puzzleAsSet(quick), { upTo: QUICK_RATING, explained: true });
  const technique = await techniqueOf(explained);
  return [capitalized(level), er.toFixed(1), ...(technique ? [technique.name] : [])];
}

export async function showLevel(): Promise<void> {
  const puzzle = game().isSetup || game().shape.isDoubtful ? "" : `${savedGame()?.id} ${givensLine(game())}`;
  if (puzzle === rated) return;
  rated = puzzle;
  byId("level").hidden = true;
  if (!puzzle) return;
  const parts = await levelParts().catch((error: Error) => [VERDICTS[error.name] ?? ""]);
  if (puzzle !== rated || !parts[0]) return;
  Object.assign(byId("level"), { textContent: parts.join(" · "), hidden: false });
  note({ level: parts[0] });
}

export function showRating(): void {
  void runTask("Rating the puzzle", async (engine) => {
    const { er, ep, ed, level, hardest, explained, effort } = await engine.call("rate", await puzzleAsSet(engine), { explained: true, effort: true });
    const [rated, taught] = [await techniqueOf(hardest), await techniqueOf(explained)];
    const scale = [
      "This is the hardest step on the Sudoku Explainer scale, which runs from 1.0 to about 12.",
      `The first step rates ${ed.toFixed(1)}, and the hardest up to the first placed digit ${ep.toFixed(1)}.`,
    ];
    showPanel({
      heading: capitalized(level) + (Number.isNaN(er) ? "" : `: ${er.toFixed(1)}`),
      paragraphs: [
        ...(Number.isNaN(er) ? ["Outside classic 9x9, the level goes by the hardest technique that the puzzle needs."] : scale),
        ...(taught ? [`Hardest technique in the hints here: ${taught.name}. ${taught.summary}`] : []),
        ...(rated && rated !== taught ? [`Sudoku Explainer's own hardest: ${rated.name}.`] : []),
        `Effort: ${effort}. It grows with the time that people take, and is about 100 for an easy newspaper puzzle.`,
      ],
    });
  });
}
