// Generates Flow levels that have exactly one solution. It shuffles a cover of paths (path-cover.ts), and the ends of
// those paths become the level. For an easy or medium level, hill climbing first changes the cover until the grade's
// technique solves it. Wherever another routing differs from the cover, a path is split, until a search proves that
// there is no other. The same seed always gives the same level.
import type { Budget } from "../../../core/contract/budget.ts";
import { grade } from "../../../core/contract/menu.ts";
import type { Generated, LevelGenerator } from "../../../core/contract/skills.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { differingCells, type FlowBoard, type Routing } from "../board.ts";
import { type FlowLevel, levelFromCells } from "../level.ts";
import { height, width } from "../menu.ts";
import { diagonalDfs } from "../solver/backtracking/dfs.ts";
import { FrontierSearch } from "../solver/backtracking/frontier-search.ts";
import { LOOSE_RULES, TAUT_RULES } from "../solver/model/pieces.ts";
import type { RoutingSearch } from "../solver/model/routing-search.ts";
import { strokeText } from "../strokes.ts";
import { cellsLeftBy, type FlowRating, type FlowTechnique, rateBoard, TECHNIQUES } from "./grade.ts";
import { identityOf } from "./identity.ts";
import { PathCover } from "./path-cover.ts";

/** After this many tried changes for each cell, a cover no longer resembles the one that it started from. */
const MUTATIONS_PER_CELL = 15;
/**
 * Hints and analyses prove a level unique again, so a level whose proof takes more work than this gets another pair.
 */
const WORK_TO_PROVE = 150_000;
/**
 * The memory for a proof is fixed, because the size of its table affects the work done, and so the level. This is
 * enough for every frontier that such a proof can meet.
 */
const PROOF_BYTES = 2 ** 26;
/** In hill climbing, each step tries this many changes, and a pair is added after this many steps without progress. */
const [MUTATIONS_PER_STEP, STEPS_TO_ADD_A_PAIR] = [8, 100];
/** Splitting may add this fraction to the number of pairs. Beyond that, starting again gives a better level. */
const SPARE_PAIRS = 0.2;
const MAX_WORK = 60_000_000;

/**
 * Returns about the fewest pairs with which a level can quickly be made unique: 4 on a 5x5, 8 on a 10x10, 15 on a
 * 15x15, and 31 on a 20x20.
 */
const pairsFor = (cells: number): number => Math.round(3.5 + cells / 30 + (cells * cells) / 11_500);

const boardFor = (size: Size, paths: Routing): FlowBoard => ({
  ...size,
  ends: paths.map((path) => [path[0], path[path.length - 1]]),
  walls: new Set(),
});

/** Changes the cover by hill climbing, until the technique leaves no cell undecided. */
function simplify(size: Size, cover: PathCover, technique: FlowTechnique, budget: Budget): void {
  let kept = cover.paths;
  let left = cellsLeftBy(technique, boardFor(size, kept), budget);
  for (let idle = 0, count = kept.length; left > 0 && !budget.isSpent; idle++) {
    const isStuck = idle === STEPS_TO_ADD_A_PAIR;
    cover.mutate(MUTATIONS_PER_STEP, isStuck ? ++count : count, budget);
    const nowLeft = cellsLeftBy(technique, boardFor(size, cover.paths), budget);
    if (nowLeft < left || isStuck) idle = 0;
    if (nowLeft <= left || isStuck) [kept, left] = [cover.paths, nowLeft];
    else cover.paths = kept;
  }
}

/**
 * Returns the cells where another routing differs from the paths. It returns none if the search finds no other routing,
 * and all cells if the budget ends first.
 */
function findAmbiguousCells(search: RoutingSearch, paths: Routing, budget: Budget): number[] {
  for (let found = search.next(budget); found !== "exhausted"; found = search.next(budget)) {
    const cells = found === "paused" ? paths.flat() : differingCells(paths, found);
    if (cells.length > 0) return cells;
  }
  return [];
}

/**
 * Splits paths where other routings differ from them, until the search under the loose rules proves that there are no
 * others. Returns false if it gives up.
 */
function makeUnique(size: Size, cover: PathCover, maxPairs: number, budget: Budget): boolean {
  for (;;) {
    const { paths } = cover;
    const board = boardFor(size, paths);
    let ambiguousCells = findAmbiguousCells(diagonalDfs(board, TAUT_RULES), paths, budget);
    if (ambiguousCells.length === 0)
      ambiguousCells = findAmbiguousCells(
        new FrontierSearch(board, LOOSE_RULES, PROOF_BYTES),
        paths,
        budget.part(WORK_TO_PROVE),
      );
    if (ambiguousCells.length === 0) return true;
    if (paths.length >= maxPairs || budget.isSpent || !cover.split(ambiguousCells)) return false;
  }
}

function toGenerated(size: Size, cover: Routing, { technique, cells }: FlowRating): Generated<FlowLevel> {
  // The pairs are sorted into reading order, because the order in which the paths were made could hint at their shapes.
  const paths = cover.map((path) => (path[0] < path[path.length - 1] ? path : path.toReversed()));
  paths.sort((one, other) => one[0] - other[0]);
  const board = boardFor(size, paths);
  return {
    level: levelFromCells(size, board.ends),
    grade: technique.grade,
    solution: paths.map((path) => strokeText(size, path)),
    figures: [
      { key: "technique", label: "Needs", value: technique.name },
      { key: "cellsNeedingIt", label: "Cells that need it", value: cells },
    ],
    identity: identityOf(board),
  };
}

export const generator: LevelGenerator<FlowLevel> = (values, seed, whole) => {
  const size = { width: width.of(values), height: height.of(values) };
  const wanted = grade.of(values);
  const cells = size.width * size.height;
  const random = seededRandom(`flow/${seed}`);
  const budget = whole.part(MAX_WORK);
  const cover = new PathCover(size, random);
  const strongestAllowed = TECHNIQUES.find((technique) => technique.grade === wanted && technique.depth === 0);
  const ratingOf = (paths: Routing) => {
    const rating = rateBoard(boardFor(size, paths), budget);
    return wanted === "any" || rating?.technique.grade === wanted ? rating : undefined;
  };
  for (let attempt = 1; !budget.isSpent; attempt++) {
    budget.reportProgress(`trying level ${attempt}`);
    cover.mutate(MUTATIONS_PER_CELL * cells, pairsFor(cells) - random.below(2), budget);
    if (strongestAllowed) simplify(size, cover, strongestAllowed, budget);
    if (wanted !== "any" && !ratingOf(cover.paths)) continue;
    if (!makeUnique(size, cover, cover.paths.length * (1 + SPARE_PAIRS), budget)) continue;
    const rating = ratingOf(cover.paths);
    if (rating && !budget.isSpent) return toGenerated(size, cover.paths, rating);
  }
  return throwInputError(`no ${wanted === "any" ? "" : `${wanted} `}level of ${size.width}x${size.height} was found`);
};
