// The sources of a run's games: a seed with settings, or a given list of levels. A game depends only on its index, so
// every bot gets the same games in any order of play.

import { canMakeLevels } from "../../core/contract/features.ts";
import { deal, dealerFor, type Puzzle } from "../../core/contract/puzzle.ts";
import type { Values } from "../../core/contract/settings.ts";
import type { GameData } from "../../core/game/record.ts";
import { throwInputError, unwrap } from "../../core/util/result.ts";
import type { JobRunner } from "../../jobs/runner.ts";

/** The number of games is limited because a run keeps one byte per game for each bot. */
export const MAX_GAMES = 1e8;

export interface RunGames {
  readonly count: number;
  /** The number of the game at an index. Numbers increase, but there may be gaps. */
  numberAt(index: number): number;
  /** The starting position of the game at an index. It returns nothing if the run is stopped first. */
  startAt(index: number): Promise<GameData | undefined>;
}

const packLevels = ({ packs = [] }: Puzzle): GameData[] => packs.flatMap((pack) => pack.load().games);

/** How many games a run has without `--games`. A puzzle that cannot make levels plays each level of its packs once. */
export const defaultGameCount = (puzzle: Puzzle): number => (canMakeLevels(puzzle) ? 100 : packLevels(puzzle).length);

/** Makes game N from the settings and the seed "SEED/N". */
export function seededGames(puzzle: Puzzle, values: Values, seed: string, count: number, jobs: JobRunner): RunGames {
  const dealer = dealerFor(puzzle, values);
  // A puzzle that cannot make levels ignores the seed, and goes through the levels of its packs in order.
  const fixed = canMakeLevels(puzzle) ? undefined : packLevels(puzzle);
  return {
    count,
    numberAt: (index) => index + 1,
    async startAt(index) {
      if (fixed) return { level: fixed[index % fixed.length].level };
      const gameSeed = `${seed}/${index + 1}`;
      if (dealer) return { level: unwrap(deal(dealer, values, gameSeed)) };
      const generated = await jobs.run({ task: "generate", puzzle: puzzle.id, input: { values, seed: gameSeed } });
      return generated && { level: unwrap(generated).level };
    },
  };
}

/** Makes a source from existing games, keyed by their numbers. Each is played again from its start. */
export function givenGames({ rules, exercise }: Puzzle, games: ReadonlyMap<number, GameData>): RunGames {
  const numbers = [...games.keys()].sort((a, b) => a - b);
  const starts = new Map<number, GameData>();
  for (const [number, game] of games) {
    const level = exercise.replayLevel?.(game) ?? game.level;
    if (rules.isViewOnly?.(rules.start(level)))
      throwInputError(`level ${number} is a view without a layout, so it cannot be played`);
    starts.set(number, { level, title: game.title, author: game.author });
  }
  return {
    count: numbers.length,
    numberAt: (index) => numbers[index],
    startAt: async (index) => starts.get(numbers[index]),
  };
}
