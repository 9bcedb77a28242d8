import type { Analyst } from "../../core/skills.ts";
import { plural } from "../../core/words.ts";
import { boardOf, differences } from "./board.ts";
import { glance } from "./glance.ts";
import { cellMarks, MARK } from "./marks.ts";
import type { FlowState } from "./rules.ts";
import { whyUnsolvable } from "./solver/numberlink.ts";
import { findSolutions } from "./solver/search.ts";
import { strokeText } from "./strokes.ts";

/** The count is the level's, whatever is drawn. The overlay shows no path, so that it gives no solution away. */
export const analyst: Analyst<FlowState> = (state, budget) => {
  const board = boardOf(state.level);
  const findings = findSolutions(board, 2, budget);
  const { solutions, areAll } = findings;
  const obstacle = whyUnsolvable(board, findings, budget);
  const [first, second] = solutions;
  const count = second ? "many" : areAll ? solutions.length : null;
  const ambiguous = second ? differences(first, second) : [];
  const seen = glance(state);
  const sentences = [
    obstacle && `The level has no solution: ${obstacle}.`,
    second && `Two solutions differ in ${plural(ambiguous.length, "marked cell")}.`,
    seen.summary,
  ];
  return {
    figures: [
      { key: "solutions", label: "Solutions", value: count ?? (first ? "at least 1" : "not known") },
      ...seen.figures,
    ],
    overlay: [...cellMarks(state, MARK.ambiguous, ambiguous), ...seen.overlay],
    summary: sentences.filter(Boolean).join(" ") || undefined,
    examples: second && solutions.map((paths) => paths.map((path) => strokeText(state, path))),
    fields: {
      solutions: count,
      ...(obstacle && { reason: obstacle }),
    },
  };
};
