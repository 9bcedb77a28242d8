import type { Budget } from "../../../../core/budget.ts";
import { range } from "../../../../core/lists.ts";
import type { Floor } from "../board/floor.ts";
import { HaulSearch, PULL } from "../board/hauls.ts";

/** The fewest squares of a room: two overlapping blocks of two by two. */
const ROOM_SIZE = 6;
const NO_ROOM = -1;

/** By square, its room: a cluster of two-by-two blocks of floor that overlap. */
function roomsOf({ size, next, wall }: Floor): Int32Array {
  const blockAt = (corner: number) => [
    corner,
    next[4 * corner + 2],
    next[4 * corner + 3],
    next[4 * next[4 * corner + 2] + 3],
  ];
  const isBlock = range(size + 1).map((corner) => !blockAt(corner).includes(wall));
  const rooms = new Int32Array(size + 1).fill(NO_ROOM);
  for (let first = 0; first < size; first++) {
    if (!isBlock[first]) continue;
    const corners = new Set([first]);
    for (const corner of corners) {
      isBlock[corner] = false;
      for (const other of next.subarray(4 * corner, 4 * corner + 4)) if (isBlock[other]) corners.add(other);
    }
    const squares = new Set([...corners].flatMap(blockAt));
    if (squares.size >= ROOM_SIZE) for (const square of squares) rooms[square] = first;
  }
  return rooms;
}

/** The squares on which a crate cuts a way from a room to the next. */
function doorsOf(floor: Floor, budget: Budget): Uint8Array {
  const { size, next, wall } = floor;
  const rooms = roomsOf(floor);
  const neighbours = (square: number) => next.subarray(4 * square, 4 * square + 4).filter((other) => other !== wall);
  /** How many other rooms can be walked to from a room without passing through a third, or over the crate. */
  const linksOf = (room: number, crate: number) => {
    const reached = new Set(range(size).filter((square) => rooms[square] === room && square !== crate));
    const linked = new Set<number>();
    for (const square of reached) {
      if (rooms[square] !== room && rooms[square] !== NO_ROOM) linked.add(rooms[square]);
      else for (const other of neighbours(square)) if (other !== crate) reached.add(other);
    }
    budget.spend(size / 16 + reached.size / 2);
    return { count: linked.size, reached };
  };
  const isDoor = new Uint8Array(size);
  for (const room of new Set(rooms.filter((room) => room !== NO_ROOM))) {
    const { count, reached } = linksOf(room, wall);
    for (const square of reached) {
      if (budget.isSpent) return isDoor;
      const isInner = rooms[square] === room && neighbours(square).every((other) => rooms[other] === room);
      if (!isInner && !isDoor[square] && linksOf(room, square).count < count) isDoor[square] = 1;
    }
  }
  return isDoor;
}

/** Where crates are in the way. */
export class ObstacleTables {
  readonly isDoor: Uint8Array;
  /** At `size * a + b`: how many of two crates on those squares bar the other from every goal. */
  readonly hotspots: Uint8Array;

  get bytes(): number {
    return this.hotspots.byteLength;
  }

  constructor(floor: Floor, budget: Budget) {
    const { size, goals, isGoal, isDead } = floor;
    this.isDoor = doorsOf(floor, budget);
    this.hotspots = new Uint8Array(size * size);
    const haulSearch = new HaulSearch(floor);
    const blocked = floor.emptyBoard();
    const squares = range(size).filter((square) => !isGoal[square] && !isDead[square]);
    for (const obstacle of squares) {
      blocked[obstacle] = 1;
      haulSearch.searchFromAny(goals, PULL, blocked);
      blocked[obstacle] = 0;
      for (const square of squares) {
        if (square === obstacle || haulSearch.reaches(square)) continue;
        this.hotspots[size * obstacle + square]++;
        this.hotspots[size * square + obstacle]++;
      }
      if (!budget.spend(haulSearch.work)) break;
    }
  }
}
