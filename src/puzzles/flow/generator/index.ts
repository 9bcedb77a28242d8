// Generates Flow levels that have exactly one solution. It shuffles a cover of paths (path-cover.ts), and the ends of
// those paths become the level. For an easy or medium level, hill climbing first changes the cover until the grade's
// technique solves it. Wherever another routing differs from the cover, a path is split, until a search proves that
// there is no other. The same seed always gives the same level.
//
// A level with holes, walls, bridges or warps starts from a random layout (layout.ts). The proof lets cells stay empty,
// so every level has one solution under the Numberlink rule too.
import type { Budget } from "../../../core/contract/budget.ts";
import { type Grade, grade } from "../../../core/contract/menu.ts";
import type { Generated, LevelGenerator } from "../../../core/contract/skills.ts";
import { count } from "../../../core/util/lists.ts";
import { type Random, seededRandom } from "../../../core/util/random.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { FEATURE_FIELDS, type FlowLayout, featuresOf, featuresUsedBy, hasFeatures } from "../board/features.ts";
import { graphOf } from "../board/graph.ts";
import { boardForPaths, differingCells, type FlowBoard, type Routing } from "../board.ts";
import { type FlowLevel, levelFromCells } from "../level.ts";
import { featureSettings, height, width } from "../menu.ts";
import { diagonalDfs } from "../solver/backtracking/dfs.ts";
import { FrontierSearch } from "../solver/backtracking/frontier-search.ts";
import { LOOSE_LINKS, TAUT_LINKS } from "../solver/links/link-rules.ts";
import { LinkSatSolver } from "../solver/links/sat-solver.ts";
import { LOOSE_RULES, TAUT_RULES } from "../solver/model/pieces.ts";
import type { RoutingSearch } from "../solver/model/routing-search.ts";
import { strokeThrough } from "../strokes.ts";
import { cellsLeftBy, type FlowRating, type FlowTechnique, rateBoard, TECHNIQUES } from "./grade.ts";
import { identityOf } from "./identity.ts";
import { randomLayout } from "./layout.ts";
import { PathCover } from "./path-cover.ts";

/** After this many tried changes for each cell, a cover no longer resembles the one that it started from. */
const MUTATIONS_PER_CELL = 15;
/**
 * Hints and analyses prove a level unique again, so a level whose proof takes more work than this gets another pair.
 */
const WORK_TO_PROVE = 150_000;
/** On a board that is not a grid, a lower limit for each place keeps a 10x10 level with warps well under a second. */
const WORK_TO_PROVE_A_PLACE = 400;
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
/** Some layouts allow no good level, so each is given up after this much work for each cell. */
const WORK_PER_LAYOUT_CELL = 1000;
/**
 * Each new layout may have more pairs, because walls and holes can rule out a cover with few paths, and warps make a
 * proof harder. This is the rise for each cell. After `LAYOUTS_IN_A_SERIES`, it starts from none again.
 */
const [MORE_PAIRS_PER_CELL, LAYOUTS_IN_A_SERIES] = [0.007, 8];
/** The work for a level with features is limited for each cell too, so that a small board fails within seconds. */
const MAX_WORK_PER_CELL = 200_000;
/** The solution must use this fraction of the warps. The others are there to mislead. */
const USED_WARPS = 0.4;

/**
 * Returns about the fewest pairs with which a level can quickly be made unique: 4 on a 5x5, 8 on a 10x10, 15 on a
 * 15x15, and 31 on a 20x20.
 */
const pairsFor = (cells: number): number => Math.round(3.5 + cells / 30 + (cells * cells) / 11_500);

