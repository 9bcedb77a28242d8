import type { GameResult } from "./high-scores.ts";

export interface Statistics {
  readonly played: number;
  readonly won: number;
  /** Won in a game that could have set a record. */
  readonly wonFairly: number;
  /** Wins in a row, up to the last game. */
  readonly streak: number;
  readonly longestStreak: number;
  /** Of all the games, in milliseconds. */
  readonly time: number;
  /** Of the games that were won. */
  readonly medianMoves?: number;
  readonly medianTime?: number;
}

/** The lower of two middle values, so that it is one that was reached. */
const median = (values: number[]): number | undefined => values.sort((a, b) => a - b)[(values.length - 1) >> 1];

/** `results` come earliest first. */
export function statisticsOf(results: readonly GameResult[]): Statistics {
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
    time: results.reduce((total, { time }) => total + time, 0),
    medianMoves: median(wins.map(({ moves }) => moves)),
    medianTime: median(wins.map(({ time }) => time)),
  };
}
