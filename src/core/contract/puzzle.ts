// The `Puzzle` interface, which gathers all the parts of one puzzle, and the functions that deal its levels. A puzzle
// is made with `definePuzzle`, which fills in the parts that have a default.
import type { Editor } from "../editor/contract.ts";
import type { Format } from "../files/format.ts";
import type { ReplayFormat } from "../files/replay-format.ts";
import type { Collection, GameData, Origin } from "../game/record.ts";
import type { TimelineFrame } from "../game/timeline.ts";
import type { Variant } from "../game/variants.ts";
import type { TechniqueGuide } from "../teaching/techniques.ts";
import { failure, type Result } from "../util/result.ts";
import type { LegacyCli } from "../x11-options/setup.ts";
import type { Exercise } from "./exercise.ts";
import type { PuzzleInput } from "./input.ts";
import type { Lesson, LevelRule } from "./lesson.ts";
import type { LevelChoices, Menu } from "./menu.ts";
import type { Overlay, Report } from "./report.ts";
import type { Rules } from "./rules.ts";
import type { Scoring } from "./scoring.ts";
import { describeInvalidValue, type Setting, type Values } from "./settings.ts";
import type { Skills } from "./skills.ts";
import type { View } from "./view.ts";

/**
 * Makes random levels instantly, for example by shuffling. Levels that need a search come from the puzzle's generator
 * instead. Call a dealer through `deal`, which checks the values first.
 */
export interface Dealer<Level = unknown> extends LevelChoices<Level> {
  /** Returns true if a restart should deal a new level, instead of going back to the start of the same level. */
  dealsOnRestart?(settings: Values, origin?: Origin): boolean;
  /** Makes a level. The same values and seed always give the same level. */
  deal(values: Values, seed: string): Result<Level>;
}

/**
 * A list of levels that comes with the puzzle. A player's progress is stored by the pack's id and the level's index,
 * so levels may only be added at the end of a pack that has been released.
 */
export interface Pack<Level = unknown> {
  readonly id: string;
  load(): Collection<Level>;
}

/** A pack whose levels are downloaded only when it is opened. Its id differs from that of every `Pack`. */
export interface LazyPack<Level = unknown> {
  readonly id: string;
  /** The title that lists show before the levels are loaded. */
  readonly title: string;
  load(): Promise<Collection<Level>>;
}

/** Recognises the copies of a level that are turned or mirrored, so that their solutions can be merged. */
export interface Symmetry<Level = unknown> {
  /** Returns a text that is equal for exactly the copies of one level. */
  keyOf(level: Level): string;
  /** Returns a function that turns a move on one copy into the same move on another. Both must have the same key. */
  moveConverter(from: Level, to: Level): (move: string) => string;
}

/** How a forward game and a reverse game make up a solution. */
export interface Meeting {
  /** How many of the forward game's moves the solution begins with. */
  readonly kept: number;
  /** The forward moves that follow them, and win the level. */
  readonly rest: readonly string[];
}

/** Playing a level backwards, from its solved position towards the position of the forward game. */
export interface ReversePlay<Level = unknown, State = unknown> {
  /** Returns the puzzle whose games are the reverse games. Its view shows where `forward` is to be met. */
  puzzleFor(forward: State): Puzzle<Level>;
  /** Returns the solution that the two games make up, if they have reached a common position. */
  findMeeting(level: Level, forward: readonly string[], reverse: readonly string[]): Meeting | undefined;
  /** Returns the marks that show a reverse game's position on the forward game's board. */
  marks(level: Level, reverse: readonly string[]): Overlay;
}

/**
 * One puzzle, such as Sokoban: its rules, its file formats, how it is drawn and played, and its optional parts.
 *
 * @typeParam Level - A starting position, as plain JSON.
 * @typeParam State - A whole position, including anything that is hidden from the player.
 * @typeParam Seen - The part of a position that the player sees.
 * @typeParam UiState - The puzzle's own data about the cursor, the selection and the current gesture.
 * @example
 * ```ts
 * import { sokoban } from "fivefold/sokoban";
 *
 * const state = sokoban.rules.start(sokoban.sample().level);
 * console.log(sokoban.view.text(sokoban.rules.observe(state)).join("\n"));
 * ```
 */
export interface Puzzle<Level = unknown, State = unknown, Seen = unknown, UiState = unknown> {
  /** One lower-case word. It names the puzzle in commands, addresses and stored data. */
  readonly id: string;
  /** Which levels are valid, what a move does, and when a game ends. */
  readonly rules: Rules<Level, State, Seen>;
  /** The file formats. The write key saves in the first, which is the original program's if there is one. */
  readonly formats: readonly Format<Level>[];
  /** How a position is drawn. */
  readonly view: View<State, Seen, UiState>;
  /** How keys and pointer events become moves. */
  readonly input: PuzzleInput<Seen, UiState>;
  /** Returns a typical position, which the gallery shows. */
  sample(): GameData<Level>;

