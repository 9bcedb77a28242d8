// The Masterball solver. It constructs a first solution band by band, and then shortens it in rounds of growing effort.
// Each round searches the whole ball. Until that search has found a solution, the round also searches each band
// separately. docs/internals/masterball.md describes the method.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Answer, Wishes } from "../../../core/contract/skills.ts";
import { BestSoFar, improveInRounds, MAX_SEARCH_BYTES, OUT_OF_TIME, withoutBytes } from "../../../search/improve.ts";
import { takeShortcuts } from "../../../search/shortcuts.ts";
import type { MovePath } from "../../../search/space.ts";
import { shapeOf } from "../level.ts";
import { unsolvableReason } from "../solvability.ts";
import type { MasterballState } from "../state.ts";
import { BandSolver } from "./bands.ts";
import { loadNetwork } from "./beam-heuristics.ts";
import { MasterballSearch } from "./search.ts";
import { simplifyTwists } from "./simplify.ts";
import { ballSpace } from "./space.ts";
import { spotsOf } from "./spots.ts";

const UNLIMITED = Number.POSITIVE_INFINITY;
/**
 * The fraction of a round's effort for the search that is less likely to help. That is the search by bands if the ball
 * has a network. Otherwise it is the search of the whole ball, until that has succeeded once.
 */
const MINOR_SHARE = 0.25;
/** With a network, a beam's result varies by several moves, so the two rounds after a lucky one often gain nothing. */
const LEARNED_PATIENCE = 3;

export async function solver(state: MasterballState, whole: Budget, wishes: Wishes): Promise<Answer> {
  const reason = unsolvableReason(state);
  if (reason) return { status: "unsolvable", moves: [], reason };
  const budget = whole.part(UNLIMITED, MAX_SEARCH_BYTES);
  const shape = shapeOf(state);
  const [ball, start] = [ballSpace(shape), spotsOf(state)];
  const shortened = (path: MovePath) => takeShortcuts(ball, start, simplifyTwists(shape, ball.twists(path)), 0, budget);

  const bandSolver = new BandSolver(ball, start);
  const first = bandSolver.construct(budget);
  if (!first) return OUT_OF_TIME;
  const bestSoFar = new BestSoFar(shortened(first));
  const answer = () => bestSoFar.toAnswer((move) => ball.textOf(move));
  // A ball of one ring was solved by an exact search, so its first solution is the shortest.
  if (shape.rings === 1) bestSoFar.raiseLowerBound(first.length);
  if (bestSoFar.isOptimal) return answer();

  const network = await loadNetwork(ball, budget);
  const search = new MasterballSearch(ball, [start], network);
  await bandSolver.loadNetworks(budget);
  const consider = (path: MovePath | undefined) => {
    if (path) bestSoFar.offer(shortened(path));
    bestSoFar.raiseLowerBound(search.bfs.path?.length ?? search.bfs.lowerBound);
  };
  improveInRounds(bestSoFar, budget, { quick: wishes.quick, patience: network && LEARNED_PATIENCE }, (effort) => {
    const isUnlikely = shape.rings > 2 && !network && !search.path;
    consider(
      search.run(isUnlikely ? MINOR_SHARE * effort : effort, bestSoFar.length, withoutBytes(bandSolver.bytes, budget)),
    );
    if (search.path || bestSoFar.isOptimal) return;
    consider(
      bandSolver.search((network ? MINOR_SHARE : 1 - MINOR_SHARE) * effort, withoutBytes(search.bfs.bytes, budget)),
    );
  });
  if (wishes.optimal) {
    search.bfs.deepen(UNLIMITED, bestSoFar.length, withoutBytes(bandSolver.bytes, budget));
    consider(search.bfs.path);
  }
  return answer();
}
