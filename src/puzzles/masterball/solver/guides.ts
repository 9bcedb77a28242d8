// How a beam judges a ball: by a network where there is one, and otherwise by counting the links that are broken.
import type { Budget } from "../../../core/budget.ts";
import type { Guide } from "../../../search/beam.ts";
import { NO_MOVE } from "../../../search/trail.ts";
import type { Model } from "./model.ts";
import { Network } from "./network.ts";
import { NETWORKS } from "./networks/index.ts";
import { hasVectors } from "./simd.ts";

/** A guide, but for the endgame. */
export type Judge = Omit<Guide, "finish">;

/** Of loading, for each character of weights. */
const LOADING_WORK = 0.05;
/** Of making and ranking one offer. */
const OFFER_WORK = 0.06;

export async function loadNetwork(model: Model, budget: Budget): Promise<Judge | undefined> {
  const weights = hasVectors() ? (await NETWORKS[model.name]?.())?.default : undefined;
  if (!weights || !budget.spend(LOADING_WORK * weights.first.length)) return undefined;
  return learnedJudge(model, new Network(model, weights));
}

/** Steps of a score to a move. */
const FINENESS = 256;
/**
 * A score is the network's distance, mixed with this share of the score before it, and raised by `SURPRISE` moves for
 * each factor of e by which the network doubts the move. So a line that only looks good soon drops out. On the oriented
 * 8x4 ball, shares of 0 and 0.9 and a surprise of 0.5 each cost two or three moves.
 */
const INERTIA = 0.6;
const SURPRISE = 1.5;
/** The logarithm of a chance too small to be worth ranking. */
const HOPELESS = -4;

function learnedJudge({ moves }: Model, network: Network): Judge {
  return {
    work: network.work + OFFER_WORK * moves,
    offer(states, at, score, barred, offers) {
      const opinion = network.opinion(states, at);
      const distance = FINENESS * opinion[moves];
      const base = barred === NO_MOVE ? distance : distance + INERTIA * (score - distance);
      for (let move = 0; move < moves; move++) {
        if (move === barred || opinion[move] < HOPELESS) continue;
        offers.add(move, (base - FINENESS * SURPRISE * Math.min(0, opinion[move])) | 0);
      }
    },
  };
}

/** Enough to undo a shallow scramble of any size, and to solve a small ball. */
export function linkCounter(model: Model): Judge {
  const [features, next] = [new Int32Array(model.links), new Int32Array(model.size)];
  const isBroken = new Uint8Array(model.features).fill(1);
  model.describe(model.home, 0, features);
  for (const feature of features) isBroken[feature] = 0;
  return {
    work: model.moves * (0.02 + (model.size + 2 * model.links) / 1000),
    offer(states, at, _, barred, offers) {
      for (let move = 0; move < model.moves; move++) {
        if (move === barred) continue;
        model.step(states, at, move, next, 0);
        model.describe(next, 0, features);
        let broken = 0;
        for (let link = 0; link < features.length; link++) broken += isBroken[features[link]];
        offers.add(move, broken);
      }
    },
  };
}
