// The editor's verdict on a finished draft: whether it has no solution, one or many. A level with one solution gets a
// grade. For a level with many, the verdict shows where two of them differ and offers a change that leaves only one.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Mark } from "../../../core/contract/report.ts";
import type { DraftReport, VerdictFunction } from "../../../core/editor/contract.ts";
import { pointOf } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import { capitalise, plural } from "../../../core/util/text.ts";
import { graphOf } from "../board/graph.ts";
import { boardOf, differingCells, type Routing } from "../board.ts";
import { rateBoard } from "../generator/grade.ts";
import type { FlowLevel } from "../level.ts";
import { cellMarks, MARK } from "../marks.ts";
import { quickAnalysis } from "../quick-analysis.ts";
import { rules } from "../rules.ts";
import { findSolutions } from "../solver/portfolio.ts";
import { whyUnsolvable } from "../solver/why-unsolvable.ts";
import { SECOND_SOLUTION, SOLUTION } from "./board.ts";
import {
  drawnPair,
  endsOf,
  endsOnly,
  type FlowDraft,
  levelOf,
  placesOf,
  withFeatures,
  withLabelOf,
  withPairs,
} from "./draft.ts";
import { ambiguousPlaces, makeUnique } from "./make-unique.ts";
import { analyseDraft, drawnCount } from "./quick-analysis.ts";

type FlowReport = DraftReport<FlowDraft>;

/** The verdict is not shown until grading or the search for a change has ended, so each gets only a few seconds. */
const [WORK_TO_RATE, WORK_TO_MAKE_UNIQUE] = [1_000_000, 5_000_000];

const pathMarks = (draft: FlowDraft, kind: string, routing: Routing): Mark[] =>
  routing.map((path, value) => {
    const points = path.map((place) => pointOf(draft, graphOf(draft).cellOf(place)));
    return { kind, value, ...points[0], points };
  });

/** Returns a mark for each link between two cells that the second solution has and the first does not. */
function secondSolutionMarks(draft: FlowDraft, solution: Routing, second: Routing): Mark[] {
  const linksOf = (paths: Routing) =>
    paths.flatMap((path) => path.slice(1).map((cell, index) => [cell, path[index]].sort((a, b) => a - b)));
  const shared = new Set(linksOf(solution).map(String));
  return pathMarks(
    draft,
    SECOND_SOLUTION,
    linksOf(second).filter((link) => !shared.has(String(link))),
  );
}

/** Returns the designer's own paths, if they are a solution. */
function drawnSolution(draft: FlowDraft): Routing | undefined {
  const graph = graphOf(draft);
  const isFullEnough = draft.fill === false || drawnCount(draft) === graph.places.length;
  return isFullEnough && draft.pairs.every(({ isDrawn }) => isDrawn)
    ? draft.pairs.map((pair) => placesOf(graph, pair) ?? [])
    : undefined;
}

/**
 * Looks for a solution of a Numberlink that fills the board. It is the better start for a change, because empty cells
 * leave room for detours. A designer's own paths are kept instead.
 */
function fullSolution(draft: FlowDraft, budget: Budget): Routing | undefined {
  if (draft.fill !== false || drawnSolution(draft)) return undefined;
  return findSolutions({ ...boardOf(levelOf(draft)), mustFill: true }, 1, budget.part(WORK_TO_RATE)).solutions[0];
}

/** Looks for a change that leaves only this solution, and describes the change in a sentence. */
function remedyFor(
  draft: FlowDraft,
  solution: Routing,
  budget: Budget,
): { sentence: string } & Pick<FlowReport, "remedy"> {
  budget.reportProgress("looking for a change that makes it unique");
  const paths = makeUnique(draft, fullSolution(draft, budget) ?? solution, budget.part(WORK_TO_MAKE_UNIQUE));
  if (!paths) return { sentence: "" };
  const isDrawn = drawnSolution(draft) !== undefined;
  const pairs = paths.map((path, pair) => {
    const cells = path.map((place) => graphOf(draft).cellOf(place));
    return withLabelOf(draft.pairs[pair], isDrawn ? drawnPair(cells) : endsOnly({ cells }));
  });
  const added = paths.length - solution.length;
  const ends = new Set(pairs.flatMap(endsOf));
  const moved = count(draft.pairs.flatMap(endsOf), (end) => !ends.has(end));
  const changes = [moved > 0 && `moving ${plural(moved, "dot")}`, added > 0 && `adding ${plural(added, "pair")}`];
  return {
    sentence: ` ${capitalise(changes.filter(Boolean).join(" and ") || "pairing the dots anew")} would leave one.`,
    remedy: { label: "Make it unique", draft: withPairs(draft, pairs) },
  };
}