  /** How to play, in paragraphs: first the aim, then the gestures for any pointer, then those for a mouse or keys. */
  readonly instructions: readonly string[];
  /** The settings for how the puzzle looks and responds. A level's size and mode are in `menu` instead. */
  readonly preferences: readonly Setting[];
  /** The settings of a new level, such as its size and grade. */
  readonly menu: Menu<Level>;
  /** Which games compete for a high score, and by which figures. */
  readonly scoring: Scoring<Level, State>;
  /** What bots and AI agents are told about the puzzle. */
  readonly exercise: Exercise<Level, Seen, UiState>;
  /** The solver, the hinter and the other searches that the puzzle has. */
  readonly skills: Skills<Level, Seen>;

  /** A player's first game comes from the dealer, or else from the first pack. So a puzzle has one or both. */
  readonly dealer?: Dealer<Level>;
  /** True if the solver can divide its search between threads, as `Budget.split` describes. */
  readonly splitsSearch?: boolean;
  /** The rules that can be switched for any level. */
  readonly variants?: readonly Variant<Level>[];
  /** The rules that only some levels have. The tutorial has a step for each. */
  readonly levelRules?: readonly LevelRule<Level>[];
  /** Lets a merge recognise turned and mirrored levels. One of the puzzle's formats must be able to hold solutions. */
  readonly symmetry?: Symmetry<Level>;
  /** Lets a level be played backwards. One of the puzzle's formats must be able to hold solutions. */
  readonly reversePlay?: ReversePlay<Level, State>;
  /** The formats in which other programs record the pointer during a game. */
  readonly replayFormats?: readonly ReplayFormat<Level>[];
  /** The collections of levels that come with the puzzle. */
  readonly packs?: readonly Pack<Level>[];
  /** Further packs, which are listed after `packs`. The exerciser does not draw its games from them. */
  readonly lazyPacks?: readonly LazyPack<Level>[];
  /**
   * The generator's settings for the daily level of each weekday, starting with Monday. Players of different releases
   * get the same daily level only as long as these settings, and the levels generated from them, do not change.
   */
  readonly week?: readonly Values[];
  /** Analyses a position without searching. An analysis that needs a search is `skills.analyst`. */
  analyse?(seen: Seen): Report;
  /** One sentence for the help page, which says what the Insight button shows. */
  readonly insight?: string;
  /** Loads the function that lists a game's frames in order of time. With it, the app can show a game in real time. */
  timeline?(): Promise<{ framesOf(game: GameData<Level>): TimelineFrame<UiState>[] }>;
  /** Loads the tutorial. */
  lesson?(): Promise<Lesson<Level, Seen, UiState>>;
  /** Loads the techniques that hints name and that the Learn page teaches. */
  techniques?(): Promise<TechniqueGuide<Level, Seen>>;
  /** Loads the level editor. */
  editor?(): Promise<Editor<Level>>;
  /** Loads the command-line options of the original program. */
  legacyCli?(): Promise<LegacyCli<Level>>;
}

/** Returns the puzzle's dealer if it can make a level with these values. Otherwise the level needs the generator. */
export function dealerFor<Level>({ dealer, menu }: Puzzle<Level>, values: Values): Dealer<Level> | undefined {
  const isMet = (setting: Setting) => dealer?.settings.includes(setting) || setting.of(values) === setting.of({});
  return menu.settings.every(isMet) ? dealer : undefined;
}

/**
 * Makes a random level instantly, without a search.
 *
 * @param dealer - The puzzle's `dealer`. Hexagons, Masterball and Mines have one.
 * @param values - The size and mode, as `dealer.settings` declares them. A value that is left out has its default.
 * @param seed - Any text. The same values and seed always give the same level.
 * @returns The level, or a problem if there is no dealer or a value is not allowed.
 * @example
 * ```ts
 * const level = unwrap(deal(mines.dealer, { width: 30, height: 16, mines: 99 }, "a seed"));
 * ```
 */
export function deal<Level>(dealer: Dealer<Level> | undefined, values: Values, seed: string): Result<Level> {
  if (!dealer) return failure("this puzzle deals no levels; generate one");
  // The dealer itself would silently replace a bad value with its default.
  const fault = describeInvalidValue(dealer.settings, values);
  return fault ? failure(fault) : dealer.deal(values, seed);
}
