// Clears, moves and copies a rectangle of squares in a Sokoban draft.
import type { Placement, RegionEditor } from "../../../core/editor/contract.ts";
import { cellsIn } from "../../../core/util/grid.ts";
import type { SokobanDraft } from "./draft.ts";
import { erase, withoutWorker } from "./tools.ts";

const clear: RegionEditor<SokobanDraft>["clear"] = (draft, box) => erase(draft, cellsIn(draft, box));

/** A level has one worker, so the copy leaves him out if the draft has him elsewhere. */
function copy(draft: SokobanDraft, source: SokobanDraft, { from, to, place }: Placement): SokobanDraft {
  const { rows } = clear(draft, to);
  const hasWorker = rows.some((row) => /[@+]/.test(row));
  const copied = hasWorker ? withoutWorker(source.rows) : source.rows;
  const squares = rows.map((row) => [...row]);
  for (let y = from.y; y < from.y + from.height; y++) {
    for (let x = from.x; x < from.x + from.width; x++) {
      const target = place({ x, y });
      squares[target.y][target.x] = copied[y][x];
    }
  }
  return { ...draft, rows: squares.map((row) => row.join("")) };
}

export const regions: RegionEditor<SokobanDraft> = {
  sizeOf: (draft) => draft,
  clear,
  copy,
  move: (draft, placement) => copy(clear(draft, placement.from), draft, placement),
};
