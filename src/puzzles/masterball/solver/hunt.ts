import type { Budget } from "../../../core/budget.ts";
import { beamSearch, workOfNode } from "../../../search/beam.ts";
import { Meeting } from "../../../search/meeting.ts";
import { after, type Path } from "../../../search/space.ts";
import { guideOf, type Judge, linkCounter } from "./guides.ts";
import type { Model } from "./model.ts";

/** Shares of a round's effort for the largest layer of the exact search. Beside a network it is just an endgame table. */
const EXACT_SHARE = { learned: 0.04, counted: 0.3 };
/** Within this many moves of a proof, the exact search gets the whole effort. */
const NEAR_PROOF = 2;
/** A beam that has come no nearer in this many moves is lost. */
const PATIENCE = 10;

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

    const guide = guideOf(model, this.#network ?? linkCounter(model), meeting);
    // The endgame table holds the last moves, and a first path is seldom longer than the pieces are many.
    const depth = bound - (meeting.least >> 1);
    const width = effort / workOfNode(model, guide) / Math.min(depth, 1.5 * model.size);
    const { start, path, isHome } = beamSearch(
      model,
      guide,
      this.#starts,
      { width, depth, patience: PATIENCE },
      budget,
    );
    const rest = isHome ? [] : this.#rescue?.(after(model, start, path));
    if (rest && path.length + rest.length < bound) this.path = [...path, ...rest];
    return this.path;
  }
}
