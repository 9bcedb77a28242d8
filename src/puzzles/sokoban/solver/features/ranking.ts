// The few small numbers by which a feature search tells positions apart. Less of each is better.
import type { Standing } from "./guide.ts";

export interface Features extends Standing {
  corrals: number;
  /** The crates that cut a way between rooms. */
  doors: number;
  /** The pairs of crates in which one bars the other from the goals. */
  clashes: number;
}

export const noFeatures = (): Features => ({ left: 0, strays: 0, distance: 0, corrals: 0, doors: 0, clashes: 0 });

/** Each recommends the best-ranked haul that improves one thing and undoes no step. They are bits. */
export const ADVISORS = { left: 1, corrals: 2, doors: 4, clashes: 8, strays: 16, access: 32, guide: 64 } as const;
export const EVERY_ADVISOR = Object.values(ADVISORS).reduce((all: number, advisor) => all | advisor, 0);

/** All the features, the weightiest first. */
export type Order = readonly (keyof Features)[];

export const ORDERS = {
  // For following a plan.
  corralsNext: ["left", "corrals", "doors", "strays", "clashes", "distance"],
  straysNext: ["left", "strays", "corrals", "doors", "clashes", "distance"],
  straysFirst: ["strays", "left", "corrals", "doors", "clashes", "distance"],
  corralsFirst: ["corrals", "strays", "left", "doors", "clashes", "distance"],
  // For closing in on targets.
  placed: ["left", "corrals", "distance", "doors", "strays", "clashes"],
  openPlaced: ["corrals", "left", "distance", "doors", "strays", "clashes"],
  openNear: ["corrals", "distance", "left", "doors", "strays", "clashes"],
  // For loosening an end, where the strays are the crates that are still on its squares.
  openDoors: ["corrals", "doors", "strays", "distance", "left", "clashes"],
  cleared: ["strays", "corrals", "doors", "distance", "left", "clashes"],
  openFar: ["corrals", "distance", "doors", "strays", "left", "clashes"],
} satisfies Record<string, Order>;

/** Is the same for positions that differ in distance alone, which is too fine a gain to count as progress. */
export const meritsOf = ({ left, strays, corrals, doors, clashes }: Features): string =>
  [left, strays, corrals, doors, clashes].join();

/** How many values of each feature are told apart. Together they fit a double with room for a weight. */
const SPANS: Features = { left: 1024, strays: 64, distance: 2048, corrals: 32, doors: 16, clashes: 128 };
export const RANKS = Object.values(SPANS).reduce((product, span) => product * span);

/** What one more of each feature adds to a rank. */
export function scalesOf(order: Order): Features {
  const scales = noFeatures();
  let scale = RANKS;
  for (const feature of order) scales[feature] = scale /= SPANS[feature];
  return scales;
}

export function rankOf({ left, strays, distance, corrals, doors, clashes }: Features, scales: Features): number {
  return (
    Math.min(left, SPANS.left - 1) * scales.left +
    Math.min(strays, SPANS.strays - 1) * scales.strays +
    Math.max(0, Math.min(distance, SPANS.distance - 1)) * scales.distance +
    Math.min(corrals, SPANS.corrals - 1) * scales.corrals +
    Math.min(doors, SPANS.doors - 1) * scales.doors +
    Math.min(clashes, SPANS.clashes - 1) * scales.clashes
  );
}
