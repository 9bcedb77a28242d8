// The statistics of a run: confidence intervals for win rates, and a test of whether one bot is better than another.
// Two bots play the same games, so they are compared as paired samples. In the functions that compare them, `first` and
// `second` count the games that only the first bot won and that only the second bot won.
/** The quantile of the normal distribution for a 95% interval. */
const Z = 1.959964;

export type ConfidenceInterval = readonly [low: number, high: number];

/** Wilson's score interval for a win rate. */
export function wilsonInterval(wins: number, games: number): ConfidenceInterval {
  if (games === 0) return [0, 1];
  const spread = Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  const at = (offset: number) => (wins + Z ** 2 / 2 + offset) / (games + Z ** 2);
  return [wins === 0 ? 0 : at(-spread), wins === games ? 1 : at(spread)];
}

/** Agresti and Min's interval for the difference between two bots' win rates on the same games. */
export function pairedInterval(first: number, second: number, games: number): ConfidenceInterval {
  const [gap, split, all] = [first - second, first + second + 1, games + 2];
  const spread = (Z * Math.sqrt(split - gap ** 2 / all)) / all;
  return [Math.max(-1, gap / all - spread), Math.min(1, gap / all + spread)];
}

/** McNemar's exact test. Returns the probability that equally good bots would differ at least this much. */
export function mcNemarTest(first: number, second: number): number {
  const split = first + second;
  let [logTerm, tail] = [-split * Math.LN2, 0];
  for (let count = 0; count <= Math.min(first, second); count++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((split - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** The quantile for a power of 80%: the test finds a real difference four times in five. */
const Z_POWER = 0.841621;

/** Estimates how many games are needed to confirm a difference of the observed size, if it is real. */
export const gamesNeeded = (first: number, second: number, games: number): number =>
  ((Z + Z_POWER) ** 2 * (first + second) * games) / (first - second) ** 2;
