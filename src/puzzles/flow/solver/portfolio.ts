// Finds and counts a board's solutions with a portfolio of searches. No single search is best on all boards, so they
// take turns, and each round's budget is larger than the last.
//
// The taut searches (backtracking/dfs.ts) solve nearly all designed levels at once. The frontier search under the loose
// rules proves that a level has no solution or only one. The frontier search under the game's rules and the SAT solver
// are complete, but slower. The heuristics only find solutions. On a board that is not a grid, the SAT solver takes
// the place of the taut and the frontier searches. docs/internals/flow.md has the details.
import type { Budget } from "../../../core/contract/budget.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { emptyPlaceCount, type FlowBoard, type Routing } from "../board.ts";
import { diagonalDfs } from "./backtracking/dfs.ts";
import { FrontierSearch } from "./backtracking/frontier-search.ts";
import { findDetour } from "./detours.ts";
import { HoleFiller } from "./heuristics/hole-filler.ts";
import { NegotiatedRouter } from "./heuristics/negotiated-router.ts";
import { VariationSearch } from "./heuristics/variation-search.ts";
import { GAME_LINKS, type LinkRules, LOOSE_LINKS, TAUT_LINKS } from "./links/link-rules.ts";
import { LinkSatSolver } from "./links/sat-solver.ts";
import { MIRRORED, UPSIDE_DOWN } from "./model/padded-grid.ts";
import { GAME_RULES, LOOSE_RULES, TAUT_RULES } from "./model/pieces.ts";
import type { RoutingSearch } from "./model/routing-search.ts";
import { findObstacle } from "./obstacles.ts";

export interface FlowSearchResult {
  /** The solutions that were found. They are all different, and no more than were asked for. */
  readonly solutions: readonly Routing[];
  /** True if it is proved that there is no other solution. */
  readonly isExhaustive: boolean;
  /** If it is proved that there is no solution, the reason in words. */
  readonly obstacle?: string;
}

export const NOT_JOINABLE = "the pairs cannot all be joined, even if cells may stay empty";

type Kind = "taut" | "loose" | "variations" | "filler" | "router" | "complete";

/** One search of the portfolio. It is started only when it first gets a turn. */
interface Stage {
  readonly kind: Kind;
  start(): RoutingSearch;
  search?: RoutingSearch;
}

/**
 * The work of the first turn, for each cell. It is enough for the first search to solve nearly every published level.
 */
const FIRST_TURN = 2;
/** On a board that is not a grid, the first search is the SAT solver, which needs this much for the same. */
const FIRST_TURN_BY_SAT = 20;
const WORK_TO_SET_UP_A_CELL = 0.1;
/** The fraction of a turn that a stage gets while it is unlikely to be the one that decides the board. */
const MINOR_SHARE = 1 / 32;
/** The same under the Numberlink rule or on a board that is not a grid, where a taut search is slower to give up. */
const MINOR_SHARE_WITH_FEATURES = 1 / 6;
/** The frontier search runs under the game's rules only up to this short side. Wider boards have too many frontiers. */
const MAX_FRONTIER_WIDTH = 12;
/** A larger table of frontiers would not fit the processor's caches, and its search would seldom finish. */
const MAX_TABLE_BYTES = 2 ** 28;

const PROGRESS: Record<Kind, string> = {
  taut: "looking for taut paths",
  loose: "looking for any way to join the pairs",
  variations: "varying a solution",
  filler: "filling holes",
  router: "routing the paths round each other",
  complete: "searching every way",
};

const isNarrow = ({ width, height }: FlowBoard): boolean => Math.min(width, height) <= MAX_FRONTIER_WIDTH;

function stagesFor(board: FlowBoard, solutions: readonly Routing[], budget: Budget): Stage[] {
  const bytes = Math.min(MAX_TABLE_BYTES, budget.bytes / 4);
  const { graph, mustFill } = board;
  const bySat = (kind: Kind, rules: LinkRules): Stage => ({
    kind,
    start: () => new LinkSatSolver(board, rules, bytes),
  });
  const router: Stage = { kind: "router", start: () => new NegotiatedRouter(board, seededRandom("router")) };
  if (!graph.isGrid) {
    return [bySat("taut", TAUT_LINKS), bySat("loose", LOOSE_LINKS), mustFill ? bySat("complete", GAME_LINKS) : router];
  }
  // The cost of a taut search can differ a hundredfold between corners, so all four are tried.
  const corners = [0, MIRRORED | UPSIDE_DOWN, MIRRORED, UPSIDE_DOWN];
  const first: Stage[] = [
    ...corners.map((corner): Stage => ({ kind: "taut", start: () => diagonalDfs(board, TAUT_RULES, corner) })),
    { kind: "loose", start: () => new FrontierSearch(board, LOOSE_RULES, bytes) },
  ];
  if (!mustFill) return [...first, bySat("loose", LOOSE_LINKS), router];
  return [
    ...first,
    { kind: "variations", start: () => new VariationSearch(board, solutions[0]) },
    ...(isNarrow(board)
      ? [{ kind: "complete", start: () => new FrontierSearch(board, GAME_RULES, bytes) } as const]
      : []),
    bySat("complete", GAME_LINKS),
    { kind: "filler", start: () => new HoleFiller(board) },
  ];
}

