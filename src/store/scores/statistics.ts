// Computes the statistics of the Records page, such as streaks and medians, from the results of finished games.
import { sumBy } from "../../core/util/lists.ts";
import type { PlayerResult } from "../row-types.ts";

interface PlayerStatistics {
  readonly played: number;
  readonly won: number;
  /** The number of wins in games that could have set a high score. */
  readonly wonFairly: number;
  /** The number of wins in a row, up to the latest game. */
  readonly streak: number;
  readonly longestStreak: number;
  /** The total time of all games, in milliseconds. */
  readonly time: number;
  /** Both medians cover only the games that were won. */
  readonly medianMoves?: number;
  readonly medianTime?: number;
}

/** With two middle values it returns the lower one, so that the median is a value that the player has reached. */
const median = (values: number[]): number | undefined => values.sort((a, b) => a - b)[(values.length - 1) >> 1];

/** `results` must come earliest first. */
export function statisticsOf(results: readonly PlayerResult[]): PlayerStatistics {
  const wins = results.filter(({ isWon }) => isWon);
  let [streak, longestStreak] = [0, 0];
  for (const { isWon } of results) {
    streak = isWon ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    played: results.length,
    won: wins.length,
    wonFairly: wins.filter(({ isFair }) => isFair).length,
    streak,
    longestStreak,
    time: sumBy(results, ({ time }) => time),
    medianMoves: median(wins.map(({ moves }) => moves)),
    medianTime: median(wins.map(({ time }) => time)),
  };
}
