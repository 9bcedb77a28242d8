// How a beam judges a ball: by a network where there is one, and otherwise by counting the links that are broken.
import type { Budget } from "../../../core/budget.ts";
import type { Guide } from "../../../search/beam.ts";
import type { Meeting } from "../../../search/meeting.ts";
import type { Model } from "./model.ts";
import { Network } from "./network.ts";
import { NETWORKS } from "./networks/index.ts";
import { hasVectors } from "./simd.ts";

export interface Judge {
  /** About what an estimate costs, in a budget's units. */
  readonly work: number;
  /** Lower is nearer home. */
  estimate(state: Int32Array): number;
}

/** Of loading, for each character of weights. */
const LOADING_WORK = 0.05;

export async function loadNetwork(model: Model, budget: Budget): Promise<Judge | undefined> {
  const weights = hasVectors() ? (await NETWORKS[model.name]?.())?.default : undefined;
  return weights && budget.spend(LOADING_WORK * weights.first.length) ? new Network(model, weights) : undefined;
}

/** Enough to undo a shallow scramble of any size, and to solve a small ball. */
export function linkCounter(model: Model): Judge {
  const features = new Int32Array(model.links);
  const isBroken = new Uint8Array(model.features).fill(1);
  model.describe(model.home, 0, features);
  for (const feature of features) isBroken[feature] = 0;
  return {
    work: 0.02 + (model.size + 2 * model.links) / 1000,
    estimate(state) {
      model.describe(state, 0, features);
      let broken = 0;
      for (let link = 0; link < features.length; link++) broken += isBroken[features[link]];
      return broken;
    },
  };
}

/** Steps of a score to a move. */
const FINENESS = 256;

export function guideOf(model: Model, judge: Judge, endgame: Meeting): Guide {
  const next = new Int32Array(model.size);
  return {
    work: model.moves * judge.work,
    offer(states, at, _, barred, offers) {
      for (let move = 0; move < model.moves; move++) {
        if (move === barred) continue;
        model.step(states, at, move, next, 0);
        offers.add(move, (FINENESS * judge.estimate(next)) | 0);
      }
    },
    finish: (_states, _at, key) => endgame.wayHome(key),
  };
}
