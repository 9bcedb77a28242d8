// The hints that follow the shortest line that a search finds: which solution they follow, and how each slide is put
// into words.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Hinter } from "../../../core/contract/skills.ts";
import { plural } from "../../../core/util/text.ts";
import { type HintRoute, hinterOf, type SolutionPlan } from "../../../search/hints.ts";
import { OUT_OF_TIME } from "../../../search/improve.ts";
import { takeShortcuts } from "../../../search/shortcuts.ts";
import { HEX_DIRECTIONS } from "../layout.ts";
import { shapeOf } from "../level.ts";
import { markForCell } from "../marks.ts";
import { copyState, type HexagonsState, isSamePosition, makeSlide, type Slide, slideOf } from "../moves.ts";
import { rules } from "../rules.ts";
import { unsolvableReason } from "../solvability.ts";
import { HexagonsBoard } from "../solver/board.ts";
import { ConstructiveSolver, firstAnswerWeight } from "../solver/construct.ts";
import { solver } from "../solver/index.ts";
import { HexagonsSearch } from "../solver/search.ts";

/** Up to this many cells, the solver is quick enough to run for every hint. */
const SOLVER_CELLS = 19;
/**
 * The work limit of a hint's search, which is one round less than the solver's quick answer. On 3x3 this halves the
 * wait and costs about three more moves.
 */
const SOLVER_WORK = 380_000;
/** The effort spent on looking for the short solution of a lightly scrambled large board. */
const SEARCH_EFFORT = 150_000;
/** A number of moves that is larger than any such short solution, and than any one stage of a construction. */
const STAGE_RANK = 100_000;

const solverRoute = (state: HexagonsState, budget: Budget): HintRoute =>
  solver(state, state.tiles.length <= SOLVER_CELLS ? budget.part(SOLVER_WORK) : budget, { quick: true });

/**
 * Places the tiles row by row, unless a brief search finds a short solution. A row-by-row solution is ranked by the
 * number of stages that are left, and then by the length of the current stage.
 */
function rowByRowRoute(state: HexagonsState, budget: Budget): HintRoute {
  if (unsolvableReason(state)) return solverRoute(state, budget);
  const board = new HexagonsBoard(shapeOf(state));
  const start = board.startOf(state);
  const search = new HexagonsSearch(board, start);
  const { path: shortest } = search.searchExact(SEARCH_EFFORT, STAGE_RANK, budget);
  const beamResult = shortest
    ? { path: shortest, reachedGoal: true }
    : search.searchBeam(SEARCH_EFFORT, STAGE_RANK, budget);
  if (beamResult?.reachedGoal)
    return { status: "solved", moves: beamResult.path.map(String), optimal: shortest !== undefined };
  const stages = new ConstructiveSolver(board).stages(
    start,
    { inOrder: true, heuristicWeight: firstAnswerWeight(board) },
    budget,
  );
  if (!stages) return OUT_OF_TIME;
  const left = stages.slice(stages.findIndex(({ length }) => length > 0));
  const moves = takeShortcuts(board, start, left.flat(), 0, budget).map(String);
  return { status: "solved", moves, rank: STAGE_RANK * left.length + left[0].length };
}

/** Describes the next slide. The hint's aim is the tile that will be the first to make its last move. */
function explain(state: HexagonsState, moves: readonly string[]) {
  const { layout, tiles } = state;
  const later = copyState(state);
  const lastMoves = new Int32Array(tiles.length + 1);
  const slides = moves.flatMap((move, index): Slide[] => {
    const slide = slideOf(later, Number(move));
    if (!slide) return [];
    lastMoves[later.tiles[slide.from]] = index + 1;
    makeSlide(later, slide);
    return [slide];
  });
  const soonest = Math.min(...lastMoves.filter(Boolean));
  const target = lastMoves.indexOf(soonest);
  const [{ from, to }] = slides;
  const targetMarks = [markForCell(layout, target - 1, "goal"), markForCell(layout, tiles.indexOf(target), "tile")];
  return {
    move: `Slide tile ${tiles[from]} ${HEX_DIRECTIONS[Number(moves[0])].name}`,
    aim:
      soonest === 1 ? "that brings it home for good" : `in ${plural(soonest, "move")}, tile ${target} is home for good`,
    overlay: [...(soonest > 1 ? targetMarks : []), { ...markForCell(layout, to, "move"), move: moves[0] }],
  };
}

const hinterFor = (route: (state: HexagonsState, budget: Budget) => HintRoute) =>
  hinterOf<HexagonsState>({ rules, route, explain, isSame: isSamePosition });

/** Without a plan, every hint searches several times. So on a large board those hints take a quicker, longer route. */
export const shortestHinter: Hinter<HexagonsState, SolutionPlan<HexagonsState>> = (state, budget, plan, keepsPlan) =>
  hinterFor(keepsPlan || state.tiles.length <= SOLVER_CELLS ? solverRoute : rowByRowRoute)(
    state,
    budget,
    plan,
    keepsPlan,
  );
