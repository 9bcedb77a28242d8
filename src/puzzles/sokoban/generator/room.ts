// A room is the walls and goals of a level that is being generated. The starting squares of the crates are chosen
// later. This file makes random rooms, changes them at random, and writes them as rows of text.
import type { Size } from "../../../core/util/geometry.ts";
import { floodFill, pointOf } from "../../../core/util/grid.ts";
import { count, range, rowsOf } from "../../../core/util/lists.ts";
import type { Random } from "../../../core/util/random.ts";

/** With this limit, a set of squares fits in two 32-bit words. */
export const MOST_FLOOR = 64;

export type RoomSymmetry = "none" | "mirror" | "flip" | "turn";

/** The outermost cells are never floor, so a floor cell's neighbours are all on the board. */
export interface Room extends Size {
  /** Holds 1 for each cell that is floor, and 0 for a wall. */
  readonly floor: Uint8Array;
  readonly goals: readonly number[];
  /** The symmetry of the walls. The goals do not have to follow it. */
  readonly symmetry: RoomSymmetry;
}

export const floorOf = ({ floor }: Room): number[] => range(floor.length).filter((cell) => floor[cell]);

/** Returns, for each direction, the number to add to a cell to take one step. */
export const stepsIn = ({ width }: Size): number[] => [-1, -width, 1, width];

const around = ({ width }: Size, cell: number): number[] =>
  [-width, 0, width].flatMap((row) => [cell + row - 1, cell + row, cell + row + 1]);

function isWithinWalls(size: Size, cell: number): boolean {
  const { x, y } = pointOf(size, cell);
  return x > 0 && y > 0 && x < size.width - 1 && y < size.height - 1;
}

/** Makes a cell and its symmetric partner floor or wall. It changes the room in place. */
function setCell(room: Room, cell: number, isFloor: number): void {
  const { width, height, symmetry, floor } = room;
  if (!isWithinWalls(room, cell)) return;
  const { x, y } = pointOf(room, cell);
  const twinX = symmetry === "mirror" || symmetry === "turn" ? width - 1 - x : x;
  const twinY = symmetry === "flip" || symmetry === "turn" ? height - 1 - y : y;
  floor[cell] = floor[twinY * width + twinX] = isFloor;
}

function fillsItsSize(room: Room, cells: readonly number[]): boolean {
  const points = cells.map((cell) => pointOf(room, cell));
  const spans = (axis: "x" | "y", side: number) => new Set(points.map((point) => point[axis])).size === side - 2;
  return spans("x", room.width) && spans("y", room.height);
}

/**
 * Returns whether the floor is connected and spans the full size, the goals are on different floor cells, and every
 * dead end has a goal.
 */
function isValidRoom(room: Room): boolean {
  const { floor, goals } = room;
  const cells = floorOf(room);
  const steps = stepsIn(room);
  const isUseful = (cell: number) => goals.includes(cell) || count(steps, (step) => floor[cell + step]) > 1;
  return (
    cells.length <= MOST_FLOOR &&
    goals.every((goal, index) => floor[goal] && goals.indexOf(goal) === index) &&
    cells.every(isUseful) &&
    fillsItsSize(room, cells) &&
    floodFill(room, cells[0], (cell) => floor[cell] === 1).length === cells.length
  );
}

/**
 * The widths and heights of the rectangles that rooms are made of. Crates can turn in the wide ones. The narrow ones
 * make doors and passages.
 */
const RECTANGLES = [
  [2, 2],
  [2, 3],
  [3, 2],
  [3, 3],
  [1, 3],
  [3, 1],
  [1, 4],
  [4, 1],
];

/**
 * Adds rectangles of floor that touch or slightly overlap, until they span the size. Returns undefined if that fails.
 */
export function randomRoom(size: Size, crates: number, symmetry: RoomSymmetry, random: Random): Room | undefined {
  const { width, height } = size;
  const room: Room = { width, height, symmetry, floor: new Uint8Array(width * height), goals: [] };
  const steps = stepsIn(size);
  for (let attempt = 0, isEmpty = true; attempt < width * height; attempt++) {
    const [across, down] = random.pick(RECTANGLES);
    if (across > width - 2 || down > height - 2) continue;
    const corner = (1 + random.below(height - 1 - down)) * width + 1 + random.below(width - 1 - across);
    const rectangle = range(across * down).map(
      (index) => corner + Math.floor(index / across) * width + (index % across),
    );
    const contacts = count(rectangle, (cell) => steps.some((step) => room.floor[cell + step]));
    if (!isEmpty && (contacts === 0 || contacts > 3)) continue;
    for (const cell of rectangle) setCell(room, cell, 1);
    isEmpty = false;
    const cells = floorOf(room);
    if (cells.length < 3 * crates + 3 || !fillsItsSize(room, cells)) continue;
    const withGoals = { ...room, goals: random.shuffled(cells).slice(0, crates) };
    if (isValidRoom(withGoals)) return withGoals;
  }
  return undefined;
}

/**
 * Returns a copy in which walls are added, removed or moved, or goals are moved. Returns undefined if the copy is
 * unchanged or not valid.
 */
export function mutateRoom(room: Room, random: Random): Room | undefined {
  const [floor, goals] = [room.floor.slice(), [...room.goals]];
  const next = { ...room, floor, goals };
  const cells = floorOf(room);
  const near = (cell: number) => random.pick(around(room, cell));
  do {
    const cell = random.pick(cells);
    const [change, goal] = [random.below(8), random.below(goals.length)];
    if (change < 3) setCell(next, cell, 0);
    if (change >= 2 && change < 5)
      setCell(next, random.pick(around(room, cell).filter((one) => !room.floor[one])) ?? cell, 1);
    if (change === 5) goals[goal] = cell;
    if (change > 5) goals[goal] = near(random.pick(room.goals));
  } while (random.below(3) === 0);
  const isSame =
    floor.every((value, cell) => value === room.floor[cell]) && goals.every((goal) => room.goals.includes(goal));
  return !isSame && isValidRoom(next) ? next : undefined;
}

/** Writes a level in XSB characters. Walls surround the floor and fill any area that it encloses. The rest is blank. */
export function rowsOfRoom(room: Room, crates: readonly number[], worker: number): string[] {
  const { width, height, floor, goals } = room;
  const lining = new Set(floorOf(room).flatMap((cell) => around(room, cell)));
  const isSolid = (cell: number) => !lining.has(cell);
  const edge = range(width * height).filter((cell) => !isWithinWalls(room, cell) && isSolid(cell));
  const outside = new Set(edge.flatMap((cell) => floodFill(room, cell, isSolid)));
  const marks = Array.from(floor, (isFloor, cell) => {
    if (!isFloor) return outside.has(cell) ? " " : "#";
    return (crates.includes(cell) ? "$*" : cell === worker ? "@+" : " .")[Number(goals.includes(cell))];
  });
  return rowsOf(marks, width).map((row) => row.join("").trimEnd());
}
