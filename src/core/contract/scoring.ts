// What a puzzle declares about high scores: which games compete with each other, by which figures, and which kinds of
// help disqualify a game. Messages call a high score a "record". In the engine, a record is a stored game instead.
import type { Game } from "../game/game.ts";
import { HELP } from "../game/record.ts";

/** The measurements of a won game, such as `moves`, `pushes`, or `time` in milliseconds. */
export type ScoreFigures = Readonly<Record<string, number>>;

/** The kinds of help that disqualify a game. Each maps to its reason, which ends the sentence "No record, as …". */
export type Disqualifiers = Readonly<Record<string, string>>;

/** A category of games that compete for the same high scores: all games of one size and mode, or of one level. */
export interface Contest {
  /** The key is stored, so it must stay the same from release to release. */
  readonly key: string;
  /**
   * The name of a contest for a size and mode, which only dealt games can enter. The contest of a single level has no
   * name, and is shown under the level's title.
   */
  readonly name?: string;
  /** Disqualifiers in addition to those that apply to every puzzle. */
  readonly disqualifiers?: Disqualifiers;
}

/**
 * The layout of an original program's score file. It has a line for each contest, with a blank line after each group.
 */
export interface LegacyScoreFile {
  readonly fileName: string;
  /** Returns the contest of each line, or undefined for a blank line. */
  lines(): (Contest | undefined)[];
}

/** A figure that the Records page charts over a player's games. */
export interface ProgressChart {
  /** `time`, or the key of a figure from `skills.progressFigures`. */
  readonly key: string;
  readonly label: string;
  /** Set if lost games are charted too. */
  readonly includesLosses?: boolean;
  readonly isLowerBetter?: boolean;
  format(value: number): string;
}

export interface Scoring<Level = unknown, State = unknown> {
  /**
   * The rankings. A contest has one high score for each. A ranking lists the deciding figure, and then tie-breakers.
   */
  readonly measures: readonly (readonly string[])[];
  /** The figure by which the solver proves a solution to be the shortest. It is `moves` by default. */
  readonly solverMeasure?: string;
  contestOf(level: Level, mode?: string): Contest;
  figuresOf(state: State, elapsedMs: number): ScoreFigures;
  /** Returns how a level was dealt, if the level will not show that any more once it has been played. */
  modeOf?(level: Level): string | undefined;
  /**
   * Returns what the level hides from the player, once that is fixed. A player who has seen it before cannot set a high
   * score.
   */
  secretOf?(level: Level): string | undefined;
  readonly scoreFile?: LegacyScoreFile;
  readonly charts?: readonly ProgressChart[];
}

/** The best result in one contest, by one measure. */
export interface HighScore {
  readonly puzzle: string;
  readonly contest: string;
  readonly name: string;
  /** The key of the deciding figure. */
  readonly measure: string;
  readonly figures: ScoreFigures;
  readonly holder: string;
  /** When the score was set, in milliseconds since 1970. A score from an original's file has no time and no game. */
  readonly setAt?: number;
  readonly game?: {
    readonly level: unknown;
    readonly moves: readonly string[];
    readonly mode?: string;
    /** What the pointer did, if the game was recorded. */
    readonly recording?: string;
  };
}

const COMMON_DISQUALIFIERS: Disqualifiers = {
  [HELP.bot]: "a program played",
  [HELP.capture]: "a program played",
  [HELP.solver]: "the solver played",
  [HELP.solution]: "a stored solution was shown",
  [HELP.pasted]: "moves were pasted",
  [HELP.takenOver]: "the game was taken over from a replay",
  [HELP.loaded]: "the game was loaded mid-way",
  [HELP.practice]: "this is practice",
  [HELP.editor]: "the game was opened in the editor",
  [HELP.hint]: "a hint was given",
};

/**
 * Returns why a game cannot set a high score, as the end of the sentence "No record, as …". Returns undefined if the
 * game is fair.
 */
export function whyUnfair({ scoring }: { readonly scoring: Scoring }, game: Game): string | undefined {
  const { name, disqualifiers } = scoring.contestOf(game.level, game.about.mode);
  const reasonIn = (some: Disqualifiers = {}) => Object.entries(some).find(([help]) => game.hadHelp(help))?.[1];
  const isForeign = name !== undefined && game.about.origin !== "new";
  return reasonIn(COMMON_DISQUALIFIERS) ?? (isForeign ? "the position was not dealt here" : reasonIn(disqualifiers));
}

/**
 * Returns the contest for scrambled positions of one size. Easy and medium scrambles are closer to solved, so each of
 * those grades has a contest of its own.
 */
export function scrambleContest(key: string, name: string, grade = "hard"): Contest {
  const disqualifiers = { [HELP.helpedBefore]: "help was given in another game of this scramble" };
  if (grade === "hard") return { key: `${key}-scramble`, name: `${name}, from a scramble`, disqualifiers };
  return {
    key: `${key}-${grade}`,
    name: `${name}, from ${grade === "easy" ? "an" : "a"} ${grade} scramble`,
    disqualifiers,
  };
}
