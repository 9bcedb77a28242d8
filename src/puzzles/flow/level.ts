import * as z from "zod/mini";
import type { Size } from "../../core/geometry.ts";
import { cellAt, NO_CELL, pointOf } from "../../core/grid.ts";
import { requireWithin } from "../../core/limits.ts";
import { refuse } from "../../core/problem.ts";
import { conform } from "../../core/schema.ts";
import { figure } from "../../core/words.ts";

const MOST_CELLS = 10_000;

export type Coordinates = readonly [x: number, y: number];

export interface FlowLevel extends Size {
  readonly pairs: readonly (readonly [Coordinates, Coordinates])[];
}

const coordinates = z.tuple([z.int(), z.int()]);
const schema = z.object({ width: z.number(), height: z.number(), pairs: z.array(z.tuple([coordinates, coordinates])) });

export function checkSize(width: number, height: number): Size {
  requireWithin("the width", width, 1, MOST_CELLS);
  requireWithin("the height", height, 1, MOST_CELLS);
  if (width * height > MOST_CELLS) refuse(`${width}x${height} is past the limit of ${figure(MOST_CELLS)} cells`);
  return { width, height };
}

function checkPairs(level: FlowLevel): FlowLevel {
  const { width, height, pairs } = level;
  if (pairs.length === 0) refuse("the board has no pairs");
  const taken = new Set<number>();
  for (const pair of pairs) {
    for (const [x, y] of pair) {
      const cell = cellAt(level, { x, y });
      if (cell === NO_CELL) refuse(`the endpoint ${x},${y} is off the ${width}x${height} board`);
      if (taken.has(cell)) refuse(`two endpoints share the cell ${x},${y}`);
      taken.add(cell);
    }
  }
  return level;
}

export function checkLevel(data: unknown): FlowLevel {
  const level = conform(schema, data, "the level");
  checkSize(level.width, level.height);
  return checkPairs(level);
}

export function coordinatesOf(size: Size, cell: number): Coordinates {
  const { x, y } = pointOf(size, cell);
  return [x, y];
}

/** Each pair as two cell numbers. */
export const pairCells = (level: FlowLevel): number[][] =>
  level.pairs.map((pair) => pair.map(([x, y]) => x + y * level.width));

/** `size` comes from `checkSize`, which readers call before they allocate. */
export function levelFromCells(size: Size, pairs: readonly (readonly number[])[]): FlowLevel {
  const { width, height } = size;
  return checkPairs({ width, height, pairs: pairs.map(([a, b]) => [coordinatesOf(size, a), coordinatesOf(size, b)]) });
}

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** What a pair is called in pictures and messages. */
export const pairName = (pair: number): string => LETTERS[pair] ?? String(pair + 1);
