// The few small numbers by which a feature search tells positions apart. Less of each is better.
import type { ProgressFeatures } from "./heuristic.ts";

export interface FessFeatures extends ProgressFeatures {
  corrals: number;
  /** The crates that cut a way between rooms. */
  doors: number;
  /** The pairs of crates in which one bars the other from the goals. */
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

/** Each recommends the best-ranked haul that improves one thing and undoes no step. They are bits. */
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

/** All the features, the weightiest first. */
export type FeatureOrder = readonly (keyof FessFeatures)[];

export const FEATURE_ORDERS = {
  // For following a plan.
  corralsSecond: ["remaining", "corrals", "doors", "outOfPlan", "hotspots", "distance"],
  outOfPlanSecond: ["remaining", "outOfPlan", "corrals", "doors", "hotspots", "distance"],
  outOfPlanFirst: ["outOfPlan", "remaining", "corrals", "doors", "hotspots", "distance"],
  corralsFirst: ["corrals", "outOfPlan", "remaining", "doors", "hotspots", "distance"],
  // For closing in on targets.
  remainingFirst: ["remaining", "corrals", "distance", "doors", "outOfPlan", "hotspots"],
  corralsThenRemaining: ["corrals", "remaining", "distance", "doors", "outOfPlan", "hotspots"],
  corralsThenDistance: ["corrals", "distance", "remaining", "doors", "outOfPlan", "hotspots"],
  // For loosening an end, where the strays are the crates that are still on its squares.
  corralsThenDoors: ["corrals", "doors", "outOfPlan", "distance", "remaining", "hotspots"],
  outOfPlanThenCorrals: ["outOfPlan", "corrals", "doors", "distance", "remaining", "hotspots"],
  corralsThenSpread: ["corrals", "distance", "doors", "outOfPlan", "remaining", "hotspots"],
} satisfies Record<string, FeatureOrder>;

/** Is the same for positions that differ in distance alone, which is too fine a gain to count as progress. */
export const progressKeyOf = ({ remaining, outOfPlan, corrals, doors, hotspots }: FessFeatures): string =>
  [remaining, outOfPlan, corrals, doors, hotspots].join();

/** How many values of each feature are told apart. Together they fit a double with room for a weight. */
const SPANS: FessFeatures = { remaining: 1024, outOfPlan: 64, distance: 2048, corrals: 32, doors: 16, hotspots: 128 };
export const RANK_COUNT = Object.values(SPANS).reduce((product, span) => product * span);

/** What one more of each feature adds to a rank. */
export function scalesOf(order: FeatureOrder): FessFeatures {
  const scales = noFeatures();
  let scale = RANK_COUNT;
  for (const feature of order) scales[feature] = scale /= SPANS[feature];
  return scales;
}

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
