// Flow's full analysis. It searches for up to two solutions, to report whether the level has none, one or many, and
// adds the quick analysis of what the player has drawn.
import type { Analyst } from "../../core/contract/skills.ts";
import { plural } from "../../core/util/text.ts";
import { boardOf, differingCells } from "./board.ts";
import { cellMarks, MARK } from "./marks.ts";
import { quickAnalysis } from "./quick-analysis.ts";
import type { FlowState } from "./rules.ts";
import { findSolutions } from "./solver/portfolio.ts";
import { whyUnsolvable } from "./solver/why-unsolvable.ts";
import { strokeThrough } from "./strokes.ts";

/** Counts the level's solutions, whatever is drawn. The overlay shows no path, so it does not reveal a solution. */
export const analyst: Analyst<FlowState> = (state, budget) => {
  const board = boardOf(state.level);
  const searchResult = findSolutions(board, 2, budget);
  const { solutions, isExhaustive } = searchResult;
  const { reason: obstacle, solvableAs } = whyUnsolvable(board, searchResult, budget);
  const [first, second] = solutions;
  const count = second ? "many" : isExhaustive ? solutions.length : null;
  // Under the Numberlink rule, a cell may be used by the second solution alone.
  const differing = second ? [...differingCells(first, second), ...differingCells(second, first)] : [];
  const ambiguous = [...new Set(differing.map((place) => state.graph.cellOf(place)))];
  const seen = quickAnalysis(state);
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
    examples: second && solutions.map((paths) => paths.map((path) => strokeThrough(state.graph, path))),
    ...(solvableAs && { solvableAs }),
    fields: {
      solutions: count,
      ...(obstacle && { reason: obstacle }),
    },
  };
};
