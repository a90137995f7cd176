/** Actions on the panel: a message, a hint in its stages, or a walk through the solution. */

import type { Mistake, Step } from "ninefold";

import type { Screen } from "../engine/types.js";
import { withStep, withoutMistake } from "../model/position.js";
import { commit } from "./game.js";
import { announce } from "./messages.js";
import type { HintPanel, Panel, State, Walkthrough, WalkthroughKind, WordsPanel } from "./state.js";

/** The stages of a hint before its move, each with the label of the button that goes on from it. */
export const HINT_STAGES = [
  { title: "where to look", onward: "Which technique?" },
  { title: "the technique", onward: "Show the pattern" },
  { title: "the pattern", onward: "Show the move" },
] as const;

/** What a panel of any kind shows. */
export interface Shown {
  readonly heading: string;
  readonly paragraphs: readonly string[];
  readonly screen?: Screen;
}

export function walkthroughOf({ panel, walkthroughs }: State): Walkthrough | undefined {
  return panel?.kind === "walkthrough" ? walkthroughs[panel.of] : undefined;
}

function shownHint({ steps, screens, at }: HintPanel): Shown {
  const screen = screens[at] as Screen;
  const stage = Math.min(at, HINT_STAGES.length);
  const isOneOfSeveral = stage === HINT_STAGES.length && steps.length > 1;
  const stageHeading = `Hint ${stage + 1} of ${HINT_STAGES.length + 1}: ${HINT_STAGES[stage]?.title ?? "the move"}`;
  // The newest words come first, where a small screen shows them.
  return {
    heading: isOneOfSeveral ? screen.heading : stageHeading,
    paragraphs: [...screen.paragraphs].reverse(),
    screen,
  };
}

export function shownIn(state: State): Shown | undefined {
  const { panel } = state;
  if (panel?.kind === "words") return panel;
  if (panel?.kind === "hint") return shownHint(panel);
  const walkthrough = walkthroughOf(state);
  const screen = walkthrough?.screens[walkthrough.at];
  if (!screen) return undefined;
  const paragraphs = screen.paragraphs.length ? screen.paragraphs : ["Go on with Next, or the arrow keys."];
  return { heading: screen.heading, paragraphs, screen };
}

/** The cells that the panel speaks of, which the board brings into view. */
export function cellsInPanel(state: State): readonly number[] {
  const wrong = state.panel?.kind === "words" ? state.panel.wrong : undefined;
  return wrong ?? state.game.position.shape.indexesOf(shownIn(state)?.screen?.cells ?? []);
}

function showPanel(state: State, panel: Panel): State {
  const next = { ...state, panel };
  const shown = shownIn(next);
  if (!shown) return next;
  const { shape } = state.game.position;
  const { rows, columns } = shape.boundsOf(cellsInPanel(next));
  // The board zooms out until all those cells fit.
  const zoom = Math.min(state.zoom, Math.floor(shape.side / Math.max(1, rows, columns)));
  return announce({ ...next, zoom }, [`${shown.heading}.`, ...shown.paragraphs].join(" "));
}

export const showWords = (state: State, words: Omit<WordsPanel, "kind">): State =>
  showPanel(state, { kind: "words", ...words });

export const closePanel = (state: State): State => ({ ...state, panel: null, areWordsLarge: false });

export const toggleLargeWords = (state: State): State => ({ ...state, areWordsLarge: !state.areWordsLarge });

export function showHint(state: State, steps: readonly Step[], screens: readonly Screen[]): State {
  return showPanel(state, { kind: "hint", steps, screens, at: 0 });
}

/** Adds the next stage, and turns to it. */
export function extendHint(state: State, screens: readonly Screen[]): State {
  const { panel } = state;
  if (panel?.kind !== "hint") return state;
  return showPanel(state, { ...panel, screens: [...panel.screens, ...screens], at: panel.screens.length });
}

/** The number of steps whose move the hint has shown. */
export const movesShown = ({ at }: HintPanel): number => Math.max(0, at + 1 - HINT_STAGES.length);

/** Makes the moves that a hint has shown. Removals can only be recorded where there are candidates. */
export function makeHintMoves(state: State, isAutomatic: boolean): State {
  const { panel, game } = state;
  if (panel?.kind !== "hint") return state;
  const position = panel.steps.slice(0, movesShown(panel)).reduce(withStep, { ...game.position, isAutomatic });
  return announce(closePanel(commit(state, position)), "The move is made.");
}

export function putRight(state: State, mistakes: readonly Mistake[]): State {
  return announce(closePanel(commit(state, mistakes.reduce(withoutMistake, state.game.position))), "Put right.");
}

export function showWalkthrough(state: State, kind: WalkthroughKind, walkthrough: Walkthrough): State {
  return showPanel(
    { ...state, walkthroughs: { ...state.walkthroughs, [kind]: walkthrough } },
    { kind: "walkthrough", of: kind },
  );
}

/** The screens of a hint or a walkthrough, and the place in them. */
export function placeIn(state: State): Pick<HintPanel, "screens" | "at"> | undefined {
  return state.panel?.kind === "hint" ? state.panel : walkthroughOf(state);
}

export function turnTo(state: State, at: number): State {
  const { panel } = state;
  if (!placeIn(state)?.screens[at]) return state;
  if (panel?.kind === "hint") return showPanel(state, { ...panel, at });
  const walkthrough = walkthroughOf(state);
  return panel?.kind === "walkthrough" && walkthrough
    ? showWalkthrough(state, panel.of, { ...walkthrough, at })
    : state;
}

export const turn = (state: State, pages: number): State => turnTo(state, (placeIn(state)?.at ?? 0) + pages);
