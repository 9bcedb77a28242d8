// What a Flow board can have besides its size and its pairs: holes, walls, bridges, warps, and the Numberlink rule.
// This file has their fields, and the checks for them. graph.ts works out what they mean for a path.
import * as z from "zod/mini";
import type { Size } from "../../../core/util/geometry.ts";
import { cellAt, NO_CELL } from "../../../core/util/grid.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { parseWithSchema } from "../../../core/util/schema.ts";
import { formatList } from "../../../core/util/text.ts";

/** A cell's column and row, counted from 0 at the top left. */
export type Coordinates = readonly [x: number, y: number];

/** Two cells, such as the endpoints of a pair or the two sides of a wall. */
export type TwoCells = readonly [Coordinates, Coordinates];

/** The optional fields of a Flow level. A checked level leaves out an empty list, and `fill` unless it is false. */
export interface FlowFeatures {
  /** The cells that are not part of the board. */
  readonly holes?: readonly Coordinates[];
  /** Each wall lies between two neighbouring cells, and no path steps through it. */
  readonly walls?: readonly TwoCells[];
  /** The cells that have two lanes, across and down. A path goes straight over a bridge, and may cross itself there. */
  readonly bridges?: readonly Coordinates[];
  /** Each warp makes the two ends of a row or a column neighbours. */
  readonly warps?: readonly TwoCells[];
  /** False for the Numberlink rule, under which cells may stay empty. */
  readonly fill?: boolean;
}

/** A board without its pairs. */
export interface FlowLayout extends Size, FlowFeatures {}

export const FEATURE_FIELDS = ["holes", "walls", "bridges", "warps", "fill"] as const;

export type FeatureField = (typeof FEATURE_FIELDS)[number];

/** In a shorter row or column, the two ends would already be neighbours. */
export const SHORTEST_WARP = 3;

export const coordinatesSchema = z.tuple([z.int(), z.int()]);
const cellList = z.optional(z.array(coordinatesSchema));
const twoCellsList = z.optional(z.array(z.tuple([coordinatesSchema, coordinatesSchema])));
const schema = z.object({
  holes: cellList,
  walls: twoCellsList,
  bridges: cellList,
  warps: twoCellsList,
  fill: z.optional(z.boolean()),
});

/** Lists the features that a level uses. */
export const featuresUsedBy = (level: FlowFeatures): FeatureField[] =>
  FEATURE_FIELDS.filter((field) => (field === "fill" ? level.fill === false : level[field]?.length));

export const hasFeatures = (level: FlowFeatures): boolean => featuresUsedBy(level).length > 0;

/** Returns only the fields of the features that a level uses. */
export const featuresOf = (level: FlowFeatures): FlowFeatures =>
  Object.fromEntries(featuresUsedBy(level).map((field) => [field, level[field]]));

/** Returns the cell's number, counted in reading order from 0. */
export const cellNumber = ({ width }: Size, [x, y]: Coordinates): number => x + y * width;

/** Returns a key that is the same for two cells in either order. */
export const twoCellsKey = (size: Size, cells: TwoCells): string =>
  cells
    .map((cell) => cellNumber(size, cell))
    .sort((a, b) => a - b)
    .join("-");

/** Refuses a cell that is not on the board. `name` says what the cell holds, such as "hole". */
export function requireOnBoard(size: Size, name: string, cell: Coordinates): void {
  if (cellAt(size, { x: cell[0], y: cell[1] }) === NO_CELL)
    throwInputError(`the ${name} ${cell} is off the ${size.width}x${size.height} board`);
}

function checkWall(size: Size, [one, other]: TwoCells): void {
  for (const cell of [one, other]) requireOnBoard(size, "wall's cell", cell);
  if (Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) !== 1)
    throwInputError(`a wall lies between two cells that share a side, and ${one} and ${other} do not`);
}

function checkWarp(size: Size, [one, other]: TwoCells, holes: ReadonlySet<string>): void {
  for (const cell of [one, other]) {
    requireOnBoard(size, "warp's cell", cell);
    if (holes.has(String(cell))) throwInputError(`the warp's cell ${cell} is a hole`);
  }
  const [across, down] = [Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1])];
  const isRow = down === 0 && across === size.width - 1;
  if (!isRow && !(across === 0 && down === size.height - 1))
    throwInputError(`a warp joins the two ends of a row or a column, and ${one} and ${other} are not such ends`);
  if (across + down + 1 < SHORTEST_WARP)
    throwInputError(`the warp from ${one} to ${other} needs a row or a column of at least ${SHORTEST_WARP} cells`);
}

const withoutRepeats = <Item>(items: readonly Item[] = [], keyOf: (item: Item) => string = String): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/**
 * Returns the features in untrusted data, or refuses them with the cause. Something that is listed twice counts once.
 * `endpoints` are the cells of the level's pairs.
 */
export function checkFeatures(size: Size, data: object, endpoints: readonly Coordinates[]): FlowFeatures {
  const given = parseWithSchema(schema, data, "the level");
  for (const cell of given.holes ?? []) requireOnBoard(size, "hole", cell);
  for (const cell of given.bridges ?? []) requireOnBoard(size, "bridge", cell);
  const [holes, bridges] = [new Set(given.holes?.map(String)), new Set(given.bridges?.map(String))];
  for (const cell of bridges) if (holes.has(cell)) throwInputError(`the cell ${cell} is both a hole and a bridge`);
  for (const cell of endpoints.map(String)) {
    if (holes.has(cell)) throwInputError(`the endpoint ${cell} is in a hole`);
    if (bridges.has(cell)) throwInputError(`the endpoint ${cell} is on a bridge`);
  }
  for (const wall of given.walls ?? []) checkWall(size, wall);
  for (const warp of given.warps ?? []) checkWarp(size, warp, holes);
  const keyOf = (cells: TwoCells) => twoCellsKey(size, cells);
  return featuresOf({
    holes: withoutRepeats(given.holes),
    walls: withoutRepeats(given.walls, keyOf),
    bridges: withoutRepeats(given.bridges),
    warps: withoutRepeats(given.warps, keyOf),
    fill: given.fill,
  });
}

/** Returns a word for each feature of a layout. The words are the same in whatever order the level lists its cells. */
export function featureKeys(layout: FlowLayout): string[] {
  const keyOf = (item: Coordinates | TwoCells) =>
    typeof item[0] === "number" ? cellNumber(layout, item as Coordinates) : twoCellsKey(layout, item as TwoCells);
  return featuresUsedBy(layout).map((field) =>
    field === "fill" ? "no-fill" : `${field}:${layout[field]?.map(keyOf).sort()}`,
  );
}

/**
 * Refuses to write a level in a format that cannot hold one of its features, because the file would be another puzzle.
 * `format` names the format in the message, and `held` lists the features that it can hold.
 */
export function requireFeaturesHeld(level: FlowFeatures, format: string, held: readonly FeatureField[] = []): void {
  const lost = featuresUsedBy(level).filter((field) => !held.includes(field));
  const names = lost.map((field) => (field === "fill" ? "the Numberlink rule" : field));
  if (lost.length > 0)
    throwInputError(`${format} cannot hold ${formatList(names, "or")}; use the format grid or fivefold`);
}
