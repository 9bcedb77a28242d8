// Names clues and cells in words, as in "the 2 at 3,4". Hints and messages about contradictions use these phrases.
import { cellName } from "../../core/util/grid.ts";
import { formatList, formatNumber } from "../../core/util/text.ts";
import type { MinesPosition } from "./probability/clue-board.ts";

/** A sentence names at most this many clues. The board marks all of them. */
const MAX_NAMED_CLUES = 5;

export const clueName = (view: MinesPosition, clue: number): string =>
  `the ${view.cells[clue]} at ${cellName(view, clue)}`;

export function clueNames(view: MinesPosition, clues: readonly number[]): string {
  const named = clues.length > MAX_NAMED_CLUES ? clues.slice(0, MAX_NAMED_CLUES - 2) : clues;
  const more = named === clues ? [] : [`${formatNumber(clues.length - named.length)} more clues`];
  return formatList([...named.map((clue) => clueName(view, clue)), ...more]);
}

export const cellNames = (view: MinesPosition, cells: readonly number[]): string =>
  formatList(cells.map((cell) => cellName(view, cell)));

/** Returns a clause such as "the 1 at 0,0 and the 2 at 1,0 cannot both be met". */
export function describeConflict(view: MinesPosition, clues: readonly number[]): string {
  return `${clueNames(view, clues)} cannot ${["", "both "][clues.length - 1] ?? "all "}be met`;
}
