// A Flow level as plain JSON, and the checks that make a level from untrusted data.
import * as z from "zod/mini";
import type { Size } from "../../core/util/geometry.ts";
import { requireWithin } from "../../core/util/limits.ts";
import { throwInputError } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import { formatNumber } from "../../core/util/text.ts";
import {
  type Coordinates,
  checkFeatures,
  coordinatesSchema,
  FEATURE_FIELDS,
  type FlowLayout,
  requireOnBoard,
  type TwoCells,
} from "./board/features.ts";
import { checkLabels, type Labelled } from "./labels.ts";

export const MAX_CELLS = 10_000;

/**
 * A Flow level: the size of its board, the two endpoints of each pair, any features such as bridges, and the pairs'
 * labels if it has its own.
 */
export interface FlowLevel extends FlowLayout, Labelled {
  /** The two endpoints of each pair. */
  readonly pairs: readonly TwoCells[];
}

const schema = z.object({
  width: z.number(),
  height: z.number(),
  pairs: z.array(z.tuple([coordinatesSchema, coordinatesSchema])),
  labels: z.optional(z.array(z.string())),
});

/** Returns the size, or refuses it if a board cannot have it. */
export function checkSize(width: number, height: number): Size {
  requireWithin("the width", width, 1, MAX_CELLS);
  requireWithin("the height", height, 1, MAX_CELLS);
  if (width * height > MAX_CELLS)
    throwInputError(`${width}x${height} is past the limit of ${formatNumber(MAX_CELLS)} cells`);
  return { width, height };
}

function checkPairs(level: FlowLevel): FlowLevel {
  const { pairs } = level;
  if (pairs.length === 0) throwInputError("the board has no pairs");
  const taken = new Set<number>();
  pairs.flat().forEach((end) => {
    requireOnBoard(level, "endpoint", end);
    const cell = end[0] + end[1] * level.width;
    if (taken.has(cell)) throwInputError(`two endpoints share the cell ${end}`);
    taken.add(cell);
  });
  return level;
}

const isTwo = (data: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(data) && data.length === 2 && isItem(data[0]) && isItem(data[1]);

const isCoordinates = (data: unknown): boolean => isTwo(data, Number.isSafeInteger);

/** Checks the shape of the data. The schema is many times slower, so it is used only to describe a fault. */
function isLevel(data: unknown): data is FlowLevel {
  const { width, height, pairs, labels = [] } = Object(data);
  const arePairs = Array.isArray(pairs) && pairs.findIndex((pair) => !isTwo(pair, isCoordinates)) < 0;
  const areLabels = Array.isArray(labels) && labels.findIndex((label) => typeof label !== "string") < 0;
  return Number.isFinite(width) && Number.isFinite(height) && arePairs && areLabels;
}

/** Makes a level from untrusted data, or refuses the data with the cause. */
export function checkLevel(data: unknown): FlowLevel {
  const { width, height, pairs, labels } = isLevel(data) ? data : parseWithSchema(schema, data, "the level");
  checkSize(width, height);
  const plain = checkPairs({ width, height, pairs });
  const hasFeatureFields = FEATURE_FIELDS.some((field) => Object(data)[field] !== undefined);
  const level = hasFeatureFields ? { ...plain, ...checkFeatures(plain, Object(data), pairs.flat()) } : plain;
  if (!labels) return level;
  checkLabels(labels, pairs.length);
  return { ...level, labels };
}

export const withoutLabels = ({ labels: _, ...level }: FlowLevel): FlowLevel => level;

export const coordinatesOf = ({ width }: Size, cell: number): Coordinates => [cell % width, Math.floor(cell / width)];

/** Returns the two endpoints of each pair as cell numbers. */
export const pairCells = (level: FlowLevel): number[][] =>
  level.pairs.map((pair) => pair.map((end) => end[0] + end[1] * level.width));

/**
 * Makes a level from pairs of cell numbers. The size must have passed `checkSize`, which a reader calls before it
 * allocates memory for a board.
 */
export function levelFromCells(size: Size, pairs: readonly (readonly number[])[]): FlowLevel {
  const { width, height } = size;
  return checkPairs({
    width,
    height,
    pairs: pairs.map((cells) => [coordinatesOf(size, cells[0]), coordinatesOf(size, cells[1])]),
  });
}