class Portfolio {
  readonly #board: FlowBoard;
  readonly #wanted: 1 | 2;
  readonly #solutions: Routing[] = [];
  /** The kinds of stage that can find nothing more. */
  readonly #finished = new Set<Kind>();
  #hasTautSolution = false;
  #hasCheckedObstacles = false;

  constructor(board: FlowBoard, wanted: 1 | 2) {
    this.#board = board;
    this.#wanted = wanted;
  }

  run(budget: Budget): FlowSearchResult {
    const { width, height, graph } = this.#board;
    const stages = stagesFor(this.#board, this.#solutions, budget);
    for (let turn = (graph.isGrid ? FIRST_TURN : FIRST_TURN_BY_SAT) * (width * height + 250); ; turn *= 1.5) {
      for (const stage of stages) {
        if (this.#finished.has(stage.kind)) continue;
        const work = turn * this.#shareOf(stage.kind);
        // A stage skips a turn that is too short to be worth setting it up.
        if (work < width * height) continue;
        if (stage.search) budget.reportProgress(PROGRESS[stage.kind]);
        const searchResult = this.#advance(stage, budget.part(work)) ?? this.#checkObstacles(budget);
        if (searchResult) return searchResult;
        if (budget.isSpent) return { solutions: this.#solutions, isExhaustive: false };
      }
    }
  }

  #shareOf(kind: Kind): number {
    if (kind === "variations" && this.#solutions.length === 0) return 0;
    const minorShare = this.#board.mustFill && this.#board.graph.isGrid ? MINOR_SHARE : MINOR_SHARE_WITH_FEATURES;
    if (!this.#finished.has("taut")) return kind === "taut" ? 1 : minorShare;
    const isLikelyUnique = this.#hasTautSolution && !this.#finished.has("loose");
    return isLikelyUnique && kind !== "loose" ? minorShare : 1;
  }

  /**
   * Runs the quick checks once. They wait until after the first turn, which costs even less on a board that it solves.
   */
  #checkObstacles(budget: Budget): FlowSearchResult | undefined {
    if (this.#hasCheckedObstacles || this.#solutions.length > 0) return undefined;
    this.#hasCheckedObstacles = true;
    budget.spend(2 * this.#board.width * this.#board.height);
    const obstacle = findObstacle(this.#board);
    return obstacle ? { solutions: [], isExhaustive: true, obstacle } : undefined;
  }

  #advance(stage: Stage, budget: Budget): FlowSearchResult | undefined {
    const solutions = this.#solutions;
    if (!stage.search) budget.spend(WORK_TO_SET_UP_A_CELL * this.#board.width * this.#board.height);
    stage.search ??= stage.start();
    for (let found = stage.search.next(budget); found !== "paused"; found = stage.search.next(budget)) {
      // A solution that breaks the loose rules can be shortened to a loose routing with an empty cell. So if the loose
      // search finds no such routing, it has listed all solutions. Once it finds one, it can prove nothing.
      // Under the Numberlink rule, a routing to which another solution shortens has a detour, which `#keep` finds.
      const isComplete = stage.kind === "complete" || stage.kind === "loose";
      if (found === "exhausted" && isComplete) return this.#conclude(stage.kind);
      if (found === "exhausted" || (this.#board.mustFill && emptyPlaceCount(this.#board, found) > 0)) {
        this.#finished.add(stage.kind);
        stage.search = undefined;
        break;
      }
      this.#hasTautSolution ||= stage.kind === "taut";
      this.#keep(found);
      if (solutions.length === this.#wanted) return { solutions, isExhaustive: false };
    }
    return undefined;
  }

  #keep(found: Routing): void {
    const solutions = this.#solutions;
    if (solutions.some((known) => known.join(";") === found.join(";"))) return;
    solutions.push(found);
    const other = !this.#board.mustFill && solutions.length < this.#wanted && findDetour(this.#board, found);
    if (other) solutions.push(other);
  }

  #conclude(kind: Kind): FlowSearchResult {
    if (this.#solutions.length > 0) return { solutions: this.#solutions, isExhaustive: true };
    const obstacle = kind === "loose" ? NOT_JOINABLE : "no way of joining the pairs fills the board";
    return { solutions: [], isExhaustive: true, obstacle };
  }
}

/** Searches until it has the wanted number of solutions, or has all of them, or the budget ends. */
export const findSolutions = (board: FlowBoard, wanted: 1 | 2, budget: Budget): FlowSearchResult =>
  new Portfolio(board, wanted).run(budget);
