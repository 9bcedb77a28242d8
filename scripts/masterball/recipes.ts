// The training settings of each Masterball network, and the loop that trains one from them.
import { seededRandom } from "../../src/core/util/random.ts";
import type { NetworkWeights } from "../../src/puzzles/masterball/solver/network.ts";
import { ballSpace, bandSpace, type MasterballSpace } from "../../src/puzzles/masterball/solver/space.ts";
import { Trainer } from "./trainer.ts";
import { RandomWalks } from "./walks.ts";

interface Recipe {
  readonly space: MasterballSpace;
  /** The length of the longest training walk, which is about the number of moves that a random position needs. */
  readonly longest: number;
  /** The number of units in each of the two hidden layers. */
  readonly units: readonly [number, number];
  /** The number of training examples, in millions. */
  readonly millions: number;
  /** A state that looks solved but is far from the goal. See `RandomWalks`. */
  readonly falseGoal?: Int32Array;
}

const orient = (wedges: number, rings: number) => ({ space: ballSpace({ wedges, rings, orient: true }) });
const plain = (wedges: number, rings: number) => ({ space: ballSpace({ wedges, rings, orient: false }) });

/** A band that is in order but upside down is as far from the goal as any state, so it is the false goal. */
function band(wedges: number) {
  const space = bandSpace(wedges);
  return { space, falseGoal: space.goal.reverse() };
}

export const RECIPES: readonly Recipe[] = [
  { ...orient(8, 4), longest: 28, units: [192, 48], millions: 40 },
  { ...plain(8, 4), longest: 21, units: [128, 32], millions: 6 },
  { ...band(6), longest: 14, units: [32, 16], millions: 1 },
  { ...band(8), longest: 20, units: [64, 32], millions: 2 },
  { ...band(10), longest: 28, units: [64, 32], millions: 4 },
  { ...band(12), longest: 36, units: [96, 32], millions: 6 },
  { ...orient(8, 2), longest: 20, units: [64, 32], millions: 1 },
  { ...orient(10, 2), longest: 26, units: [64, 32], millions: 3 },
  { ...orient(12, 2), longest: 32, units: [96, 32], millions: 5 },
  { ...plain(10, 2), longest: 16, units: [64, 32], millions: 1 },
  { ...plain(12, 2), longest: 20, units: [64, 32], millions: 3 },
  { ...orient(6, 3), longest: 20, units: [64, 32], millions: 1 },
  { ...orient(6, 4), longest: 23, units: [64, 32], millions: 3 },
  { ...plain(6, 4), longest: 17, units: [64, 32], millions: 1 },
  { ...orient(8, 3), longest: 25, units: [64, 32], millions: 3 },
  { ...plain(8, 3), longest: 17, units: [64, 32], millions: 1 },
];

/**
 * Returns the initial learning rate, which then falls linearly to zero. For four million examples, 0.008 did better
 * than 0.003.
 */
const firstRate = (millions: number): number => 0.012 / Math.sqrt(Math.sqrt(millions));

/** Trains a network. Its name is the random seed, so a recipe always gives the same weights. */
export function train({ space, longest, units, millions, falseGoal }: Recipe): NetworkWeights {
  const random = seededRandom(space.name);
  const trainer = new Trainer(space, units, longest, random);
  const walks = new RandomWalks(space, longest, random, falseGoal);
  const [examples, rate] = [millions * 1e6, firstRate(millions)];
  for (let example = 0; example < examples; example++) {
    walks.next();
    trainer.trainOn(walks.state, walks.length, walks.undoMoves, rate * (1 - example / examples));
  }
  return trainer.weights();
}
