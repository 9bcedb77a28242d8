// How a beam judges a ball: by a network where there is one, and otherwise by counting the links that are broken.
import type { Budget } from "../../../core/budget.ts";
import type { BeamHeuristic } from "../../../search/beam.ts";
import { NO_MOVE } from "../../../search/move-tree.ts";
import { BallNetwork } from "./network.ts";
import { NETWORKS } from "./networks/index.ts";
import { hasVectors } from "./simd.ts";
import type { MasterballSpace } from "./space.ts";

/** A guide, but for the endgame. */
export type BallHeuristic = Omit<BeamHeuristic, "pathToGoal">;

/** Of loading, for each character of weights. */
const LOADING_WORK = 0.05;
/** Of making and ranking one offer. */
const CANDIDATE_WORK = 0.06;

export async function loadNetwork(space: MasterballSpace, budget: Budget): Promise<BallHeuristic | undefined> {
  const weights = hasVectors() ? (await NETWORKS[space.name]?.())?.default : undefined;
  if (!weights || !budget.spend(LOADING_WORK * weights.first.length)) return undefined;
  return networkHeuristic(space, new BallNetwork(space, weights));
}

/** Steps of a score to a move. */
const SCORE_SCALE = 256;
/**
 * A score is the network's distance, mixed with this share of the score before it, and raised by `SURPRISE` moves for
 * each factor of e by which the network doubts the move. So a line that only looks good soon drops out. On the oriented
 * 8x4 ball, shares of 0 and 0.9 and a surprise of 0.5 each cost two or three moves.
 */
const SMOOTHING = 0.6;
const POLICY_WEIGHT = 1.5;
/** The logarithm of a chance too small to be worth ranking. */
const MIN_LOG_PROBABILITY = -4;

function networkHeuristic({ moveCount }: MasterballSpace, network: BallNetwork): BallHeuristic {
  return {
    work: network.work + CANDIDATE_WORK * moveCount,
    expand(states, at, score, undoMove, candidates) {
      const outputs = network.evaluate(states, at);
      const distance = SCORE_SCALE * outputs[moveCount];
      const base = undoMove === NO_MOVE ? distance : distance + SMOOTHING * (score - distance);
      for (let move = 0; move < moveCount; move++) {
        if (move === undoMove || outputs[move] < MIN_LOG_PROBABILITY) continue;
        candidates.add(move, (base - SCORE_SCALE * POLICY_WEIGHT * Math.min(0, outputs[move])) | 0);
      }
    },
  };
}

/** Enough to undo a shallow scramble of any size, and to solve a small ball. */
export function brokenLinkHeuristic(space: MasterballSpace): BallHeuristic {
  const [features, next] = [new Int32Array(space.linkCount), new Int32Array(space.stateSize)];
  const isBroken = new Uint8Array(space.featureCount).fill(1);
  space.writeFeatures(space.goal, 0, features);
  for (const feature of features) isBroken[feature] = 0;
  return {
    work: space.moveCount * (0.02 + (space.stateSize + 2 * space.linkCount) / 1000),
    expand(states, at, _, undoMove, candidates) {
      for (let move = 0; move < space.moveCount; move++) {
        if (move === undoMove) continue;
        space.applyMoveInto(states, at, move, next, 0);
        space.writeFeatures(next, 0, features);
        let broken = 0;
        for (let link = 0; link < features.length; link++) broken += isBroken[features[link]];
        candidates.add(move, broken);
      }
    },
  };
}
