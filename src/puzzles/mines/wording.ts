import { nameOf } from "../../core/grid.ts";
import { figure, listing } from "../../core/words.ts";
import type { Position } from "./engine/board.ts";

/** A sentence names at most so many clues. The board shows them all. */
const MOST_NAMED = 5;

export const clueName = (view: Position, clue: number): string => `the ${view.cells[clue]} at ${nameOf(view, clue)}`;

function clueNames(view: Position, clues: readonly number[]): string {
  const named = clues.length > MOST_NAMED ? clues.slice(0, MOST_NAMED - 2) : clues;
  const more = named === clues ? [] : [`${figure(clues.length - named.length)} more clues`];
  return listing([...named.map((clue) => clueName(view, clue)), ...more]);
}

export const cellNames = (view: Position, cells: readonly number[]): string =>
  listing(cells.map((cell) => nameOf(view, cell)));

/** A clause such as "the 1 at 0,0 and the 2 at 1,0 cannot both be met". */
export function cannotBeMet(view: Position, clues: readonly number[]): string {
  return `${clueNames(view, clues)} cannot ${["", "both "][clues.length - 1] ?? "all "}be met`;
}
