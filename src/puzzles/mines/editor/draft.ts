// Defines the draft that the Mines editor works on. This file converts between drafts and levels, checks stored drafts,
// and has the edits that resize a draft, change its number of mines and roll a row or column.
import * as z from "zod/mini";
import { filledRows, reframe, remapCell, remapRows } from "../../../core/editor/square-board.ts";
import { finalState } from "../../../core/files/format.ts";
import type { GameData } from "../../../core/game/record.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { cellAt, NO_CELL, pointOf } from "../../../core/util/grid.ts";
import { requireWithin } from "../../../core/util/limits.ts";
import { count, range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { parseWithSchema } from "../../../core/util/schema.ts";
import { layoutRows, minesFromRows, viewRows } from "../cells.ts";
import { checkField, checkRows, fieldOf, type MinesLevel, randomLayoutRows } from "../level.ts";
import { rules } from "../rules.ts";

/** A draft holds both a layout and a view, which share only their size. `isView` tells which one is being edited. */
export interface MinesDraft extends Size {
  readonly isView: boolean;
  readonly layout: readonly string[];
  /** The cell of the layout that is open at the start. */
  readonly start?: number;
  readonly view: readonly string[];
  /** The total number of mines on the view's board. */
  readonly mines: number;
}

/** The share of cells that hold a mine, where nothing else decides it. It is that of the Beginner preset. */
export const USUAL_DENSITY = 10 / 81;

const VIEW_CHARS = ".12345678=F";

export const countMines = ({ isView, mines, layout }: MinesDraft): number =>
  isView ? mines : count(layout.join(""), (character) => character === "*");

/**
 * Finds a level's starting cell. Most formats store only the cells that the start opens, so this looks for a cell that
 * opens exactly those.
 */
function startIn(level: MinesLevel): number | undefined {
  const { layout, view, opened } = level;
  if (opened) return cellAt(level, { x: opened[0], y: opened[1] });
  if (!layout || !view) return undefined;
  const characters = view.join("");
  const cell = characters.search(characters.includes(".") ? /\./ : /[1-8]/);
  if (cell < 0) return undefined;
  const { x, y } = pointOf(level, cell);
  const { cells } = rules.start({ ...fieldOf(level), layout, opened: [x, y] });
  return viewRows(level, cells).join("") === characters ? cell : undefined;
}

export function draftOf(game: GameData<MinesLevel>): MinesDraft {
  const state = finalState(rules, game);
  const { width, height, mines, layout, pending } = state.level;
  const start = startIn(state.level);
  const size = { width, height };
  return {
    ...size,
    isView: !layout && !pending,
    layout: layout ?? (pending ? randomLayoutRows(state, pending, 0) : filledRows(size, ".")),
    ...(start !== undefined && { start }),
    view: viewRows(size, state.cells).map((row) => row.replace(/[*X]/g, "F")),
    mines,
  };
}

/** Makes a level from the part that is being edited. A layout's level does not include the draft's view. */
export function levelOf(draft: MinesDraft): MinesLevel {
  const { width, height, layout, view, start } = draft;
  const field = { width, height, mines: countMines(draft) };
  if (draft.isView) return { ...field, view };
  if (start === undefined) return { ...field, layout };
  const { x, y } = pointOf(draft, start);
  return { ...field, layout, opened: [x, y] };
}

export function resized(draft: MinesDraft, size: Size): MinesDraft {
  const to = reframe(size);
  const start = draft.start === undefined ? NO_CELL : remapCell(draft, to, draft.start);
  return {
    ...draft,
    ...size,
    layout: remapRows(draft.layout, to, "."),
    start: start === NO_CELL ? undefined : start,
    view: remapRows(draft.view, to, "="),
    mines: Math.min(draft.mines, size.width * size.height - 1),
  };
}

/** Sets the number of mines. In a layout, mines are added or removed at random, and never put on the start. */
export function withMineCount(draft: MinesDraft, mines: number, seed: string): MinesDraft {
  checkField({ ...draft, mines });
  if (draft.isView) return { ...draft, mines };
  const mined = minesFromRows(draft.layout);
  const wanted = mines - countMines(draft);
  const choices = range(mined.length).filter((cell) =>
    wanted > 0 ? !mined[cell] && cell !== draft.start : mined[cell],
  );
  for (const cell of seededRandom(seed).shuffled(choices).slice(0, Math.abs(wanted))) mined[cell] ^= 1;
  return { ...draft, layout: layoutRows(draft, mined) };
}

/**
 * Shifts the mines of a cell's row by `across`, or those of its column by `down`. Mines that leave one end come back at
 * the other.
 */
export function rolled(draft: MinesDraft, cell: number, across: number, down: number): MinesDraft {
  const { x, y } = pointOf(draft, cell);
  const { layout } = draft;
  const turned = <Item>(items: readonly Item[], by: number) =>
    items.map((_, index) => items.at((index - by) % items.length));
  if (across !== 0) return { ...draft, layout: layout.with(y, turned([...layout[y]], across).join("")) };
  const column = turned(
    layout.map((row) => row[x]),
    down,
  );
  return { ...draft, layout: layout.map((row, index) => row.slice(0, x) + column[index] + row.slice(x + 1)) };
}

const rows = z.array(z.string());
const schema = z.object({
  width: z.number(),
  height: z.number(),
  isView: z.boolean(),
  layout: rows,
  start: z.optional(z.number()),
  view: rows,
  mines: z.number(),
});

export function parseDraft(data: unknown): MinesDraft {
  const draft = parseWithSchema(schema, data, "the draft");
  checkField(draft);
  checkRows(draft, draft.layout, ".*");
  checkRows(draft, draft.view, VIEW_CHARS);
  requireWithin("the start", draft.start ?? 0, 0, draft.width * draft.height - 1);
  return draft;
}
