// Sokoban's quick generator. It puts the crates on the goals of a random room, and has the worker pull them away. The
// same pulls, played backwards as pushes, solve the level, so no search is needed.
import { GRADES, type Grade, grade } from "../../../core/contract/menu.ts";
import type { Values } from "../../../core/contract/settings.ts";
import type { Generated } from "../../../core/contract/skills.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { floodFill, opposite } from "../../../core/util/grid.ts";
import { type Random, seededRandom } from "../../../core/util/random.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import type { SokobanLevel } from "../level.ts";
import { crates, height, width } from "../menu.ts";
import { walkTo } from "../routes.ts";
import { copyWarehouse, directionOf, letterOf, step, warehouseOf } from "../warehouse.ts";
import { identityOf } from "./identity.ts";
import { type Pull, PullBoard } from "./pull-board.ts";

/**
 * A level's distance is the sum, over its crates, of the pushes that each would need to reach a goal if it were alone.
 * A grade covers the levels whose distance for each crate is more than `above`, and at most `upTo`. A hard level may
 * go further. `spread` is the number of squares for each crate over which the goals are scattered, because crates can
 * only be far from every goal if the goals lie together.
 */
const BANDS: Readonly<Record<Grade, { above: number; upTo: number; spread: number }>> = {
  easy: { above: 0, upTo: 2, spread: 100 },
  medium: { above: 2, upTo: 4, spread: 5 },
  hard: { above: 4, upTo: 6, spread: 3 },
};

/** Most settings succeed in the first few rooms. This many take a second or two, and suit eight crates on 10x10. */
const MAX_ROOMS = 20_000;
/** Up to this percentage of a room is wall. With more, most rooms fall apart into pieces that are too small. */
const WALL_PERCENT = { least: 15, most: 40 };
/** The worker gives up on a room after this many pulls for each push of the wanted distance. */
const PULLS_PER_PUSH = 2;

/** A level, with the pulls that made it. */
interface PulledLevel {
  readonly level: SokobanLevel;
  readonly pulls: readonly Pull[];
  readonly distance: number;
  readonly grade: Grade;
}

const gradeOfDistance = (distance: number, crateCount: number): Grade =>
  GRADES.findLast((one) => distance > BANDS[one].above * crateCount) ?? "easy";

/** Returns the connected floor squares of a room with random walls, in order of their distance from the first. */
function randomFloor(size: Size, leastFloor: number, random: Random): number[] {
  const { width, height } = size;
  const isFloor = new Uint8Array(width * height);
  for (let y = 1; y < height - 1; y++) isFloor.fill(1, y * width + 1, (y + 1) * width - 1);
  const randomSquare = () => (1 + random.below(height - 2)) * width + 1 + random.below(width - 2);
  const area = (width - 2) * (height - 2);
  const percent = WALL_PERCENT.least + random.below(WALL_PERCENT.most - WALL_PERCENT.least + 1);
  for (let left = Math.min((area * percent) / 100, area - leastFloor); left >= 2; left -= 2) {
    const square = randomSquare();
    isFloor[square] = isFloor[square + (random.below(2) ? 1 : width)] = 0;
  }
  const first = randomSquare();
  return isFloor[first] ? floodFill(size, first, (square) => isFloor[square] === 1) : [];
}

/** Tries one room. It returns the position with the greatest distance that fits the grade and has no crate on a goal. */
function tryRoom(size: Size, crateCount: number, asked: Grade | "any", random: Random): PulledLevel | undefined {
  const { above, upTo, spread } = BANDS[asked === "any" ? random.pick(GRADES) : asked];
  const target = Math.max(crateCount, above * crateCount + 1 + random.below((upTo - above) * crateCount));
  // Six squares of floor for each crate leave the worker room to walk around them.
  const leastFloor = Math.min(6 * crateCount + 2, (size.width - 2) * (size.height - 2));
  const floor = randomFloor(size, leastFloor, random);
  if (floor.length < leastFloor) return undefined;
  const squares = random.shuffled(floor.slice(0, spread * crateCount));
  const board = new PullBoard(size, floor, squares.slice(0, crateCount), squares[crateCount]);
  let best = { distance: 0, pullCount: 0 };
  while (best.distance < target && board.pulls.length < PULLS_PER_PUSH * target && board.pullAtRandom(random)) {
    const { distance } = board;
    // The pulls have led back to a solved position, and a solution must not pass through one.
    if (distance === 0) break;
    const fits = asked === "any" || gradeOfDistance(distance, crateCount) === asked;
    if (fits && distance > best.distance && !board.hasCrateOnGoal) best = { distance, pullCount: board.pulls.length };
  }
  if (best.distance === 0) return undefined;
  while (board.pulls.length > best.pullCount) board.undoPull();
  board.walkAtRandom(random);
  const { distance, pulls } = board;
  return { level: { rows: board.rows() }, pulls, distance, grade: gradeOfDistance(distance, crateCount) };
}

/** Makes a level without working out its solution's moves. The same values and seed always give the same level. */
export function pullLevel(values: Values, seed: string): PulledLevel {
  const size = { width: width.of(values), height: height.of(values) };
  const [crateCount, asked] = [crates.of(values), grade.of(values)];
  const described = `${size.width}x${size.height} with ${plural(crateCount, "crate")}`;
  if ((size.width - 2) * (size.height - 2) < 3 * crateCount)
    throwInputError(`a level of ${described} has no room to push them about`);
  const random = seededRandom(`quick/${seed}`);
  for (let room = 0; room < MAX_ROOMS; room++) {
    const found = tryRoom(size, crateCount, asked, random);
    if (found) return found;
  }
  return throwInputError(`no ${asked === "any" ? "" : `${asked} `}level of ${described} was found; try a larger size`);
}

/** Returns the moves that undo the pulls, from the last to the first. */
function solutionOf({ level, pulls }: PulledLevel): string[] {
  const warehouse = copyWarehouse(warehouseOf(level.rows));
  return pulls.toReversed().flatMap(({ worker, direction }) => {
    const moves = [...(walkTo(warehouse, worker) ?? []), letterOf(opposite(direction), true)];
    for (const move of moves) step(warehouse, directionOf(move));
    return moves;
  });
}

export function quickGenerator(values: Values, seed: string): Generated<SokobanLevel> {
  const pulled = pullLevel(values, seed);
  return {
    level: pulled.level,
    grade: pulled.grade,
    solution: solutionOf(pulled),
    figures: [{ key: "distance", label: "Distance from the goals", value: pulled.distance }],
    identity: identityOf(warehouseOf(pulled.level.rows)),
  };
}
