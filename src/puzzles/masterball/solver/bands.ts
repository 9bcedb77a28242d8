// A ball of any size, a band at a time. One band leads: it is solved as a ball of its own, by any moves. The others
// then follow it, side by side, sharing their flips.
import type { Budget } from "../../../core/budget.ts";
import { range } from "../../../core/lists.ts";
import { after, type Path } from "../../../search/space.ts";
import { Cycles } from "./cycles.ts";
import { type Judge, loadNetwork } from "./guides.ts";
import { Hunt } from "./hunt.ts";
import { ballModel, bandModel, type Model, SHARED_FLIP } from "./model.ts";
import { bandIn } from "./spots.ts";
import { tidy } from "./tidy.ts";
import { bandsOf, carried, type Twist } from "./twists.ts";

const UNKNOWN = Number.POSITIVE_INFINITY;
/** Of sorting a band by cycles and tidying the result, for each of its spots. */
const SORTING_WORK = 100;

interface Follower {
  /** Its northern ring. */
  readonly band: number;
  readonly start: Int32Array;
  path: Path;
  hunt?: Hunt;
}

/** The leading band's moves, and the bands that are left after them. */
interface Order {
  readonly lead: readonly Twist[];
  readonly followers: readonly Follower[];
}

/** Without orient, the two pieces of a colour may end either way round. */
function twinsExchanged(start: Int32Array): Int32Array[] {
  const wedges = start.length / 2;
  return range(2 ** wedges).map((choice) =>
    start.map((spot, piece) => ((choice >> (piece % wedges)) & 1 ? start[(piece + wedges) % start.length] : spot)),
  );
}

export class Bands {
  readonly #ball: Model;
  readonly #start: Int32Array;
  readonly #band: Model;
  readonly #cycles: Cycles;
  /** The innermost band leads. */
  readonly #lead: Model;
  readonly #leadStart: Int32Array;
  #leadHunt: Hunt | undefined;
  #network: Judge | undefined;
  #order: Order = { lead: [], followers: [] };

  constructor(ball: Model, start: Int32Array) {
    const { wedges, rings } = ball.shape;
    this.#ball = ball;
    this.#start = start;
    this.#band = bandModel(wedges);
    this.#cycles = new Cycles(this.#band);
    this.#lead = ballModel({ ...ball.shape, rings: 2 - (rings % 2) });
    this.#leadStart = bandIn(start, wedges, bandsOf(ball.shape) - 1);
  }

  /** What its searches keep between rounds. */
  get bytes(): number {
    const hunts = [this.#leadHunt, ...this.#order.followers.map(({ hunt }) => hunt)];
    return hunts.reduce((sum, hunt) => sum + (hunt?.meeting.bytes ?? 0), 0);
  }

  /** A first solution. Only a middle ring, which cycles cannot sort, takes a search, and that a short one. */
  construct(budget: Budget): Path | undefined {
    if (this.#lead.shape.rings === 1) {
      const { meeting } = new Hunt(this.#lead, [this.#leadStart]);
      meeting.deepen(UNKNOWN, UNKNOWN, budget);
      if (!meeting.path) return undefined;
      this.#follow(meeting.path, budget);
    } else this.#follow(undefined, budget);
    return this.#woven();
  }

  async loadNetworks(budget: Budget): Promise<void> {
    this.#network = await loadNetwork(this.#band, budget);
    if (this.#lead.shape.rings === 2 && this.#ball.shape.rings > 2)
      this.#leadHunt = new Hunt(this.#lead, [this.#leadStart], await loadNetwork(this.#lead, budget));
  }

  /** A solution whose bands have been searched for, with the effort shared among them. */
  search(effort: number, budget: Budget): Path {
    const bands = bandsOf(this.#ball.shape);
    const each = effort / (this.#ball.shape.rings >> 1);
    const part = budget.part(UNKNOWN, budget.bytes / bands);
    const before = this.#leadHunt?.path;
    const lead = this.#leadHunt?.run(each, 4 * this.#lead.size, part);
    if (lead && lead.length < (before?.length ?? UNKNOWN)) this.#follow(lead, budget);
    for (const follower of this.#order.followers) {
      if (budget.isSpent) break;
      const starts = () => (this.#ball.shape.orient ? [follower.start] : twinsExchanged(follower.start));
      follower.hunt ??= new Hunt(this.#band, starts(), this.#network, (state) => this.#cycles.sort(state));
      follower.path = follower.hunt.run(each, follower.path.length, part) ?? follower.path;
    }
    return this.#woven();
  }

  /** Makes the leading band's moves, and sorts the others to match it. With no such moves, all bands follow. */
  #follow(leadPath: Path | undefined, budget: Budget): void {
    const { shape } = this.#ball;
    const inner = bandsOf(shape) - 1;
    const lead = this.#lead
      .twists(leadPath ?? [])
      .map((twist) => ("ring" in twist ? { ...twist, ring: inner + twist.ring } : twist));
    const spots = this.#start.map((spot) => lead.reduce((at, twist) => carried(shape, twist, at), spot));
    const goal = leadPath ? after(this.#lead, this.#leadStart, leadPath) : this.#band.home;
    const followers = range(leadPath ? inner : inner + 1).map((band) => {
      const start = new Int32Array(goal.length);
      for (const [piece, spot] of bandIn(spots, shape.wedges, band).entries()) start[goal[piece]] = spot;
      budget.spend(SORTING_WORK * start.length);
      return { band, start, path: this.#cycles.sort(start) };
    });
    this.#order = { lead, followers };
  }

  /** Between one shared flip and the next, every band makes as many of its turns as it can. */
  #woven(): Path {
    const { shape } = this.#ball;
    const rounds: Twist[][] = [];
    for (const { band, path } of this.#order.followers) {
      let round = 0;
      for (const word of path.map((move) => this.#band.words[move])) {
        if (round % 2 !== Number(word.length > 1)) round++;
        while (rounds.length <= round) rounds.push([]);
        for (const twist of word) {
          if ("ring" in twist) rounds[round].push({ ...twist, ring: twist.ring === 0 ? band : shape.rings - 1 - band });
        }
      }
    }
    if (rounds.length % 2 === 0) rounds.push([]);
    const shared = rounds.flatMap((turns, round) => (round > 0 ? [SHARED_FLIP, ...turns] : turns));
    return tidy(shape, [...this.#order.lead, ...shared]);
  }
}
