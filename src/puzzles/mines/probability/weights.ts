// Counts of layouts outgrow doubles, so a layout is weighed instead: each mine by a density, each safe cell by the rest.
// All whole layouts weigh the same. Weights are only added and multiplied, and `rescale` never lets one sink to zero, so
// a weight of zero means impossible, exactly.

/** The least share of its peers' greatest that a weight is kept at. A product of two, and a group's, is still a double. */
export const MIN_WEIGHT = 1e-100;

/** How some cells' layouts weigh, by their number of mines from `low` up. With no weights, there are none. */
export interface MineDistribution {
  readonly minMines: number;
  readonly weights: readonly number[];
  /** The logarithm of the factor that the weights leave out. */
  readonly logScale: number;
}

/** Makes the greatest of some weights 1, and returns the logarithm of what it was. */
export function rescale(weights: number[] | Float64Array, start = 0, end = weights.length): number {
  let greatest = 0;
  for (let at = start; at < end; at++) if (weights[at] > greatest) greatest = weights[at];
  if (greatest === 0) return 0;
  for (let at = start; at < end; at++) if (weights[at] > 0) weights[at] = Math.max(MIN_WEIGHT, weights[at] / greatest);
  return Math.log(greatest);
}

/** A mine's probability, which is 0 or 1 only when that is certain. */
export function riskFrom(mined: number, free: number): number {
  if (mined === 0) return 0;
  return free === 0 ? 1 : Math.min(Math.max(mined / (mined + free), MIN_WEIGHT), 1 - Number.EPSILON);
}

const logFactorials = [0];

export function logChoose(cells: number, mines: number): number {
  for (let n = logFactorials.length; n <= cells; n++) logFactorials.push(logFactorials[n - 1] + Math.log(n));
  return logFactorials[cells] - logFactorials[mines] - logFactorials[cells - mines];
}

/** A density is kept this far from 0 and 1, which bounds how little a group can weigh. */
const MARGIN = 1e-6;

export const GROUP_STRIDE = 9;

export class MineDensity {
  readonly value: number;
  readonly logMine: number;
  readonly logFree: number;
  /** At `size * GROUP_ROW + mines`, the weight of a group's layouts. */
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

  /** The logarithm of one layout's weight. */
  logWeightOf(cells: number, mines: number): number {
    return mines * this.logMine + (cells - mines) * this.logFree;
  }

  /** Whether a layout of so many cells may weigh less than the floor. */
  mayUnderflow(cells: number): boolean {
    return cells * Math.min(this.logMine, this.logFree) < Math.log(MIN_WEIGHT);
  }
}
