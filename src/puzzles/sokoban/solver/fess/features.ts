// Defines the features of FESS: the few small numbers that describe a position. For each, less is better. This file
// also lists the advisors, and combines the features into one rank, by which positions are compared.
import type { ProgressFeatures } from "./heuristic.ts";

/** All the features of a position. `corrals` is the number of corrals, which the literature calls connectivity. */
export interface FessFeatures extends ProgressFeatures {
  corrals: number;
  /** The number of crates that block a connection between two rooms. */
  doors: number;
  /** The number of times that one crate cuts another off from every goal. */
  hotspots: number;
}

export const noFeatures = (): FessFeatures => ({
  remaining: 0,
  outOfPlan: 0,
  distance: 0,
  corrals: 0,
  doors: 0,
  hotspots: 0,
});

/**
 * Each advisor recommends the best-ranked haul that improves one thing without raising `remaining`. The values are
 * bits, so that a set of advisors fits in one number.
 */
export const ADVISORS = {
  remaining: 1,
  corrals: 2,
  doors: 4,
  hotspots: 8,
  outOfPlan: 16,
  access: 32,
  heuristic: 64,
} as const;
export const ALL_ADVISORS = Object.values(ADVISORS).reduce((all: number, advisor) => all | advisor, 0);

/** A list of all the features, from the most important to the least. */
export type FeatureOrder = readonly (keyof FessFeatures)[];

export const FEATURE_ORDERS = {
  // These orders are for following a packing plan.
  corralsSecond: ["remaining", "corrals", "doors", "outOfPlan", "hotspots", "distance"],
  outOfPlanSecond: ["remaining", "outOfPlan", "corrals", "doors", "hotspots", "distance"],
  outOfPlanFirst: ["outOfPlan", "remaining", "corrals", "doors", "hotspots", "distance"],
  corralsFirst: ["corrals", "outOfPlan", "remaining", "doors", "hotspots", "distance"],
  // These orders are for approaching a set of targets.
  remainingFirst: ["remaining", "corrals", "distance", "doors", "outOfPlan", "hotspots"],
  corralsThenRemaining: ["corrals", "remaining", "distance", "doors", "outOfPlan", "hotspots"],
  corralsThenDistance: ["corrals", "distance", "remaining", "doors", "outOfPlan", "hotspots"],
  // These orders are for spreading crates out. There, `outOfPlan` counts the crates that are still on their first
  // squares.
  corralsThenDoors: ["corrals", "doors", "outOfPlan", "distance", "remaining", "hotspots"],
  outOfPlanThenCorrals: ["outOfPlan", "corrals", "doors", "distance", "remaining", "hotspots"],
  corralsThenSpread: ["corrals", "distance", "doors", "outOfPlan", "remaining", "hotspots"],
} satisfies Record<string, FeatureOrder>;

/**
 * Returns a key that changes with every feature but `distance`. A gain in distance is too small to count as progress.
 */
export const progressKeyOf = ({ remaining, outOfPlan, corrals, doors, hotspots }: FessFeatures): string =>
  [remaining, outOfPlan, corrals, doors, hotspots].join();

/**
 * The number of values that a rank distinguishes for each feature. A rank and a node's weight together fit in a double.
 */
const SPANS: FessFeatures = { remaining: 1024, outOfPlan: 64, distance: 2048, corrals: 32, doors: 16, hotspots: 128 };
export const RANK_COUNT = Object.values(SPANS).reduce((product, span) => product * span);

/** Returns how much one unit of each feature adds to a rank. */
export function scalesOf(order: FeatureOrder): FessFeatures {
  const scales = noFeatures();
  let scale = RANK_COUNT;
  for (const feature of order) scales[feature] = scale /= SPANS[feature];
  return scales;
}

/** Combines features into one number that sorts positions in the order that `scales` was made from. Less is better. */
export function rankOf(
  { remaining, outOfPlan, distance, corrals, doors, hotspots }: FessFeatures,
  scales: FessFeatures,
): number {
  return (
    Math.min(remaining, SPANS.remaining - 1) * scales.remaining +
    Math.min(outOfPlan, SPANS.outOfPlan - 1) * scales.outOfPlan +
    Math.max(0, Math.min(distance, SPANS.distance - 1)) * scales.distance +
    Math.min(corrals, SPANS.corrals - 1) * scales.corrals +
    Math.min(doors, SPANS.doors - 1) * scales.doors +
    Math.min(hotspots, SPANS.hotspots - 1) * scales.hotspots
  );
}
