// What counts as a record, in the sporting sense. Code says "high score" for one, as a "record" is a stored game.
import type { Game } from "../game/game.ts";
import { HELP } from "../game/record.ts";

/** What a won game took, such as `moves`, `pushes`, or `time` in milliseconds. */
export type Figures = Readonly<Record<string, number>>;

/** Help that rules a record out, with the reason: the end of the sentence "No record, as …". */
export type Bars = Readonly<Record<string, string>>;

/** Games that compete with each other: those of one size and mode, or those of one level. */
export interface Contest {
  /** Stored, so it must stay the same from release to release. */
  readonly key: string;
  /** For a size and mode, which only dealt games enter. A level's contest goes by the level's title. */
  readonly name?: string;
  /** Besides those that hold for every puzzle. */
  readonly bars?: Bars;
}

/** An original's score file: a line for each contest, in groups that end in blank lines. */
export interface ScoreSheet {
  readonly fileName: string;
  /** `undefined` stands for a blank line. */
  lines(): (Contest | undefined)[];
}

export interface Scoring<Level = unknown, State = unknown> {
  /** A contest has a record for each. The figure that decides comes first, then any that settles a tie. */
  readonly measures: readonly (readonly string[])[];
  contestOf(level: Level, mode?: string): Contest;
  figuresOf(state: State, elapsedMs: number): Figures;
  /** How a level was dealt, if it will no longer tell once it is played. */
  modeOf?(level: Level): string | undefined;
  /** What the level hides from the player, once that is fixed. Whoever has met it before sets no record. */
  secretOf?(level: Level): string | undefined;
  readonly sheet?: ScoreSheet;
}

/** The record of one contest by one measure. */
export interface HighScore {
  readonly puzzle: string;
  readonly contest: string;
  readonly name: string;
  /** The figure that decides. */
  readonly measure: string;
  readonly figures: Figures;
  readonly holder: string;
  /** In milliseconds since 1970. An original's score file has neither this nor the game. */
  readonly setAt?: number;
  readonly game?: { readonly level: unknown; readonly moves: readonly string[]; readonly mode?: string };
}

const COMMON_DISQUALIFIERS: Bars = {
  [HELP.bot]: "a program played",
  [HELP.capture]: "a program played",
  [HELP.solver]: "the solver played",
  [HELP.solution]: "a stored solution was shown",
  [HELP.pasted]: "moves were pasted",
  [HELP.loaded]: "the game was loaded mid-way",
  [HELP.practice]: "this is practice",
  [HELP.editor]: "the game was opened in the editor",
  [HELP.hint]: "a hint was given",
};

/** Why the game can set no record, to end the sentence "No record, as …". Nothing if it is fair. */
export function whyUnfair({ scoring }: { readonly scoring: Scoring }, game: Game): string | undefined {
  const { name, bars } = scoring.contestOf(game.level, game.about.mode);
  const reasonIn = (some: Bars = {}) => Object.entries(some).find(([help]) => game.hadHelp(help))?.[1];
  const isForeign = name !== undefined && game.about.origin !== "new";
  return reasonIn(COMMON_DISQUALIFIERS) ?? (isForeign ? "the position was not dealt here" : reasonIn(bars));
}

/** The contest of random positions of a size. Those of a grade below hard lie nearer home, and so compete apart. */
export function scrambleContest(key: string, name: string, grade = "hard"): Contest {
  const bars = { [HELP.helpedBefore]: "help was given in another game of this scramble" };
  if (grade === "hard") return { key: `${key}-scramble`, name: `${name}, from a scramble`, bars };
  return { key: `${key}-${grade}`, name: `${name}, from ${grade === "easy" ? "an" : "a"} ${grade} scramble`, bars };
}
