// Supplies the levels of a batch's episodes, from settings or from the entries of a file.
import { Budget } from "../contract/budget.ts";
import { throwMissing } from "../contract/features.ts";
import { dealerFor, type Puzzle } from "../contract/puzzle.ts";
import { describeInvalidValue, type Values } from "../contract/settings.ts";
import type { Entry } from "../files/format.ts";
import type { Size } from "../util/geometry.ts";
import { requireWithin } from "../util/limits.ts";
import { seededRandom } from "../util/random.ts";
import { attempt, describeProblem, type Problem, type Result, throwInputError, unwrap } from "../util/result.ts";
import type { Environment } from "./contract.ts";

/** The level of an episode. `number` is its place in its file, counted from 1, or 0 if it was made from settings. */
export interface EpisodeLevel {
  readonly level: unknown;
  readonly number: number;
}

/** Returns the next level of a sequence that depends only on its seed. */
export type LevelStream = () => Promise<EpisodeLevel>;

export interface LevelSource {
  /** The greatest width and the greatest height of the levels. */
  readonly size: Size;
  /** The number of levels in the file, including any that cannot be played. It is 0 if there is no file. */
  readonly count: number;
  /** What is wrong with each level that cannot be played. A stream leaves those out. */
  readonly skipped: readonly Problem[];
  streamFor(seed: string): LevelStream;
  /** Returns one level of the file, or throws an input error. */
  levelAt(number: number): EpisodeLevel;
}

/**
 * A generated level may be won from the start, as when the first click clears a small Mines board. Then another is made.
 * This many tries are enough even if nine levels in ten are like that.
 */
const MAX_TRIES = 300;

/** Makes level N of a stream from the seed "SEED/N", as `generate` and `exercise` do. */
export async function levelsFromSettings(
  puzzle: Puzzle,
  environment: Environment,
  values: Values,
  isOver?: () => boolean,
): Promise<LevelSource> {
  const fault = describeInvalidValue(puzzle.menu.settings, values);
  if (fault) throwInputError(fault);
  const dealer = dealerFor(puzzle, values);
  const generator = dealer ? undefined : await puzzle.skills.generator?.();
  async function makeLevel(seed: string): Promise<unknown> {
    if (dealer) return unwrap(dealer.deal(values, seed));
    if (!generator) return throwMissing(puzzle, "generator");
    const quick = environment.quickLevel?.(values, seed);
    if (quick) return quick;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const { level } = await generator(values, tries === 0 ? seed : `${seed}/${tries}`, new Budget({ isOver }));
      if (puzzle.rules.status(puzzle.rules.start(level)) === "playing") return level;
    }
    return throwInputError("these settings give levels that are won before the first move");
  }
  return {
    // Making one level here also reports at once any settings that cannot be met.
    size: environment.sizeOf(await makeLevel("size")),
    count: 0,
    skipped: [],
    streamFor(seed) {
      let made = 0;
      return async () => ({ level: await makeLevel(`${seed}/${++made}`), number: 0 });
    },
    levelAt: () => throwInputError("a level can be picked by its number only if the levels come from a file"),
  };
}

/** Draws each level of a stream at random from the entries. Every game is played from its start, as in `exercise`. */
export function levelsFromEntries(
  { rules, exercise }: Puzzle,
  environment: Environment,
  entries: readonly Entry[],
): LevelSource {
  const size = { width: 0, height: 0 };
  function playableLevel(entry: Entry, number: number): EpisodeLevel {
    const game = entry.ok ? entry.value : throwInputError(entry.problem.cause);
    const level = exercise.replayLevel?.(game) ?? game.level;
    const start = rules.start(level);
    if (rules.isViewOnly?.(start)) throwInputError("it is a view without a layout");
    if (rules.status(start) !== "playing") throwInputError(`it is already ${rules.status(start)}`);
    const { width, height } = environment.sizeOf(level);
    size.width = Math.max(size.width, width);
    size.height = Math.max(size.height, height);
    return { level, number };
  }
  const all = entries.map((entry, index): Result<EpisodeLevel> => {
    const result = attempt(() => playableLevel(entry, index + 1));
    if (result.ok) return result;
    return { ok: false, problem: { cause: `level ${index + 1} cannot be played: ${result.problem.cause}` } };
  });
  const playable = all.flatMap((result) => (result.ok ? result.value : []));
  const skipped = all.flatMap((result) => (result.ok ? [] : result.problem));
  if (playable.length === 0) throwInputError(skipped[0] ? describeProblem(skipped[0]) : "there is no level to play");
  return {
    size,
    count: all.length,
    skipped,
    streamFor(seed) {
      const random = seededRandom(seed);
      return async () => random.pick(playable);
    },
    levelAt: (number) => unwrap(all[requireWithin("the level", number, 1, all.length) - 1]),
  };
}
