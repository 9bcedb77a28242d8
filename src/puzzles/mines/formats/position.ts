// Helpers that the Mines formats share. They turn a grid from a file into a level, and a game into the grids to write.
import { finalState } from "../../../core/files/format.ts";
import type { GameData } from "../../../core/game/record.ts";
import { NO_CELL } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { HIDDEN, viewRows } from "../cells.ts";
import { checkLevel, findMismatch, type Minefield, type MinesLevel } from "../level.ts";
import { rules } from "../rules.ts";

/** Tells the user what is lost when a format stores only the layout. */
export const DROPPED_PROGRESS = "the open cells and flags";

/** Reads a grid as a layout, counting flags as mines. Returns undefined if that gives the wrong number of mines. */
export function layoutShownBy(field: Minefield, rows: readonly string[]): string[] | undefined {
  const layout = rows.map((row) => row.replace(/[FX]/g, "*").replace(/[^*]/g, "."));
  return count(layout.join(""), (character) => character === "*") === field.mines ? layout : undefined;
}

/** Makes a level from a view. The level is playable if the view shows every mine and they agree with its numbers. */
export function levelFromView(field: Minefield, view: readonly string[], lines: readonly number[]): MinesLevel {
  const layout = layoutShownBy(field, view);
  const playable = layout && findMismatch(field, layout, view) === NO_CELL;
  return checkLevel(playable ? { ...field, layout, view } : { ...field, view }, { view: lines });
}

/** Returns the layout and the view of a game after its moves. */
export function positionOf(game: GameData<MinesLevel>) {
  const state = finalState(rules, game);
  return {
    layout: state.level.layout,
    view: viewRows(state, rules.observe(state).cells),
    isUntouched: state.cells.every((cell) => cell === HIDDEN),
  };
}

export function requireLayout({ layout }: Pick<MinesLevel, "layout">, { pending }: MinesLevel): readonly string[] {
  return (
    layout ??
    throwInputError(pending ? "the mines are not laid until a cell is opened" : "this is a view without a layout")
  );
}

/**
 * Chooses the rows for a format that holds only one grid: the layout if the board is untouched, or else the view. What
 * is lost is added to `dropped`.
 */
export function singleGrid(game: GameData<MinesLevel>, dropped: string[]) {
  const { layout, view, isUntouched } = positionOf(game);
  if (layout && isUntouched) return { rows: layout, isLayout: true };
  if (game.level.pending && !layout) dropped.push("the seed");
  // Mines that were visible in the level's original file stay visible in the new file.
  const shows = (x: number, y: number) => game.level.view?.[y][x] === "*";
  const rows = view.map((row, y) => row.replace(/=/g, (hidden, x) => (shows(x, y) ? "*" : hidden)));
  if (layout && String(layoutShownBy(game.level, rows)) !== String(layout)) dropped.push("the hidden mines");
  return { rows, isLayout: false };
}
