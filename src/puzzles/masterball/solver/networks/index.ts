import type { NetworkWeights } from "../network.ts";

/** By the name of their model. */
export const NETWORKS: Readonly<Record<string, (() => Promise<{ default: NetworkWeights }>) | undefined>> = {
  "orient-8x4": () => import("./orient-8x4.ts"),
  "plain-8x4": () => import("./plain-8x4.ts"),
  "band-6": () => import("./band-6.ts"),
  "band-8": () => import("./band-8.ts"),
  "band-10": () => import("./band-10.ts"),
  "band-12": () => import("./band-12.ts"),
  "orient-8x2": () => import("./orient-8x2.ts"),
  "orient-10x2": () => import("./orient-10x2.ts"),
  "orient-12x2": () => import("./orient-12x2.ts"),
  "plain-10x2": () => import("./plain-10x2.ts"),
  "plain-12x2": () => import("./plain-12x2.ts"),
  "orient-6x3": () => import("./orient-6x3.ts"),
  "orient-6x4": () => import("./orient-6x4.ts"),
  "plain-6x4": () => import("./plain-6x4.ts"),
  "orient-8x3": () => import("./orient-8x3.ts"),
  "plain-8x3": () => import("./plain-8x3.ts"),
};
