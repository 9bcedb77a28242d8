// A warehouse is the state of a Sokoban game. This file defines it, converts it to and from rows of XSB characters, and
// makes the worker's steps. Moves use LURD notation: l, u, r or d for a step, and a capital letter for a push.

import type { MutableState } from "../../core/contract/rules.ts";
import type { Size } from "../../core/util/geometry.ts";
import { adjacentCell, floodFill, NO_CELL } from "../../core/util/grid.ts";
import { rowsOf } from "../../core/util/lists.ts";
import { formatNumber } from "../../core/util/text.ts";

/** A Sokoban position. Each table holds 1 or 0 for every square, row by row. */
export interface Warehouse extends Size {
  /** The squares that are walls. */
  readonly walls: Uint8Array;
  /** The squares that are goals. */
  readonly goals: Uint8Array;
  /** The squares that the worker could reach if there were no crates. Everything else is decoration. */
  readonly inside: Uint8Array;
  /** The squares that hold a crate. */
  readonly crates: Uint8Array;
  /** The index of the worker's square. */
  readonly worker: number;
  /** The direction of the last step. */
  readonly facing: number;
  /** The number of goals without a crate. */
  readonly emptyGoals: number;
  /** The number of steps made so far, including pushes. */
  readonly moves: number;
  /** The number of pushes made so far. */
  readonly pushes: number;
}

/** The LURD letter of each direction. */
export const LETTERS = "lurd";

export const directionOf = (letter: string): number =>
  letter.length === 1 ? LETTERS.indexOf(letter.toLowerCase()) : -1;

export const letterOf = (direction: number, pushes: boolean): string =>
  pushes ? LETTERS[direction].toUpperCase() : LETTERS[direction];

/** Returns whether a move is a push. The move must have the right case, as `withPushCase` gives it. */
export const isPush = (move: string): boolean => move !== move.toLowerCase();

export const formatPushes = (pushes: number): string => `${formatNumber(pushes)} ${pushes === 1 ? "push" : "pushes"}`;

export const sizeOfRows = (rows: readonly string[]): Size => ({
  width: rows.reduce((widest, row) => Math.max(widest, row.length), 0),
  height: rows.length,
});

/** Builds the starting position from rows of XSB characters that have one worker. */
export function warehouseOf(rows: readonly string[]): Warehouse {
  const { width, height } = sizeOfRows(rows);
  const area = width * height;
  const tables = new Uint8Array(4 * area);
  const [walls, goals, crates, inside] = [0, 1, 2, 3].map((table) => tables.subarray(table * area, (table + 1) * area));
  let worker = NO_CELL;
  let emptyGoals = 0;
  for (let square = 0; square < walls.length; square++) {
    const mark = rows[Math.floor(square / width)].charAt(square % width);
    if (mark === "#") walls[square] = 1;
    if (mark === "$" || mark === "*") crates[square] = 1;
    if (mark === "." || mark === "*" || mark === "+") goals[square] = 1;
    if (mark === "@" || mark === "+") worker = square;
    if (goals[square] > crates[square]) emptyGoals++;
  }
  for (const square of floodFill({ width, height }, worker, (next) => !walls[next])) inside[square] = 1;
  return {
    width,
    height,
    walls,
    goals,
    inside,
    crates,
    worker,
    facing: directionOf("d"),
    emptyGoals,
    moves: 0,
    pushes: 0,
  };
}

/** Returns the XSB character of a square. */
export function characterAt({ walls, goals, crates, worker }: Warehouse, square: number): string {
  if (walls[square]) return "#";
  return (crates[square] ? "$*" : square === worker ? "@+" : " .")[goals[square]];
}

export function rowsOfWarehouse(warehouse: Warehouse): string[] {
  const marks = Array.from(warehouse.walls, (_, square) => characterAt(warehouse, square));
  return rowsOf(marks, warehouse.width).map((row) => row.join("").trimEnd());
}

/** Returns whether a square is on the board and is not a wall. The board's edge acts as a wall. */
export const isFloor = ({ walls }: Warehouse, square: number): boolean => square !== NO_CELL && !walls[square];

export const isFree = (warehouse: Warehouse, square: number): boolean =>
  isFloor(warehouse, square) && !warehouse.crates[square];

export const copyWarehouse = (warehouse: Warehouse): MutableState<Warehouse> => ({
  ...warehouse,
  crates: warehouse.crates.slice(),
});

/**
 * Moves the worker one step, changing `draft` in place. Returns the step's LURD letter, or undefined if it is blocked.
 */
export function step(draft: MutableState<Warehouse>, direction: number): string | undefined {
  const ahead = adjacentCell(draft, draft.worker, direction);
  if (!isFloor(draft, ahead)) return undefined;
  const pushes = draft.crates[ahead] === 1;
  if (pushes) {
    const beyond = adjacentCell(draft, ahead, direction);
    if (!isFree(draft, beyond)) return undefined;
    draft.crates[ahead] = 0;
    draft.crates[beyond] = 1;
    draft.emptyGoals += draft.goals[ahead] - draft.goals[beyond];
    draft.pushes++;
  }
  draft.worker = ahead;
  draft.facing = direction;
  draft.moves++;
  return letterOf(direction, pushes);
}

/** Returns the moves with capital letters for exactly the pushes, or undefined if a move is not legal. */
export function withPushCase(warehouse: Warehouse, moves: Iterable<string>): string[] | undefined {
  const draft = copyWarehouse(warehouse);
  const letters: string[] = [];
  for (const move of moves) {
    const letter = directionOf(move) < 0 ? undefined : step(draft, directionOf(move));
    if (!letter) return undefined;
    letters.push(letter);
  }
  return letters;
}
