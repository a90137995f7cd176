/** Taking in what the engine says of the board. */

import type { Clue, Survey, Unread } from "../engine/types.js";
import { clockText } from "../model/game.js";
import type { Position } from "../model/position.js";
import { changeGame } from "./game.js";
import { showWords } from "./panel.js";
import { haveSameDigits } from "./seen.js";
import type { Doubts, Facts, State } from "./state.js";

export function factsOf(subject: Position, survey: Survey): Facts {
  const { shape } = subject;
  const cluesAt = shape.cells.map((): Clue[] => []);
  const smallestFirst = [...survey.clues].sort((one, other) => one.groups.flat().length - other.groups.flat().length);
  for (const clue of smallestFirst) {
    for (const cell of new Set(shape.indexesOf(clue.groups.flat()))) cluesAt[cell]?.push(clue);
  }
  return {
    subject,
    status: survey.status,
    overlay: survey.overlay,
    ring: survey.ring,
    sentences: survey.sentences,
    possible: shape.marksIn(survey.candidates),
    clashes: new Set(shape.indexesOf(survey.clashes)),
    fogged: new Set(shape.indexesOf(survey.fogged)),
    hasCages: survey.has_cages,
    clues: survey.clues,
    cluesAt,
  };
}

/** An answer about an earlier position is dropped. */
export function takeSurvey(state: State, subject: Position, survey: Survey): State {
  if (!haveSameDigits(subject, state.game.position)) return state;
  const surveyed = { ...state, facts: factsOf(subject, survey) };
  return state.game.position.isSetup ? surveyed : showOutcome(surveyed);
}

function showOutcome(state: State): State {
  const time = clockText(state.game.seconds);
  switch (state.facts.status) {
    case "solved":
      return showWords(changeGame(state, { isFinished: true }), {
        heading: `Solved in ${time}`,
        paragraphs: ["Every cell is filled, and right. Well done."],
        offers: [{ kind: "next-puzzle" }],
      });
    case "full":
      return showWords(state, {
        heading: `Filled in ${time}`,
        paragraphs: [
          "This link stores no solution, and not all of its rules were read, so only you can say whether it is right.",
        ],
      });
    case "wrong":
      return showWords(state, {
        heading: "Not yet",
        paragraphs: ["Every cell is filled, but something is wrong. Check shows where."],
      });
    default:
      return state;
  }
}

export const takeDoubts = (state: State, items: readonly Unread[]): State => ({
  ...state,
  doubts: { items, answer: null },
});

export function answerDoubt(state: State, answer: Doubts["answer"]): State {
  return { ...state, doubts: { ...state.doubts, answer } };
}
