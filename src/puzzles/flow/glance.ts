import type { Report } from "../../core/report.ts";
import { listing, plural } from "../../core/words.ts";
import { boardOf } from "./board.ts";
import { labelOf } from "./labels.ts";
import { cellMarks, MARK } from "./marks.ts";
import type { FlowState } from "./rules.ts";
import { survey } from "./survey.ts";

/** More would not fit the line under the board. */
const MOST_NAMED = 6;

/** What cannot be done without undoing some of the drawing. */
export function glance(state: FlowState): Report {
  const board = boardOf(state.level, state.paths);
  const { cutOff, stranded } = survey(board);
  const ends = stranded.flatMap((pair) => board.ends[pair]);
  const names =
    stranded.length > MOST_NAMED
      ? plural(stranded.length, "pair")
      : listing(stranded.map((pair) => labelOf(board, pair)));
  return {
    figures: [
      { key: "cutOff", label: "Cells cut off", value: cutOff.length },
      { key: "stranded", label: "Pairs blocked", value: stranded.length },
    ],
    overlay: [...cellMarks(state, MARK.cutOff, cutOff), ...cellMarks(state, MARK.stranded, ends)],
    summary: stranded.length > 0 ? `${names} cannot be joined as the board stands.` : undefined,
  };
}
