// Combines the frontier's components and the interior cells into one count of the whole board. They share no cell, so
// only the mine count links them. The components' distributions are convolved in a balanced binary tree, and the
// interior holds the remaining mines with binomial weights. A second pass, down the tree, gives each component the
// weight of everything outside it, from which its risks are computed.
import type { Budget } from "../../../core/contract/budget.ts";
import { clamp } from "../../../core/util/geometry.ts";
import { logChoose, MIN_WEIGHT, type MineDensity, type MineDistribution, rescale, riskFrom } from "./weights.ts";

/** A node of the tree: the distribution of several components together, and the two halves that it was made from. */
interface Product extends MineDistribution {
  readonly halves?: readonly [Product, Product];
}

const EMPTY_PRODUCT: Product = { minMines: 0, weights: [1], logScale: 0 };
const PRODUCT_WORK = 0.002;

function zeros(length: number): number[] {
  const weights: number[] = [];
  for (let at = 0; at < length; at++) weights.push(0);
  return weights;
}

/** Convolves the distributions from index `first` up to, but not including, `last`. */
function convolve(distributions: readonly MineDistribution[], first: number, last: number, budget: Budget): Product {
  if (last - first === 1) return distributions[first];
  const left = convolve(distributions, first, (first + last) >> 1, budget);
  const right = convolve(distributions, (first + last) >> 1, last, budget);
  const weights = zeros(left.weights.length + right.weights.length - 1);
  for (let a = 0; a < left.weights.length && budget.spend(right.weights.length * PRODUCT_WORK); a++) {
    for (let b = 0; b < right.weights.length; b++) weights[a + b] += left.weights[a] * right.weights[b];
  }
  const logScale = left.logScale + right.logScale + rescale(weights);
  return { minMines: left.minMines + right.minMines, weights, logScale, halves: [left, right] };
}

/**
 * `rest` is the weight of everything outside two halves, for each number of mines in both together. This returns the
 * weight of everything outside `half`, for each number of mines in `half`.
 */
function restFor(half: MineDistribution, other: MineDistribution, rest: readonly number[], budget: Budget): number[] {
  const weights = zeros(half.weights.length);
  for (let a = 0; a < weights.length && budget.spend(other.weights.length * PRODUCT_WORK); a++) {
    for (let b = 0; b < other.weights.length; b++) weights[a] += other.weights[b] * rest[a + b];
  }
  rescale(weights);
  return weights;
}

/**
 * The layouts of a whole board: those of its components and its interior that have the right number of mines in all.
 */
export class CombinedComponents {
  /** The natural logarithm of the number of layouts. */
  readonly logLayouts: number;
  /** How likely the true mine count is at the density that was used, from 0 (impossible) to about 1. */
  readonly likelihood: number;
  readonly interiorRisk: number;
  readonly #product: Product;
  /** The weight of the interior, for each number of mines in `#product`. */
  readonly #rest: number[];

  /** No distribution may be empty. `interior` counts the interior cells, and `cells` counts all unknown cells. */
  constructor(
    distributions: readonly MineDistribution[],
    interior: number,
    cells: number,
    mines: number,
    density: MineDensity,
    budget: Budget,
  ) {
    const varying: MineDistribution[] = [];
    let left = mines;
    let logScale = -density.logWeightOf(cells, mines);
    for (const distribution of distributions) {
      if (distribution.weights.length > 1) varying.push(distribution);
      else {
        left -= distribution.minMines;
        logScale += distribution.logScale + Math.log(distribution.weights[0]);
      }
    }
    const product = varying.length === 0 ? EMPTY_PRODUCT : convolve(varying, 0, varying.length, budget);
    const rest = zeros(product.weights.length);
    left -= product.minMines;
    logScale += product.logScale + fillInteriorWeights(rest, interior, left, density);
    let total = 0;
    let mined = 0;
    let free = 0;
    for (let index = 0; index < rest.length; index++) {
      const weight = rest[index] * product.weights[index];
      total += weight;
      mined += weight * (left - index);
      free += weight * (interior - left + index);
    }
    this.#product = product;
    this.#rest = rest;
    this.likelihood = total === 0 ? 0 : total / Math.max(...(product.halves ? [1] : product.weights));
    this.logLayouts = logScale + Math.log(total);
    this.interiorRisk = riskFrom(mined, free);
  }

  /**
   * Returns one list for each component whose number of mines can vary, in order. The list gives the weight of the rest
   * of the board for each of those numbers.
   */
  restWeights(budget: Budget): (readonly number[])[] {
    const rests: (readonly number[])[] = [];
    const descend = ({ halves }: Product, rest: readonly number[]): void => {
      if (!halves) return void rests.push(rest);
      descend(halves[0], restFor(halves[0], halves[1], rest, budget));
      descend(halves[1], restFor(halves[1], halves[0], rest, budget));
    };
    descend(this.#product, this.#rest);
    return rests;
  }
}

/** Fills in the weights of an interior with `most` mines, with one mine fewer, and so on. Returns their `logScale`. */
function fillInteriorWeights(weights: number[], cells: number, most: number, density: MineDensity): number {
  const lowest = Math.max(0, most - weights.length + 1);
  const highest = Math.min(cells, most);
  if (lowest > highest) return 0;
  // Work outwards from the largest weight. Each step is then a simple ratio, and nothing can overflow.
  const peak = clamp(Math.floor((cells + 1) * density.value), lowest, highest);
  const odds = density.value / (1 - density.value);
  weights[most - peak] = 1;
  for (let mines = peak + 1; mines <= highest; mines++) {
    weights[most - mines] = Math.max(MIN_WEIGHT, (weights[most - mines + 1] * odds * (cells - mines + 1)) / mines);
  }
  for (let mines = peak - 1; mines >= lowest; mines--) {
    weights[most - mines] = Math.max(MIN_WEIGHT, (weights[most - mines - 1] * (mines + 1)) / (odds * (cells - mines)));
  }
  return logChoose(cells, peak) + density.logWeightOf(cells, peak);
}

/**
 * Finds, by binary search, the density at which the components and the interior are expected to hold `mines` mines.
 * `countedAt` is the density at which the distributions were computed.
 */
export function fitDensity(
  distributions: readonly MineDistribution[],
  interior: number,
  mines: number,
  countedAt: MineDensity,
): number {
  const densityAt = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));
  const expected = ({ minMines, weights }: MineDistribution, tilt: number): number => {
    const logs = weights.map((weight, index) => Math.log(weight) + tilt * index);
    const peak = logs.reduce((a, b) => Math.max(a, b));
    const shares = logs.map((log) => Math.exp(log - peak));
    return minMines + shares.reduce((sum, share, index) => sum + share * index, 0) / shares.reduce((a, b) => a + b);
  };
  let logOdds = 0;
  for (let step = 8; step > 1e-3; step /= 2) {
    const tilt = logOdds - countedAt.logMine + countedAt.logFree;
    const total = distributions.reduce(
      (sum, distribution) => sum + expected(distribution, tilt),
      interior * densityAt(logOdds),
    );
    logOdds += total < mines ? step : -step;
  }
  return densityAt(logOdds);
}
