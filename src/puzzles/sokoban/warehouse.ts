import type { Size } from "../../core/geometry.ts";
import { beside, flood, NO_CELL } from "../../core/grid.ts";
import { rowsOf } from "../../core/lists.ts";
import type { Draft } from "../../core/rules.ts";
import { figure } from "../../core/words.ts";

/** A position. The tables are by square, 1 or 0. */
export interface Warehouse extends Size {
  readonly walls: Uint8Array;
  readonly goals: Uint8Array;
  /** Where the worker could go if there were no crates. The rest is decoration. */
  readonly inside: Uint8Array;
  readonly crates: Uint8Array;
  readonly worker: number;
  /** The direction of the last step. */
  readonly facing: number;
  readonly emptyGoals: number;
  readonly moves: number;
  readonly pushes: number;
}

/** By direction. */
export const LETTERS = "lurd";

export const directionOf = (letter: string): number =>
  letter.length === 1 ? LETTERS.indexOf(letter.toLowerCase()) : -1;

export const letterOf = (direction: number, pushes: boolean): string =>
  pushes ? LETTERS[direction].toUpperCase() : LETTERS[direction];

/** For a move that is spelt with its case. */
export const isPush = (move: string): boolean => move !== move.toLowerCase();

export const formatPushes = (pushes: number): string => `${figure(pushes)} ${pushes === 1 ? "push" : "pushes"}`;

export const sizeOf = (rows: readonly string[]): Size => ({
  width: rows.reduce((widest, row) => Math.max(widest, row.length), 0),
  height: rows.length,
});

/** From rows of XSB characters with one worker. */
export function warehouseOf(rows: readonly string[]): Warehouse {
  const { width, height } = sizeOf(rows);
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
  for (const square of flood({ width, height }, worker, (next) => !walls[next])) inside[square] = 1;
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

export function markAt({ walls, goals, crates, worker }: Warehouse, square: number): string {
  if (walls[square]) return "#";
  return (crates[square] ? "$*" : square === worker ? "@+" : " .")[goals[square]];
}

export function rowsOfWarehouse(warehouse: Warehouse): string[] {
  const marks = Array.from(warehouse.walls, (_, square) => markAt(warehouse, square));
  return rowsOf(marks, warehouse.width).map((row) => row.join("").trimEnd());
}

/** The board's edge acts as a wall. */
export const isFloor = ({ walls }: Warehouse, square: number): boolean => square !== NO_CELL && !walls[square];

export const isFree = (warehouse: Warehouse, square: number): boolean =>
  isFloor(warehouse, square) && !warehouse.crates[square];

export const copyOf = (warehouse: Warehouse): Draft<Warehouse> => ({ ...warehouse, crates: warehouse.crates.slice() });

/** Moves the worker in a copy. Returns the step's letter, a capital for a push, or nothing when the way is blocked. */
export function step(draft: Draft<Warehouse>, direction: number): string | undefined {
  const ahead = beside(draft, draft.worker, direction);
  if (!isFloor(draft, ahead)) return undefined;
  const pushes = draft.crates[ahead] === 1;
  if (pushes) {
    const beyond = beside(draft, ahead, direction);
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

/** The moves with capitals for exactly the pushes, or nothing if one of them is blocked. */
export function spell(warehouse: Warehouse, moves: Iterable<string>): string[] | undefined {
  const draft = copyOf(warehouse);
  const letters: string[] = [];
  for (const move of moves) {
    const letter = directionOf(move) < 0 ? undefined : step(draft, directionOf(move));
    if (!letter) return undefined;
    letters.push(letter);
  }
  return letters;
}
