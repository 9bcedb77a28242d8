// Writes a Mines position as plain text, for the command line and for agents. A cell takes one character, or three if
// there are marks to show.

import type { Mark, Overlay } from "../../../core/contract/report.ts";
import { cellAt } from "../../../core/util/grid.ts";
import { rowsOf } from "../../../core/util/lists.ts";
import { CELL_CHARS, viewRows } from "../cells.ts";
import { displayKindOf, type MarkKind, wholePercent } from "../marks.ts";
import type { MinesView } from "../rules.ts";

/** The three characters for each kind of mark. `_` stands for what the cell shows, and `%%` for the percentage. */
const TEXTS: Record<MarkKind, string> = {
  risk: " %%",
  interior: " %%",
  estimate: "~%%",
  clue: "[_]",
  boxed: "[_]",
  shared: " _ ",
  supposedSafe: "(o)",
  supposedMine: "(!)",
  safe: " o ",
  mine: " ! ",
  guess: " ? ",
  wrong: ">_<",
  guessed: "(_)",
  needless: "{_}",
};

export function markText(view: MinesView, mark: Mark): string {
  const value = String(wholePercent(mark.value ?? 0)).padStart(2, "0");
  return TEXTS[displayKindOf(mark)].replace("_", CELL_CHARS[view.cells[cellAt(view, mark)]]).replace("%%", value);
}

export function text(view: MinesView, overlay: Overlay = []): string[] {
  if (overlay.length === 0) return viewRows(view, view.cells);
  const texts = Array.from(view.cells, (shown) => ` ${CELL_CHARS[shown]} `);
  for (const mark of overlay) texts[cellAt(view, mark)] = markText(view, mark);
  return rowsOf(texts, view.width).map((row) => row.join("").trimEnd());
}