/** Changes the cover by hill climbing, until the technique leaves no cell undecided. */
function simplify(layout: FlowLayout, cover: PathCover, technique: FlowTechnique, budget: Budget): void {
  let kept = cover.paths;
  let left = cellsLeftBy(technique, boardForPaths(layout, kept), budget);
  for (let idle = 0, pairs = kept.length; left > 0 && !budget.isSpent; idle++) {
    const isStuck = idle === STEPS_TO_ADD_A_PAIR;
    cover.mutate(MUTATIONS_PER_STEP, isStuck ? ++pairs : pairs, budget);
    const nowLeft = cellsLeftBy(technique, boardForPaths(layout, cover.paths), budget);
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

const workToProve = ({ graph }: FlowBoard): number =>
  graph.isGrid ? WORK_TO_PROVE : Math.min(WORK_TO_PROVE, WORK_TO_PROVE_A_PLACE * graph.places.length);

const tautSearch = (board: FlowBoard): RoutingSearch =>
  board.graph.isGrid ? diagonalDfs(board, TAUT_RULES) : new LinkSatSolver(board, TAUT_LINKS, PROOF_BYTES);

const looseSearch = (board: FlowBoard): RoutingSearch =>
  board.graph.isGrid
    ? new FrontierSearch(board, LOOSE_RULES, PROOF_BYTES)
    : new LinkSatSolver(board, LOOSE_LINKS, PROOF_BYTES);

/**
 * Splits paths where other routings differ from them, until the search under the loose rules proves that there are no
 * others. Returns false if it gives up.
 */
function makeUnique(layout: FlowLayout, cover: PathCover, maxPairs: number, budget: Budget): boolean {
  for (;;) {
    const { paths } = cover;
    const board = boardForPaths(layout, paths);
    let ambiguousCells = findAmbiguousCells(tautSearch(board), paths, budget);
    if (ambiguousCells.length === 0)
      ambiguousCells = findAmbiguousCells(looseSearch(board), paths, budget.part(workToProve(board)));
    if (ambiguousCells.length === 0) return true;
    if (paths.length >= maxPairs || budget.isSpent || !cover.split(ambiguousCells)) return false;
  }
}

function toGenerated(layout: FlowLayout, cover: Routing, { technique, cells }: FlowRating): Generated<FlowLevel> {
  // The pairs are sorted into reading order, because the order in which the paths were made could hint at their shapes.
  const paths = cover.map((path) => (path[0] < path[path.length - 1] ? path : path.toReversed()));
  paths.sort((one, other) => one[0] - other[0]);
  const board = boardForPaths(layout, paths);
  return {
    level: { ...levelFromCells(layout, board.ends), ...featuresOf(layout) },
    grade: technique.grade,
    solution: paths.map((path) => strokeThrough(board.graph, path)),
    figures: [
      { key: "technique", label: "Needs", value: technique.name },
      { key: "cellsNeedingIt", label: "Cells that need it", value: cells },
    ],
    // The key knows only the pairs, and two random layouts are hardly ever mirror images.
    identity: hasFeatures({ ...layout, fill: true }) ? undefined : identityOf(board),
  };
}

function usesEnoughWarps(layout: FlowLayout, paths: Routing): boolean {
  if (!layout.warps) return true;
  const graph = graphOf(layout);
  const steps = paths.flatMap((path) => path.slice(1).map((place, index) => [path[index], place]));
  return count(steps, ([place, next]) => graph.isWarp(place, next)) >= USED_WARPS * layout.warps.length;
}

/** What is asked of a level on a given layout. */
interface LevelRequest {
  readonly wanted: Grade | "any";
  readonly extraPairs: number;
}

/** Tries covers of one layout until one gives a level, or the budget ends. */
function generateOn(
  layout: FlowLayout,
  { wanted, extraPairs }: LevelRequest,
  random: Random,
  budget: Budget,
): Generated<FlowLevel> | undefined {
  const graph = graphOf(layout);
  const places = graph.places.length;
  const cover = new PathCover(graph, random);
  const strongestAllowed = TECHNIQUES.find((technique) => technique.grade === wanted && technique.depth === 0);
  const ratingOf = (paths: Routing) => {
    const rating = rateBoard(boardForPaths(layout, paths), budget);
    return wanted === "any" || rating?.technique.grade === wanted ? rating : undefined;
  };
  for (let attempt = 1; !budget.isSpent; attempt++) {
    budget.reportProgress(`trying level ${attempt}`);
    cover.mutate(MUTATIONS_PER_CELL * places, pairsFor(places) + extraPairs - random.below(2), budget);
    if (strongestAllowed && !budget.isSpent) simplify(layout, cover, strongestAllowed, budget);
    if (budget.isSpent || !usesEnoughWarps(layout, cover.paths)) continue;
    if (wanted !== "any" && !ratingOf(cover.paths)) continue;
    if (!makeUnique(layout, cover, cover.paths.length * (1 + SPARE_PAIRS), budget)) continue;
    const rating = usesEnoughWarps(layout, cover.paths) && ratingOf(cover.paths);
    if (rating && !budget.isSpent) return toGenerated(layout, cover.paths, rating);
  }
  return undefined;
}

export const generator: LevelGenerator<FlowLevel> = (values, seed, whole) => {
  const size = { width: width.of(values), height: height.of(values) };
  const wanted = grade.of(values);
  const chosen = featureSettings.filter((setting) => setting.of(values) !== setting.of({}));
  const features = FEATURE_FIELDS.filter((field) => chosen.some(({ key }) => key === field));
  const isRectangle = features.every((field) => field === "fill");
  const random = seededRandom(`flow/${seed}`);
  const cells = size.width * size.height;
  const budget = whole.part(isRectangle ? MAX_WORK : Math.min(MAX_WORK, MAX_WORK_PER_CELL * cells));
  for (let tried = 0; budget.spend(cells); ) {
    const layout = randomLayout(size, features, random);
    if (featuresUsedBy(layout).length < features.length) continue;
    const work = isRectangle ? MAX_WORK : WORK_PER_LAYOUT_CELL * cells;
    const request = { wanted, extraPairs: Math.round((tried++ % LAYOUTS_IN_A_SERIES) * MORE_PAIRS_PER_CELL * cells) };
    const generated = generateOn(layout, request, random, budget.part(work));
    if (generated) return generated;
  }
  return throwInputError(`no ${wanted === "any" ? "" : `${wanted} `}level of ${size.width}x${size.height} was found`);
};
