// The editor's quick check of a Mines draft. It runs after every change, so it looks only for obvious faults, such as a
// start on a mine. `verdict.ts` does the checks that need a search.
import type { DraftReport } from "../../../core/editor/contract.ts";
import { charInCell } from "../../../core/editor/square-board.ts";
import { cellName } from "../../../core/util/grid.ts";
import { capitalise } from "../../../core/util/text.ts";
import { markCells } from "../marks.ts";
import { countMines, type MinesDraft } from "./draft.ts";

export function analyseDraft(draft: MinesDraft): DraftReport<MinesDraft> {
  const { isView, start, width, height } = draft;
  const mines = countMines(draft);
  const figures = [{ key: "mines", label: "Mines", value: mines }];
  const report = (status: DraftReport["status"], summary: string) => ({ status, summary, figures, overlay: [] });
  const broken = (fault: string) => ({ ...report("broken", `${capitalise(fault)}.`), fault });
  if (isView) return report("undecided", "The odds have not been worked out.");
  if (mines === 0) return report("unfinished", "Click to lay mines, or begin with a random layout.");
  if (mines === width * height) return broken("every cell holds a mine");
  if (start === undefined || charInCell(draft.layout, start) === ".")
    return report("undecided", "It has not been played through.");
  return {
    ...broken(`the start, ${cellName(draft, start)}, is on a mine`),
    overlay: markCells(draft, "wrong", [start]),
  };
}
