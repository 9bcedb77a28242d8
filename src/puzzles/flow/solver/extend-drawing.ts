import type { Budget } from "../../../core/budget.ts";
import { boardOf, type CellPath, commonPrefixLength, type Routing } from "../board.ts";
import type { FlowLevel } from "../level.ts";
import { type FlowSearchResult, findSolutions } from "./portfolio.ts";

/** Looks for a solution that keeps every drawn path. Each of its paths is whole, but may run either way. */
export function findSolutionExtending(level: FlowLevel, drawn: readonly CellPath[], budget: Budget): FlowSearchResult {
  const searchResult = findSolutions(boardOf(level, drawn), 1, budget);
  const join = (rest: Routing) =>
    rest.map((path, pair) => (path.length > 0 ? [...drawn[pair].slice(0, -1), ...path] : drawn[pair]));
  return { ...searchResult, solutions: searchResult.solutions.map(join) };
}

/** Whether a drawn path is the start of a whole one. */
export const isPrefixOf = (drawn: CellPath, whole: CellPath): boolean =>
  drawn.length === 0 || commonPrefixLength(drawn, whole) === drawn.length;
