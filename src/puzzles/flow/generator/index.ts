import type { Budget } from "../../../core/budget.ts";
import type { Size } from "../../../core/geometry.ts";
import { grade } from "../../../core/menu.ts";
import { refuse } from "../../../core/problem.ts";
import { seededRandom } from "../../../core/random.ts";
import type { Generated, Generator } from "../../../core/skills.ts";
import { type Board, differences, type Routing } from "../board.ts";
import { type FlowLevel, levelFromCells } from "../level.ts";
import { height, width } from "../menu.ts";
import { diagonalDescent, type Search } from "../solver/descent.ts";
import { LOOSE, TAUT } from "../solver/pieces.ts";
import { Sweep } from "../solver/sweep.ts";
import { strokeText } from "../strokes.ts";
import { Cover } from "./cover.ts";
import { leftBy, type Rating, rate, TECHNIQUES, type Technique } from "./grade.ts";
import { identityOf } from "./identity.ts";

/** Tries of a change, for each cell, after which a cover has forgotten where it started. */
const STIRRING = 15;
/** A level is proved again for every hint and analysis, so one whose proof takes longer gets another pair instead. */
const WORK_TO_PROVE = 150_000;
/** Fixed, as what is forgotten affects the work done. It holds all that such a proof can meet. */
const PROOF_BYTES = 2 ** 26;
/** When easing a level: tries of a change in one step, and steps without progress before it gets another pair. */
const [NUDGE, STEPS_TO_ADD_A_PAIR] = [8, 100];
/** Splitting may add this share to the pairs; after that, starting again gives a better level. */
const SPARE_PAIRS = 0.2;
const MOST_WORK = 60_000_000;

/** About as few as can soon be made unique: 4 on a 5x5, 8 on a 10x10, 15 on a 15x15, 31 on a 20x20. */
const pairsFor = (cells: number): number => Math.round(3.5 + cells / 30 + (cells * cells) / 11_500);

const boardFor = (size: Size, paths: Routing): Board => ({
  ...size,
  ends: paths.map((path) => [path[0], path[path.length - 1]]),
  walls: new Set(),
});

/** Climbs towards a cover that the technique solves. */
function ease(size: Size, cover: Cover, technique: Technique, budget: Budget): void {
  let kept = cover.paths;
  let left = leftBy(technique, boardFor(size, kept), budget);
  for (let idle = 0, count = kept.length; left > 0 && !budget.isSpent; idle++) {
    const isStuck = idle === STEPS_TO_ADD_A_PAIR;
    cover.stir(NUDGE, isStuck ? ++count : count, budget);
    const nowLeft = leftBy(technique, boardFor(size, cover.paths), budget);
    if (nowLeft < left || isStuck) idle = 0;
    if (nowLeft <= left || isStuck) [kept, left] = [cover.paths, nowLeft];
    else cover.paths = kept;
  }
}

/** The cells where another routing differs from the paths: none if there is no other, and all if the work ran out. */
function doubtsIn(search: Search, paths: Routing, budget: Budget): number[] {
  for (let found = search.next(budget); found !== "exhausted"; found = search.next(budget)) {
    const cells = found === "paused" ? paths.flat() : differences(paths, found);
    if (cells.length > 0) return cells;
  }
  return [];
}

/** Splits paths where rivals differ from them, until the loose search proves that they have none. */
function makeUnique(size: Size, cover: Cover, mostPairs: number, budget: Budget): boolean {
  for (;;) {
    const { paths } = cover;
    const board = boardFor(size, paths);
    let doubts = doubtsIn(diagonalDescent(board, TAUT), paths, budget);
    if (doubts.length === 0) doubts = doubtsIn(new Sweep(board, LOOSE, PROOF_BYTES), paths, budget.part(WORK_TO_PROVE));
    if (doubts.length === 0) return true;
    if (paths.length >= mostPairs || budget.isSpent || !cover.split(doubts)) return false;
  }
}

function generated(size: Size, cover: Routing, { technique, cells }: Rating): Generated<FlowLevel> {
  // In reading order, as the order in which the paths were made might tell of their shapes.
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

export const generator: Generator<FlowLevel> = (values, seed, whole) => {
  const size = { width: width.of(values), height: height.of(values) };
  const wanted = grade.of(values);
  const cells = size.width * size.height;
  const random = seededRandom(`flow/${seed}`);
  const budget = whole.part(MOST_WORK);
  const cover = new Cover(size, random);
  const ceiling = TECHNIQUES.find((technique) => technique.grade === wanted && technique.depth === 0);
  const ratingOf = (paths: Routing) => {
    const rating = rate(boardFor(size, paths), budget);
    return wanted === "any" || rating?.technique.grade === wanted ? rating : undefined;
  };
  for (let attempt = 1; !budget.isSpent; attempt++) {
    budget.tell(`trying level ${attempt}`);
    cover.stir(STIRRING * cells, pairsFor(cells) - random.below(2), budget);
    if (ceiling) ease(size, cover, ceiling, budget);
    if (wanted !== "any" && !ratingOf(cover.paths)) continue;
    if (!makeUnique(size, cover, cover.paths.length * (1 + SPARE_PAIRS), budget)) continue;
    const rating = ratingOf(cover.paths);
    if (rating && !budget.isSpent) return generated(size, cover.paths, rating);
  }
  return refuse(`no ${wanted === "any" ? "" : `${wanted} `}level of ${size.width}x${size.height} was found`);
};
