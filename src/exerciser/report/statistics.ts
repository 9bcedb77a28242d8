/** For intervals of 95%. */
const Z = 1.959964;

export type ConfidenceInterval = readonly [low: number, high: number];

/** Wilson's interval for a rate. */
export function wilsonInterval(wins: number, games: number): ConfidenceInterval {
  if (games === 0) return [0, 1];
  const spread = Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  const at = (offset: number) => (wins + Z ** 2 / 2 + offset) / (games + Z ** 2);
  return [wins === 0 ? 0 : at(-spread), wins === games ? 1 : at(spread)];
}

/** Agresti and Min's interval for the difference of two rates on the same games, from the games that only one won. */
export function pairedInterval(first: number, second: number, games: number): ConfidenceInterval {
  const [gap, split, all] = [first - second, first + second + 1, games + 2];
  const spread = (Z * Math.sqrt(split - gap ** 2 / all)) / all;
  return [Math.max(-1, gap / all - spread), Math.min(1, gap / all + spread)];
}

/** McNemar's exact test: the chance that equal players would split the games that only one won at least so unevenly. */
export function mcNemarTest(first: number, second: number): number {
  const split = first + second;
  let [logTerm, tail] = [-split * Math.LN2, 0];
  for (let count = 0; count <= Math.min(first, second); count++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((split - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** For the test to find a gap four times in five. */
const Z_POWER = 0.841621;

/** About how many games would show a gap of the size seen, if it is real. */
export const gamesNeeded = (first: number, second: number, games: number): number =>
  ((Z + Z_POWER) ** 2 * (first + second) * games) / (first - second) ** 2;
