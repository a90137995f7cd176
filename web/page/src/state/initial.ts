/** The state with which the page starts, and the parts of it that each game starts afresh. */

import { NO_GAME } from "../model/game.js";
import type { Settings } from "../model/settings.js";
import type { Shape } from "../model/shape.js";
import type { Draft, Facts, State } from "./state.js";

export const NO_DRAFT: Draft = { groups: [[]], numbers: "", selected: null, isUntouched: false };

/** Until the engine has said where a puzzle's fog lies, it may lie anywhere. */
export function unknownFacts(shape: Shape): Facts {
  return {
    subject: null,
    status: "open",
    overlay: "",
    ring: 0,
    sentences: [],
    possible: shape.cells.map(() => shape.allMarks),
    clashes: new Set(),
    fogged: new Set(shape.hasFog ? shape.cells : []),
    hasCages: false,
    clues: [],
    cluesAt: [],
  };
}

export const FRESH_VIEW = {
  keypad: { mode: "digit", armed: 0, colorTarget: 0 },
  editor: { tool: "givens", typedCell: null, draft: NO_DRAFT, findings: {} },
  zoom: 1,
  panel: null,
  areWordsLarge: false,
  walkthroughs: {},
  doubts: { items: [], answer: null },
  badge: "",
  restOfFile: [],
  flash: null,
} as const satisfies Partial<State>;

export function initialState(settings: Settings): State {
  return {
    ...FRESH_VIEW,
    settings,
    game: NO_GAME,
    facts: unknownFacts(NO_GAME.position.shape),
    selection: { cursor: 0, cells: [0], takesFocus: false },
    dialog: null,
    catalogue: { rules: [], tracks: [] },
    task: null,
    notice: "",
    announcement: null,
  };
}
