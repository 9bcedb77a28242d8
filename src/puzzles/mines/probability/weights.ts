// The arithmetic for counting layouts. The counts are too large for doubles, so each layout gets a weight instead: a
// factor of `density` for each mine, and of `1 - density` for each safe cell. All layouts of the whole board have the
// same number of mines, and so the same weight. Ratios of weights are therefore ratios of counts.
//
// Weights are only added and multiplied, and `rescale` never lets a positive weight underflow to zero. So a weight of
// zero always means "impossible", and certainty never comes from rounding.

/**
 * `rescale` keeps every positive weight at least this large. Two such weights and a group's weight can be multiplied
 * without underflow.
 */
export const MIN_WEIGHT = 1e-100;

/**
 * The total weight of some cells' layouts, for each number of mines: `weights[i]` is for `minMines + i` mines. If
 * `weights` is empty, the cells have no layout.
 */
export interface MineDistribution {
  readonly minMines: number;
  readonly weights: readonly number[];
  /** The true weights are `weights` multiplied by `Math.exp(logScale)`. */
  readonly logScale: number;
}

/** Divides a range of weights by the greatest of them, and returns the logarithm of that divisor. */
export function rescale(weights: number[] | Float64Array, start = 0, end = weights.length): number {
  let greatest = 0;
  for (let at = start; at < end; at++) if (weights[at] > greatest) greatest = weights[at];
  if (greatest === 0) return 0;
  for (let at = start; at < end; at++) if (weights[at] > 0) weights[at] = Math.max(MIN_WEIGHT, weights[at] / greatest);
  return Math.log(greatest);
}

/** The chance of a mine, from the weights with and without one. It is 0 or 1 only if one of the weights is zero. */
export function riskFrom(mined: number, free: number): number {
  if (mined === 0) return 0;
  return free === 0 ? 1 : Math.min(Math.max(mined / (mined + free), MIN_WEIGHT), 1 - Number.EPSILON);
}

const logFactorials = [0];

/** The natural logarithm of the binomial coefficient "`cells` choose `mines`". */
export function logChoose(cells: number, mines: number): number {
  for (let n = logFactorials.length; n <= cells; n++) logFactorials.push(logFactorials[n - 1] + Math.log(n));
  return logFactorials[cells] - logFactorials[mines] - logFactorials[cells - mines];
}

/** A density is kept at least this far from 0 and from 1, which puts a lower bound on a group's weight. */
const MARGIN = 1e-6;

/** The length of a row of `groupWeights`. A group holds from 0 to 8 mines. */
export const GROUP_STRIDE = 9;

/** The density by which layouts are weighted, with the values that are derived from it. */
export class MineDensity {
  readonly value: number;
  readonly logMine: number;
  readonly logFree: number;
  /** The total weight of the ways to put `mines` mines in a group of `size` cells, at `size * GROUP_STRIDE + mines`. */
  readonly groupWeights: number[] = [1];

  constructor(wanted: number) {
    const value = wanted > MARGIN ? Math.min(wanted, 1 - MARGIN) : MARGIN;
    this.value = value;
    this.logMine = Math.log(value);
    this.logFree = Math.log(1 - value);
    const { groupWeights } = this;
    for (let at = 1; at < GROUP_STRIDE * GROUP_STRIDE; at++) {
      const withMine = at > GROUP_STRIDE && at % GROUP_STRIDE > 0 ? groupWeights[at - GROUP_STRIDE - 1] * value : 0;
      groupWeights.push(at < GROUP_STRIDE ? 0 : withMine + groupWeights[at - GROUP_STRIDE] * (1 - value));
    }
  }

  /** The logarithm of the weight of one layout that has `mines` mines in `cells` cells. */
  logWeightOf(cells: number, mines: number): number {
    return mines * this.logMine + (cells - mines) * this.logFree;
  }

  /** Tells whether a layout of this many cells can weigh less than `MIN_WEIGHT`, so that rescaling is needed. */
  mayUnderflow(cells: number): boolean {
    return cells * Math.min(this.logMine, this.logFree) < Math.log(MIN_WEIGHT);
  }
}
