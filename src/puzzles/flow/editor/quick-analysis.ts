// The quick check that runs after every edit. It counts pairs and filled cells and finds dots without a partner, but it
// does not search.

import type { Figure } from "../../../core/contract/report.ts";
import type { DraftReport } from "../../../core/editor/contract.ts";
import { sumBy } from "../../../core/util/lists.ts";
import { plural } from "../../../core/util/text.ts";
import { graphOf } from "../board/graph.ts";
import { cellMarks, MARK } from "../marks.ts";
import { type FlowDraft, labelInDraft } from "./draft.ts";

/** Counts the places that hold a dot or a path. */
export const drawnCount = ({ pairs }: FlowDraft): number => sumBy(pairs, ({ cells }) => cells.length);

export function analyseDraft(draft: FlowDraft): DraftReport<FlowDraft> {
  const { pairs } = draft;
  const figures: Figure[] = [{ key: "pairs", label: "Pairs", value: pairs.length }];
  if (pairs.some(({ isDrawn }) => isDrawn))
    figures.push({ key: "filled", label: "Filled", value: `${drawnCount(draft)}/${graphOf(draft).places.length}` });
  const lone = pairs.filter(({ cells }) => cells.length === 1);
  const overlay = cellMarks(
    draft,
    MARK.stranded,
    lone.flatMap(({ cells }) => cells),
  );
  const report = (status: DraftReport["status"], summary: string) => ({ status, summary, figures, overlay });
  if (pairs.length === 0) return report("unfinished", "Draw paths until they fill the board, or place pairs of dots.");
  if (lone.length === 1)
    return report("unfinished", `${labelInDraft(draft, pairs.indexOf(lone[0]))} needs its second dot.`);
  if (lone.length > 1) return report("unfinished", `${plural(lone.length, "dot")} each need a second.`);
  return report("undecided", "No solution has been found.");
}
