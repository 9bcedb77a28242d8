// Helpers for grids of square cells. Cells are numbered row by row from 0, and each is one unit wide in a scene.
import { type Box, clamp, type Point, type Size } from "./geometry.ts";

/** The four directions. Code refers to a direction by its index, and opposite directions are two apart. */
export const DIRECTIONS = [
  { name: "left", x: -1, y: 0, key: "ArrowLeft" },
  { name: "up", x: 0, y: -1, key: "ArrowUp" },
  { name: "right", x: 1, y: 0, key: "ArrowRight" },
  { name: "down", x: 0, y: 1, key: "ArrowDown" },
] as const;

export const opposite = (direction: number): number => direction ^ 2;

export const NO_CELL = -1;

export const pointOf = ({ width }: Size, cell: number): Point => ({ x: cell % width, y: Math.floor(cell / width) });

export function centreOf(size: Size, cell: number): Point {
  const { x, y } = pointOf(size, cell);
  return { x: x + 0.5, y: y + 0.5 };
}

/** Returns the cell that contains a point, or `NO_CELL`. */
export function cellAt({ width, height }: Size, { x, y }: Point): number {
  return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : NO_CELL;
}

/** Returns the cell one step away in a direction, or `NO_CELL` if that is off the board. */
export function adjacentCell({ width, height }: Size, cell: number, direction: number): number {
  const step = DIRECTIONS[direction];
  const x = (cell % width) + step.x;
  const next = cell + step.x + step.y * width;
  return x >= 0 && x < width && next >= 0 && next < width * height ? next : NO_CELL;
}

/** Returns a cell's name in moves and messages, which is `x,y`. */
export function cellName(size: Size, cell: number): string {
  const { x, y } = pointOf(size, cell);
  return `${x},${y}`;
}

/** Returns the cell that `x,y` names, or `NO_CELL`. */
export function parseCellName(size: Size, name: string): number {
  const match = /^(\d+),(\d+)$/.exec(name);
  return match ? cellAt(size, { x: Number(match[1]), y: Number(match[2]) }) : NO_CELL;
}

/** Returns the cells that a box touches, in reading order. */
export function cellsIn({ width, height }: Size, box: Box): number[] {
  const [left, right] = [Math.floor(box.x), Math.ceil(box.x + box.width)].map((x) => clamp(x, 0, width));
  const [top, bottom] = [Math.floor(box.y), Math.ceil(box.y + box.height)].map((y) => clamp(y, 0, height));
  const cells: number[] = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) cells.push(y * width + x);
  return cells;
}

/** Returns the cells that can be reached from `start` by orthogonal steps over open cells, nearest first. */
export function floodFill(size: Size, start: number, isOpen: (cell: number) => boolean): number[] {
  const seen = new Uint8Array(size.width * size.height);
  const reached = [start];
  seen[start] = 1;
  for (let index = 0; index < reached.length; index++) {
    for (let direction = 0; direction < 4; direction++) {
      const next = adjacentCell(size, reached[index], direction);
      if (next === NO_CELL || seen[next] || !isOpen(next)) continue;
      seen[next] = 1;
      reached.push(next);
    }
  }
  return reached;
}