function reportManySolutions(draft: FlowDraft, [solution, second]: readonly Routing[], budget: Budget): FlowReport {
  const ambiguousCells = [...new Set(ambiguousPlaces(solution, second).map((place) => graphOf(draft).cellOf(place)))];
  const { sentence, remedy } = remedyFor(draft, solution, budget);
  const { figures } = analyseDraft(draft);
  return {
    status: "doubtful",
    summary: `Many solutions: another takes the dashed links.${sentence}`,
    figures: [
      { key: "solutions", label: "Solutions", value: "many" },
      { key: "ambiguous", label: "Cells that differ", value: ambiguousCells.length },
      ...figures,
    ],
    overlay: [
      ...cellMarks(draft, MARK.clue, ambiguousCells),
      ...(draft.pairs.some(({ isDrawn }) => isDrawn) ? [] : pathMarks(draft, SOLUTION, solution)),
      ...secondSolutionMarks(draft, solution, second),
    ],
    remedy,
  };
}

/** Offers the Numberlink rule for a draft that cannot be filled, if that leaves exactly one solution. */
function numberlinkRemedy(draft: FlowDraft, budget: Budget): FlowReport["remedy"] {
  const relaxed = withFeatures(draft, { fill: false });
  const { solutions, isExhaustive } = findSolutions(boardOf(levelOf(relaxed)), 2, budget.part(WORK_TO_RATE));
  return isExhaustive && solutions.length === 1 ? { label: "Make it a Numberlink", draft: relaxed } : undefined;
}

export const verdictOf: VerdictFunction<FlowLevel, FlowDraft> = (draft, { level, budget }) => {
  const board = boardOf(level);
  const searchResult = findSolutions(board, 2, budget);
  const { solutions: found, isExhaustive } = searchResult;
  // The designer's own paths count as a solution even on a board that is too hard for the search.
  const drawnPaths = drawnSolution(draft);
  const solutions = drawnPaths
    ? [drawnPaths, ...found.filter((other) => differingCells(drawnPaths, other).length > 0)]
    : found;
  if (solutions.length > 1) return reportManySolutions(draft, solutions, budget);
  const inspection = analyseDraft(draft);
  const counted = (value: number | string) => [{ key: "solutions", label: "Solutions", value }, ...inspection.figures];
  if (solutions.length === 0) {
    if (!isExhaustive) return { ...inspection, summary: "No solution was found in time. There may still be one." };
    const { overlay } = quickAnalysis(rules.start(level));
    const { reason, solvableAs } = whyUnsolvable(board, searchResult, budget);
    const remedy = solvableAs && numberlinkRemedy(draft, budget);
    return { status: "broken", summary: `No solution: ${reason}.`, figures: counted(0), overlay, remedy };
  }
  const overlay = pathMarks(draft, SOLUTION, solutions[0]).filter(({ value = 0 }) => !draft.pairs[value].isDrawn);
  if (!isExhaustive) {
    const summary = "There is a solution, but no proof was found in time that it is the only one.";
    return { status: "undecided", summary, figures: counted("at least 1"), overlay };
  }
  const rating = rateBoard(board, budget.part(WORK_TO_RATE));
  const grade = {
    key: "grade",
    label: "Grade",
    value: rating ? `${rating.technique.grade} (${rating.technique.name})` : "hard",
  };
  return { status: "sound", summary: "Exactly one solution.", figures: [grade, ...counted(1)], overlay };
};
