/** The player's choices, which outlast a game. */

export interface Settings {
  readonly showsTimer: boolean;
  readonly lightsDigit: boolean;
  readonly showsCounts: boolean;
  readonly isDigitFirst: boolean;
  readonly startsAutomatic: boolean;
  /** It is off at first, since it would show the solution to a player who is typing a puzzle in. */
  readonly showsTrueCandidates: boolean;
  readonly showsSpareClues: boolean;
  /** The level and the symmetry that were last asked for. */
  readonly level: string;
  readonly symmetry: string;
  /** The id of the technique whose lesson was last read. */
  readonly lesson: string;
}

/** The names of the settings that are on or off. */
export type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export const DEFAULT_SETTINGS: Settings = {
  showsTimer: true,
  lightsDigit: true,
  showsCounts: true,
  isDigitFirst: false,
  startsAutomatic: false,
  showsTrueCandidates: false,
  showsSpareClues: true,
  level: "easy",
  symmetry: "none",
  lesson: "",
};
