import type { Budget } from "../../../core/budget.ts";
import { clamp } from "../../../core/geometry.ts";
import { beamSearch, workOfNode } from "../../../search/beam.ts";
import { beside } from "../../../search/improve.ts";
import { Meeting } from "../../../search/meeting.ts";
import { after, type Path } from "../../../search/space.ts";
import { type Judge, linkCounter } from "./guides.ts";
import { inverseOf, retraced } from "./inverse.ts";
import type { Model } from "./model.ts";

/** Shares of a round's effort for the largest layer of the exact search. Beside a network it is just an endgame table. */
const EXACT_SHARE = { learned: 0.04, counted: 0.3 };
/** Within this many moves of a proof, the exact search gets the whole effort. */
const NEAR_PROOF = 2;
/** A beam that has come no nearer in this many moves is lost. */
const PATIENCE = 14;

/** A way home from anywhere, however long. */
type Rescue = (state: Int32Array) => Path;

/** The search for one model's way home from any of some starts: exact as far as it can afford, and then by a beam. */
export class Hunt {
  /** The shortest so far. */
  path: Path | undefined;
  readonly meeting: Meeting;
  readonly #model: Model;
  readonly #starts: readonly Int32Array[];
  readonly #network: Judge | undefined;
  readonly #rescue: Rescue | undefined;

  constructor(model: Model, starts: readonly Int32Array[], network?: Judge, rescue?: Rescue) {
    this.#rescue = rescue;
    this.#model = model;
    this.#starts = starts;
    this.#network = network;
    this.meeting = new Meeting(model, starts, model.home);
    this.path = this.meeting.path;
  }

  /** Looks for a path shorter than its own and than `known`. */
  run(effort: number, known: number, budget: Budget): Path | undefined {
    const { meeting } = this;
    const model = this.#model;
    const bound = Math.min(known, this.path?.length ?? known);
    const share = bound - meeting.least <= NEAR_PROOF ? 1 : EXACT_SHARE[this.#network ? "learned" : "counted"];
    meeting.deepen(share * effort, bound, budget);
    this.path = meeting.path ?? this.path;
    if (meeting.path || meeting.least >= bound) return this.path;

    const isTwofold = model.shape.orient && this.#network !== undefined && this.#starts.length === 1;
    this.path = this.#beam(this.#starts, isTwofold ? effort / 2 : effort, bound, budget) ?? this.path;
    if (!isTwofold) return this.path;
    const [start] = this.#starts;
    const inverse = this.#beam([inverseOf(start)], effort / 2, Math.min(bound, this.path?.length ?? bound), budget);
    if (inverse) this.path = retraced(model, start, inverse);
    return this.path;
  }

  /** A way home that is shorter than `bound`. */
  #beam(starts: readonly Int32Array[], effort: number, bound: number, budget: Budget): Path | undefined {
    const { meeting } = this;
    const model = this.#model;
    const guide = { ...(this.#network ?? linkCounter(model)), finish: meeting.wayHome.bind(meeting) };
    // The endgame table holds the last moves, and a first path is seldom longer than the pieces are many.
    const depth = bound - 1 - meeting.endgameRadius;
    const width = effort / workOfNode(model, guide) / clamp(depth, 1, 1.5 * model.size);
    const beam = { width, depth, patience: PATIENCE };
    const { start, path, isHome } = beamSearch(model, guide, starts, beam, beside(meeting.bytes, budget));
    const rest = isHome ? [] : this.#rescue?.(after(model, start, path));
    return rest && path.length + rest.length < bound ? [...path, ...rest] : undefined;
  }
}
