// Defines a Mines level, checks one that comes from outside, and places the mines of a random level. A random level is
// "pending": it has only a seed until the first click, because the mines must avoid that cell.
import * as z from "zod/mini";
import type { Size } from "../../core/util/geometry.ts";
import { cellAt, cellName, NO_CELL } from "../../core/util/grid.ts";
import { requireWithin } from "../../core/util/limits.ts";
import { count, range } from "../../core/util/lists.ts";
import { seededRandom } from "../../core/util/random.ts";
import { throwInputError } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import { plural, quote } from "../../core/util/text.ts";
import {
  CELL_CHARS,
  cellsFromRows,
  EXPLODED,
  isOpen,
  layoutRows,
  MINE,
  minesAround,
  minesFromRows,
  neighboursOf,
} from "./cells.ts";

export const LARGEST_SIDE = 255;

/** The size of a board, and its total number of mines. */
export interface Minefield extends Size {
  /** The total number of mines. */
  readonly mines: number;
}

/** What a random layout guarantees. `safe` keeps mines off the first cell, and `opening` off its neighbours too. */
export type FirstClick = "safe" | "opening";

interface PendingLayout {
  readonly seed: string;
  readonly firstClick: FirstClick;
}

/**
 * A level is one of three kinds. It is pending, or it has a layout, or it has only a view. A level with only a view can
 * be analysed and flagged, but its cells cannot be opened.
 */
export interface MinesLevel extends Minefield {
  /** Present if the layout will be decided when the first cell is opened. */
  readonly pending?: PendingLayout;
  /** The mines, as rows of `*` for a mine and `.` for a safe cell. */
  readonly layout?: readonly string[];
  /** What the player sees at the start, as rows of `.min` characters. Without it, every cell is hidden. */
  readonly view?: readonly string[];
  /** A cell that is opened before play begins. */
  readonly opened?: readonly [x: number, y: number];
  /** Set if a wrong flag stays when an area opens around it, as in the programs that most replays come from. */
  readonly keepsFlags?: true;
}

export const fieldOf = ({ width, height, mines }: Minefield): Minefield => ({ width, height, mines });

export function checkField({ width, height, mines }: Minefield): Minefield {
  requireWithin("the width", width, 1, LARGEST_SIDE);
  requireWithin("the height", height, 1, LARGEST_SIDE);
  requireWithin(`the number of mines on a ${width}x${height} board`, mines, 0, width * height - 1);
  return { width, height, mines };
}

/** The line number of each row in the level's file, for error messages. */
interface RowLineNumbers {
  readonly layout?: readonly number[];
  readonly view?: readonly number[];
}

/** Refuses rows that do not have the given size, or that use a character which is not in `characters`. */
export function checkRows(
  size: Size,
  rows: readonly string[],
  characters: string,
  lines: readonly number[] = [],
): void {
  if (rows.length !== size.height)
    throwInputError(`there are ${plural(rows.length, "row")}, but the height is ${size.height}`);
  for (const [y, row] of rows.entries()) {
    if (row.length !== size.width)
      throwInputError(`row ${y + 1} has ${plural(row.length, "cell")}, but the width is ${size.width}`, lines[y]);
    const x = [...row].findIndex((character) => !characters.includes(character));
    if (x >= 0) throwInputError(`row ${y + 1}, column ${x + 1} has the unknown character ${quote(row[x])}`, lines[y]);
  }
}

/** Finds the first cell at which a view contradicts a layout. Returns `NO_CELL` if they agree. */
export function findMismatch(size: Size, layout: readonly string[], view: readonly string[]): number {
  const mined = minesFromRows(layout);
  return cellsFromRows(view).findIndex((shown, cell) => {
    if (isOpen(shown)) return mined[cell] === 1 || shown !== minesAround(size, mined, cell);
    return (shown === MINE || shown === EXPLODED) && !mined[cell];
  });
}

function checkLayout(level: MinesLevel, layout: readonly string[], lines: RowLineNumbers): void {
  checkRows(level, layout, ".*", lines.layout);
  const mined = minesFromRows(layout);
  const laid = count(mined, Boolean);
  if (laid !== level.mines)
    throwInputError(`the layout has ${plural(laid, "mine")}, not ${level.mines}`, lines.layout?.[0]);
  const wrong = level.view ? findMismatch(level, layout, level.view) : NO_CELL;
  if (wrong !== NO_CELL) {
    throwInputError(
      `the view contradicts the layout at ${cellName(level, wrong)}`,
      lines.view?.[Math.floor(wrong / level.width)],
    );
  }
  if (!level.opened) return;
  const [x, y] = level.opened;
  if (mined[cellAt(level, { x, y })] !== 0)
    throwInputError(`the first click, ${x},${y}, is on a mine or off the board`);
}

function checkRoom({ width, height, mines }: Minefield, firstClick: FirstClick): void {
  const room = width * height - (firstClick === "opening" ? Math.min(3, width) * Math.min(3, height) : 1);
  if (mines > room)
    throwInputError(
      `a ${width}x${height} board has room for ${plural(room, "mine")} beside the first click, not ${mines}`,
    );
}

const rows = z.optional(z.array(z.string()));
const schema = z.object({
  width: z.number(),
  height: z.number(),
  mines: z.number(),
  pending: z.optional(z.object({ seed: z.string(), firstClick: z.enum(["safe", "opening"]) })),
  layout: rows,
  view: rows,
  opened: z.optional(z.tuple([z.int(), z.int()])),
  keepsFlags: z.optional(z.literal(true)),
});

/** Returns untrusted data as a level, or refuses it and names the cause. */
export function checkLevel(data: unknown, lines: RowLineNumbers = {}): MinesLevel {
  const level = parseWithSchema(schema, data, "the level");
  const { pending, layout, view, opened } = level;
  checkField(level);
  if (Boolean(pending) === Boolean(layout ?? view) || (opened && !layout)) {
    throwInputError("a level must either be pending, or have a layout or a view");
  }
  if (pending) checkRoom(level, pending.firstClick);
  if (view) checkRows(level, view, CELL_CHARS, lines.view);
  if (layout) checkLayout(level, layout, lines);
  return level;
}

/**
 * Places the mines of a pending level, given the first click. The seed fixes an order of all the cells, and the mines
 * go on the earliest cells that the click does not protect. So players who start in different places still get nearly
 * the same board. Seeds are stored, so the result for a seed must never change.
 */
export function randomMines(field: Minefield, { seed, firstClick }: PendingLayout, first: number): Uint8Array {
  const keptFree = new Set(firstClick === "opening" ? [first, ...neighboursOf(field, first)] : [first]);
  const order = seededRandom(seed).shuffled(range(field.width * field.height));
  const mined = new Uint8Array(order.length);
  for (const cell of order.filter((cell) => !keptFree.has(cell)).slice(0, field.mines)) mined[cell] = 1;
  return mined;
}

export const randomLayoutRows = (field: Minefield, pending: PendingLayout, first: number): string[] =>
  layoutRows(field, randomMines(field, pending, first));
