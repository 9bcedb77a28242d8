// The analysis that needs no search, and so can run after every move. It marks the cells that the drawing has cut off
// and the pairs that it has blocked.
import type { Report } from "../../core/contract/report.ts";
import { formatList, plural } from "../../core/util/text.ts";
import { findBlockages } from "./blockages.ts";
import { boardOf } from "./board.ts";
import { labelOf } from "./labels.ts";
import { cellMarks, MARK } from "./marks.ts";
import type { FlowState } from "./rules.ts";

/** More labels than this would not fit on the line under the board. */
const MAX_NAMED_PAIRS = 6;

/** Reports what cannot be filled or joined unless the player undoes some of the drawing. */
export function quickAnalysis(state: FlowState): Report {
  const board = boardOf(state.level, state.paths);
  const { cutOff, stranded } = findBlockages(board);
  const ends = stranded.flatMap((pair) => board.ends[pair]);
  const names =
    stranded.length > MAX_NAMED_PAIRS
      ? plural(stranded.length, "pair")
      : formatList(stranded.map((pair) => labelOf(board, pair)));
  return {
    figures: [
      { key: "cutOff", label: "Cells cut off", value: cutOff.length },
      { key: "stranded", label: "Pairs blocked", value: stranded.length },
    ],
    overlay: [...cellMarks(state, MARK.cutOff, cutOff), ...cellMarks(state, MARK.stranded, ends)],
    summary: stranded.length > 0 ? `${names} cannot be joined as the board stands.` : undefined,
  };
}
