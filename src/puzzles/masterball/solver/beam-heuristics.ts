// The two heuristics by which a beam search scores Masterball positions. A size of ball that has a trained network uses
// the network's estimate of the distance and its rating of each move. Any other size counts broken links, which are
// pairs of pieces that belong together but are apart.
import type { Budget } from "../../../core/contract/budget.ts";
import type { BeamHeuristic } from "../../../search/beam.ts";
import { NO_MOVE } from "../../../search/move-tree.ts";
import { BallNetwork } from "./network.ts";
import { NETWORKS } from "./networks/index.ts";
import { hasVectors } from "./simd.ts";
import type { MasterballSpace } from "./space.ts";

/** A beam heuristic without its `pathToGoal`, which the search adds from its endgame table. */
export type BallHeuristic = Omit<BeamHeuristic, "pathToGoal">;

/** The cost of loading a network, for each character of its weights, in a budget's units. */
const LOADING_WORK = 0.05;
/** The cost of adding and sorting one candidate, in a budget's units. */
const CANDIDATE_WORK = 0.06;

/**
 * Loads the network for a search space, as a heuristic. It returns `undefined` if there is no such network, if
 * WebAssembly SIMD is not available, or if the budget runs out.
 */
export async function loadNetwork(space: MasterballSpace, budget: Budget): Promise<BallHeuristic | undefined> {
  const weights = hasVectors() ? (await NETWORKS[space.name]?.())?.default : undefined;
  if (!weights || !budget.spend(LOADING_WORK * weights.first.length)) return undefined;
  return networkHeuristic(space, new BallNetwork(space, weights));
}

/** A distance of one move is this many points of score. */
const SCORE_SCALE = 256;
/**
 * A score is the network's distance, blended with `SMOOTHING` of the previous score. It then rises by `POLICY_WEIGHT`
 * moves for each factor of e by which the move's probability is below 1. So a sequence of unlikely moves soon leaves
 * the beam, even if its estimated distance is low. On the oriented 8x4 ball, a smoothing of 0 or 0.9, or a weight of
 * 0.5, each costs two or three moves.
 */
const SMOOTHING = 0.6;
const POLICY_WEIGHT = 1.5;
/** A move whose log probability is below this is not worth scoring. */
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

/** Scores a state by its broken links. This is enough for a short scramble of any ball, and for any small ball. */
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
