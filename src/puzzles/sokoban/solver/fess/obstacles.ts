// Precomputes where a crate is in the way, for two features of FESS. A door is a square on which a crate blocks a
// connection between rooms. A hotspot is a crate that cuts another crate off from every goal.
import type { Budget } from "../../../../core/contract/budget.ts";
import { range } from "../../../../core/util/lists.ts";
import type { Floor } from "../board/floor.ts";
import { HaulSearch, PULL } from "../board/hauls.ts";

/** The smallest room is two overlapping 2x2 blocks of floor. */
const ROOM_SIZE = 6;
const NO_ROOM = -1;

/** Returns the room of each square, or `NO_ROOM`. A room is a cluster of overlapping 2x2 blocks of floor. */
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

/** Marks the squares on which a crate blocks the connection between a room and a neighbouring room. */
function doorsOf(floor: Floor, budget: Budget): Uint8Array {
  const { size, next, wall } = floor;
  const rooms = roomsOf(floor);
  const neighbours = (square: number) => next.subarray(4 * square, 4 * square + 4).filter((other) => other !== wall);
  /** Counts the other rooms that can be reached from a room without crossing a third room or the crate. */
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

/** The doors and hotspots of a floor. The tables are left incomplete if the budget runs out. */
export class ObstacleTables {
  readonly isDoor: Uint8Array;
  /** At `size * a + b`: how many of two crates on squares `a` and `b` (0, 1 or 2) cut the other off from every goal. */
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
