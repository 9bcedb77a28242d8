// What the formats that hold a single grid share.
import { finalState } from "../../../core/files/format.ts";
import { NO_CELL } from "../../../core/grid.ts";
import { count } from "../../../core/lists.ts";
import { refuse } from "../../../core/problem.ts";
import type { GameData } from "../../../core/record.ts";
import { HIDDEN, viewRows } from "../cells.ts";
import { checkLevel, findMismatch, type Minefield, type MinesLevel } from "../level.ts";
import { rules } from "../rules.ts";

/** What a format drops when it keeps only the layout. */
export const DROPPED_PROGRESS = "the open cells and flags";

/** A grid as a layout, taking flags for mines, if that makes the right number of them. */
export function layoutShownBy(field: Minefield, rows: readonly string[]): string[] | undefined {
  const layout = rows.map((row) => row.replace(/[FX]/g, "*").replace(/[^*]/g, "."));
  return count(layout.join(""), (character) => character === "*") === field.mines ? layout : undefined;
}

/** A view, which can be played if it shows every mine and they agree with its numbers. */
export function levelFromView(field: Minefield, view: readonly string[], lines: readonly number[]): MinesLevel {
  const layout = layoutShownBy(field, view);
  const playable = layout && findMismatch(field, layout, view) === NO_CELL;
  return checkLevel(playable ? { ...field, layout, view } : { ...field, view }, { view: lines });
}

/** A game as it stands after its moves. */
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
    layout ?? refuse(pending ? "the mines are not laid until a cell is opened" : "this is a view without a layout")
  );
}

/** One grid holds either the layout or the view: the layout while there is nothing else to see. */
export function singleGrid(game: GameData<MinesLevel>, dropped: string[]) {
  const { layout, view, isUntouched } = positionOf(game);
  if (layout && isUntouched) return { rows: layout, isLayout: true };
  if (game.level.pending && !layout) dropped.push("the seed");
  // Mines that showed in the file that a level came from show in the next one too.
  const shows = (x: number, y: number) => game.level.view?.[y][x] === "*";
  const rows = view.map((row, y) => row.replace(/=/g, (hidden, x) => (shows(x, y) ? "*" : hidden)));
  if (layout && String(layoutShownBy(game.level, rows)) !== String(layout)) dropped.push("the hidden mines");
  return { rows, isLayout: false };
}
