// The stages of the solver, which take turns on growing budgets.
import type { Budget } from "../../../core/budget.ts";
import { type Board, emptyCount, type Routing } from "../board.ts";
import { diagonalDescent, type Search } from "./descent.ts";
import { Filler } from "./filler.ts";
import { Lattice } from "./lattice.ts";
import { MIRRORED, UPSIDE_DOWN } from "./layout.ts";
import { LinkLearner } from "./link-learner.ts";
import { obstacleOn } from "./obstacles.ts";
import { LOOSE, REAL, TAUT } from "./pieces.ts";
import { Sweep } from "./sweep.ts";
import { Variations } from "./variations.ts";

export interface Findings {
  /** They differ, and are no more than were wanted. */
  readonly solutions: readonly Routing[];
  /** It is proved that there is no other. */
  readonly areAll: boolean;
  /** When it is proved that there is none: why, as a clause. */
  readonly obstacle?: string;
}

export const NOT_JOINABLE = "the pairs cannot all be joined, even if cells may stay empty";

type Kind = "taut" | "loose" | "variations" | "filler" | "complete";

interface Stage {
  readonly kind: Kind;
  start(): Search;
  search?: Search;
}

/** For each cell. It is enough for the first corner to solve nearly every published level. */
const FIRST_TURN = 2;
const WORK_TO_SET_UP_A_CELL = 0.1;
/** The share of a turn for a stage that is unlikely to be the one that settles the board. */
const OUTSIDER = 1 / 32;
/** The short side up to which frontiers are few enough to be worth sweeping under the real rule. */
const WIDEST_SWEEP = 12;
/** A table of frontiers that is larger has outgrown the caches, and would seldom finish. */
const MOST_TABLE_BYTES = 2 ** 28;

const PROGRESS: Record<Kind, string> = {
  taut: "looking for taut paths",
  loose: "looking for any way to join the pairs",
  variations: "varying a solution",
  filler: "filling holes",
  complete: "searching every way",
};

function stagesFor(board: Board, solutions: readonly Routing[], budget: Budget): Stage[] {
  const bytes = Math.min(MOST_TABLE_BYTES, budget.bytes / 4);
  const isNarrow = Math.min(board.width, board.height) <= WIDEST_SWEEP;
  // The cost of a taut search differs a hundredfold from corner to corner.
  const corners = [0, MIRRORED | UPSIDE_DOWN, MIRRORED, UPSIDE_DOWN];
  return [
    ...corners.map((corner): Stage => ({ kind: "taut", start: () => diagonalDescent(board, TAUT, corner) })),
    { kind: "loose", start: () => new Sweep(board, LOOSE, bytes) },
    { kind: "variations", start: () => new Variations(board, solutions[0]) },
    ...(isNarrow ? [{ kind: "complete", start: () => new Sweep(board, REAL, bytes) } as const] : []),
    { kind: "complete", start: () => new LinkLearner(new Lattice(board), bytes) },
    { kind: "filler", start: () => new Filler(board) },
  ];
}

class Inquiry {
  readonly #board: Board;
  readonly #wanted: number;
  readonly #solutions: Routing[] = [];
  /** The kinds of stage that have nothing more to give. */
  readonly #retired = new Set<Kind>();
  #hasTautSolution = false;
  #isSurveyed = false;

  constructor(board: Board, wanted: number) {
    this.#board = board;
    this.#wanted = wanted;
  }

  run(budget: Budget): Findings {
    const { width, height } = this.#board;
    const stages = stagesFor(this.#board, this.#solutions, budget);
    for (let turn = FIRST_TURN * (width * height + 250); ; turn *= 1.5) {
      for (const stage of stages) {
        if (this.#retired.has(stage.kind)) continue;
        const work = turn * this.#shareOf(stage.kind);
        // A stage is not worth setting up for less.
        if (work < width * height) continue;
        if (stage.search) budget.tell(PROGRESS[stage.kind]);
        const findings = this.#advance(stage, budget.part(work)) ?? this.#survey(budget);
        if (findings) return findings;
        if (budget.isSpent) return { solutions: this.#solutions, areAll: false };
      }
    }
  }

  #shareOf(kind: Kind): number {
    if (kind === "variations" && this.#solutions.length === 0) return 0;
    if (!this.#retired.has("taut")) return kind === "taut" ? 1 : OUTSIDER;
    const isLikelyUnique = this.#hasTautSolution && !this.#retired.has("loose");
    return isLikelyUnique && kind !== "loose" ? OUTSIDER : 1;
  }

  /** The cheap refutations wait for the first turn, as that is cheaper still on a board that it solves. */
  #survey(budget: Budget): Findings | undefined {
    if (this.#isSurveyed || this.#solutions.length > 0) return undefined;
    this.#isSurveyed = true;
    budget.spend(2 * this.#board.width * this.#board.height);
    const obstacle = obstacleOn(this.#board);
    return obstacle ? { solutions: [], areAll: true, obstacle } : undefined;
  }

  #advance(stage: Stage, budget: Budget): Findings | undefined {
    const solutions = this.#solutions;
    if (!stage.search) budget.spend(WORK_TO_SET_UP_A_CELL * this.#board.width * this.#board.height);
    stage.search ??= stage.start();
    for (let found = stage.search.next(budget); found !== "paused"; found = stage.search.next(budget)) {
      // Every solution that is not a loose routing shrinks to one with an empty cell. So the loose search has listed
      // all the solutions if it meets no such routing, and can tell nothing once it does.
      const isComplete = stage.kind === "complete" || stage.kind === "loose";
      if (found === "exhausted" && isComplete) return this.#conclude(stage.kind);
      if (found === "exhausted" || emptyCount(this.#board, found) > 0) {
        this.#retired.add(stage.kind);
        stage.search = undefined;
        break;
      }
      this.#hasTautSolution ||= stage.kind === "taut";
      if (solutions.every((known) => known.join(";") !== found.join(";"))) solutions.push(found);
      if (solutions.length === this.#wanted) return { solutions, areAll: false };
    }
    return undefined;
  }

  #conclude(kind: Kind): Findings {
    if (this.#solutions.length > 0) return { solutions: this.#solutions, areAll: true };
    const obstacle = kind === "loose" ? NOT_JOINABLE : "no way of joining the pairs fills the board";
    return { solutions: [], areAll: true, obstacle };
  }
}

/** Searches until it has that many solutions, or all of them, or the budget ends. */
export const findSolutions = (board: Board, wanted: number, budget: Budget): Findings =>
  new Inquiry(board, wanted).run(budget);
