// A ball of any size, a band at a time. One band leads: it is solved as a ball of its own, by any moves. The others
// then follow it, side by side, sharing their flips.
import type { Budget } from "../../../core/budget.ts";
import { range } from "../../../core/lists.ts";
import { type MovePath, stateAfter } from "../../../search/space.ts";
import { type BallHeuristic, loadNetwork } from "./beam-heuristics.ts";
import { MasterballSearch } from "./search.ts";
import { simplifyTwists } from "./simplify.ts";
import { ballSpace, bandSpace, type MasterballSpace, SHARED_FLIP } from "./space.ts";
import { bandIn } from "./spots.ts";
import { ThreeCycles } from "./three-cycles.ts";
import { bandCount, spotAfter, type Twist } from "./twists.ts";

const UNLIMITED = Number.POSITIVE_INFINITY;
/** Of sorting a band by cycles and tidying the result, for each of its spots. */
const SORTING_WORK = 100;

interface Follower {
  /** Its northern ring. */
  readonly band: number;
  readonly start: Int32Array;
  path: MovePath;
  search?: MasterballSearch;
}

/** The leading band's moves, and the bands that are left after them. */
interface BandPlan {
  readonly lead: readonly Twist[];
  readonly followers: readonly Follower[];
}

/** Without orient, the two pieces of a colour may end either way round. */
function twinArrangements(start: Int32Array): Int32Array[] {
  const wedges = start.length / 2;
  return range(2 ** wedges).map((choice) =>
    start.map((spot, piece) => ((choice >> (piece % wedges)) & 1 ? start[(piece + wedges) % start.length] : spot)),
  );
}

export class BandSolver {
  readonly #ball: MasterballSpace;
  readonly #start: Int32Array;
  readonly #band: MasterballSpace;
  readonly #cycles: ThreeCycles;
  /** The innermost band leads. */
  readonly #lead: MasterballSpace;
  readonly #leadStart: Int32Array;
  #leadSearch: MasterballSearch | undefined;
  #network: BallHeuristic | undefined;
  #plan: BandPlan = { lead: [], followers: [] };

  constructor(ball: MasterballSpace, start: Int32Array) {
    const { wedges, rings } = ball.shape;
    this.#ball = ball;
    this.#start = start;
    this.#band = bandSpace(wedges);
    this.#cycles = new ThreeCycles(this.#band);
    this.#lead = ballSpace({ ...ball.shape, rings: 2 - (rings % 2) });
    this.#leadStart = bandIn(start, wedges, bandCount(ball.shape) - 1);
  }

  /** What its searches keep between rounds. */
  get bytes(): number {
    const searches = [this.#leadSearch, ...this.#plan.followers.map(({ search }) => search)];
    return searches.reduce((sum, search) => sum + (search?.bfs.bytes ?? 0), 0);
  }

  /** A first solution. Only a middle ring, which cycles cannot sort, takes a search, and that a short one. */
  construct(budget: Budget): MovePath | undefined {
    if (this.#lead.shape.rings === 1) {
      const { bfs } = new MasterballSearch(this.#lead, [this.#leadStart]);
      bfs.deepen(UNLIMITED, UNLIMITED, budget);
      if (!bfs.path) return undefined;
      this.#setLeadPath(bfs.path, budget);
    } else this.#setLeadPath(undefined, budget);
    return this.#interleave();
  }

  async loadNetworks(budget: Budget): Promise<void> {
    this.#network = await loadNetwork(this.#band, budget);
    if (this.#lead.shape.rings === 2 && this.#ball.shape.rings > 2)
      this.#leadSearch = new MasterballSearch(this.#lead, [this.#leadStart], await loadNetwork(this.#lead, budget));
  }

  /** A solution whose bands have been searched for, with the effort shared among them. */
  search(effort: number, budget: Budget): MovePath {
    const bands = bandCount(this.#ball.shape);
    const each = effort / (this.#ball.shape.rings >> 1);
    const part = budget.part(UNLIMITED, budget.bytes / bands);
    const before = this.#leadSearch?.path;
    const lead = this.#leadSearch?.run(each, 4 * this.#lead.stateSize, part);
    if (lead && lead.length < (before?.length ?? UNLIMITED)) this.#setLeadPath(lead, budget);
    for (const follower of this.#plan.followers) {
      if (budget.isSpent) break;
      const starts = () => (this.#ball.shape.orient ? [follower.start] : twinArrangements(follower.start));
      follower.search ??= new MasterballSearch(this.#band, starts(), this.#network, (state) =>
        this.#cycles.sort(state),
      );
      follower.path = follower.search.run(each, follower.path.length, part) ?? follower.path;
    }
    return this.#interleave();
  }

  /** Makes the leading band's moves, and sorts the others to match it. With no such moves, all bands follow. */
  #setLeadPath(leadPath: MovePath | undefined, budget: Budget): void {
    const { shape } = this.#ball;
    const inner = bandCount(shape) - 1;
    const lead = this.#lead
      .twists(leadPath ?? [])
      .map((twist) => ("ring" in twist ? { ...twist, ring: inner + twist.ring } : twist));
    const spots = this.#start.map((spot) => lead.reduce((at, twist) => spotAfter(shape, twist, at), spot));
    const goal = leadPath ? stateAfter(this.#lead, this.#leadStart, leadPath) : this.#band.goal;
    const followers = range(leadPath ? inner : inner + 1).map((band) => {
      const start = new Int32Array(goal.length);
      for (const [piece, spot] of bandIn(spots, shape.wedges, band).entries()) start[goal[piece]] = spot;
      budget.spend(SORTING_WORK * start.length);
      return { band, start, path: this.#cycles.sort(start) };
    });
    this.#plan = { lead, followers };
  }

  /** Between one shared flip and the next, every band makes as many of its turns as it can. */
  #interleave(): MovePath {
    const { shape } = this.#ball;
    const rounds: Twist[][] = [];
    for (const { band, path } of this.#plan.followers) {
      let round = 0;
      for (const sequence of path.map((move) => this.#band.moveTwists[move])) {
        if (round % 2 !== Number(sequence.length > 1)) round++;
        while (rounds.length <= round) rounds.push([]);
        for (const twist of sequence) {
          if ("ring" in twist) rounds[round].push({ ...twist, ring: twist.ring === 0 ? band : shape.rings - 1 - band });
        }
      }
    }
    if (rounds.length % 2 === 0) rounds.push([]);
    const shared = rounds.flatMap((turns, round) => (round > 0 ? [SHARED_FLIP, ...turns] : turns));
    return simplifyTwists(shape, [...this.#plan.lead, ...shared]);
  }
}
