// Solves a ball of any size one band at a time. A band is a ring together with its mirror ring.
//
// The innermost band is the "lead": it is solved as if it were a whole ball, by any moves. The other bands are
// "followers". Each is solved to match the lead, using only its own turns and one flip that all of them share. Their
// solutions are then interleaved, so that each shared flip serves every band.
import type { Budget } from "../../../core/contract/budget.ts";
import { range } from "../../../core/util/lists.ts";
import { type MovePath, stateAfter } from "../../../search/space.ts";
import { type BallHeuristic, loadNetwork } from "./beam-heuristics.ts";
import { MasterballSearch } from "./search.ts";
import { simplifyTwists } from "./simplify.ts";
import { ballSpace, bandSpace, type MasterballSpace, SHARED_FLIP } from "./space.ts";
import { bandIn } from "./spots.ts";
import { ThreeCycles } from "./three-cycles.ts";
import { bandCount, spotAfter, type Twist } from "./twists.ts";

const UNLIMITED = Number.POSITIVE_INFINITY;
/** The cost of sorting a band by 3-cycles and simplifying the result, for each spot, in a budget's units. */
const SORTING_WORK = 100;

interface Follower {
  /** The band's number, which is the number of its northern ring. */
  readonly band: number;
  readonly start: Int32Array;
  path: MovePath;
  search?: MasterballSearch;
}

/** The moves that solve the lead band, and the bands that remain to be solved after them. */
interface BandPlan {
  readonly lead: readonly Twist[];
  readonly followers: readonly Follower[];
}

/**
 * Without orient, the two pieces of a colour are interchangeable. This returns a start state for every way of swapping
 * such pairs.
 */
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
  /** The search space of the lead band, which is the innermost one. */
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

  /** The memory that its searches keep between rounds. */
  get bytes(): number {
    const searches = [this.#leadSearch, ...this.#plan.followers.map(({ search }) => search)];
    return searches.reduce((sum, search) => sum + (search?.bfs.bytes ?? 0), 0);
  }

  /** Builds a first solution. Only a middle ring needs a search, because 3-cycles cannot sort it, and that is short. */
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

  /** Searches for shorter solutions of the bands, sharing the effort among them, and returns the combined solution. */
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

  /** Applies the lead band's moves, and sorts the other bands to match it. Without a path, every band is a follower. */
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

  /** Joins all the bands' solutions. Between two shared flips, every band makes as many of its turns as it can. */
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
