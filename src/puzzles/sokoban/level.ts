// Defines a Sokoban level, and checks levels that come from outside. A level needs one worker and equal numbers of
// crates and goals. Smaller faults, such as open walls, only give warnings.
import * as z from "zod/mini";
import { adjacentCell, cellName, DIRECTIONS, NO_CELL } from "../../core/util/grid.ts";
import { requireWithin } from "../../core/util/limits.ts";
import { count } from "../../core/util/lists.ts";
import { throwInputError } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import { plural, quote } from "../../core/util/text.ts";
import { warehouseOf } from "./warehouse.ts";

export const LARGEST_SIDE = 256;

/** A Sokoban level. */
export interface SokobanLevel {
  /** The rows in XSB characters, without trailing spaces. */
  readonly rows: readonly string[];
}

/** The characters that some `.sok` files use in place of the usual ones. */
const ALTERNATIVES: Readonly<Record<string, string>> = { p: "@", P: "+", b: "$", B: "*", "-": " ", _: " " };

const schema = z.object({ rows: z.array(z.string()) });

function checkRow(row: string, line?: number): string {
  const usual = row.replace(/[pPbB_-]/g, (mark) => ALTERNATIVES[mark]).trimEnd();
  requireWithin("the width", usual.length || 1, 1, LARGEST_SIDE, line);
  const stray = /[^#@+$*. ]/.exec(usual);
  return stray ? throwInputError(`${quote(stray[0])} is no square of a board`, line, stray.index + 1) : usual;
}

function checkPieces(rows: readonly string[], lines: readonly number[]): void {
  const workerRows = rows.flatMap((row, y) => row.match(/[@+]/g)?.map(() => y) ?? []);
  if (workerRows.length === 0) throwInputError("the board has no worker");
  if (workerRows.length > 1)
    throwInputError(`the board has ${workerRows.length} workers, but may have only one`, lines[workerRows[1]]);
  const warehouse = warehouseOf(rows);
  const { crates, goals, inside, width } = warehouse;
  const [crateCount, goalCount] = [count(crates, Boolean), count(goals, Boolean)];
  if (crateCount !== goalCount)
    throwInputError(`the board has ${plural(crateCount, "crate")} but ${plural(goalCount, "goal")}`);
  if (crateCount === 0) throwInputError("the board has no crate");
  const stranded = crates.findIndex((crate, square) => crate > 0 && !goals[square] && !inside[square]);
  if (stranded >= 0) {
    throwInputError(
      `the crate at ${cellName(warehouse, stranded)} is walled off from the worker`,
      lines[Math.floor(stranded / width)],
    );
  }
}

/** Returns the level in its normal form, or throws an input error. `lines` gives each row's line number in its file. */
export function checkLevel(data: unknown, lines: readonly number[] = []): SokobanLevel {
  const given = parseWithSchema(schema, data, "the level").rows;
  requireWithin("the height", given.length, 1, LARGEST_SIDE);
  const rows = given.map((row, y) => checkRow(row, lines[y]));
  const [first, last] = [rows.findIndex(Boolean), rows.findLastIndex(Boolean)];
  const level = { rows: rows.slice(first, last + 1) };
  checkPieces(level.rows, lines.slice(first));
  return level;
}

export function warnings({ rows }: SokobanLevel): string[] {
  const warehouse = warehouseOf(rows);
  const { inside, goals, crates } = warehouse;
  const atEdge = (square: number) =>
    DIRECTIONS.some((_, direction) => adjacentCell(warehouse, square, direction) === NO_CELL);
  const gap = inside.findIndex((within, square) => within > 0 && atEdge(square));
  const lost = goals.findIndex((goal, square) => goal > 0 && !crates[square] && !inside[square]);
  return [
    ...(gap < 0 ? [] : [`the walls are open at ${cellName(warehouse, gap)}; the board's edge acts as a wall`]),
    ...(lost < 0 ? [] : [`the goal at ${cellName(warehouse, lost)} is walled off, so the level cannot be won`]),
  ];
}
