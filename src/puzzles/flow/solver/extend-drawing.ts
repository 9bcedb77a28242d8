// Searches for a solution that extends what the player has drawn. The solver and the hints both use it.
import type { Budget } from "../../../core/contract/budget.ts";
import { boardOf, type CellPath, commonPrefixLength, type Routing } from "../board.ts";
import type { FlowLevel } from "../level.ts";
import { type FlowSearchResult, findSolutions } from "./portfolio.ts";

/**
 * Looks for a solution that keeps every drawn path. Each path of the result is whole, but may run in either direction.
 */
export function findSolutionExtending(level: FlowLevel, drawn: readonly CellPath[], budget: Budget): FlowSearchResult {
  const searchResult = findSolutions(boardOf(level, drawn), 1, budget);
  const join = (rest: Routing) =>
    rest.map((path, pair) => (path.length > 0 ? [...drawn[pair].slice(0, -1), ...path] : drawn[pair]));
  return { ...searchResult, solutions: searchResult.solutions.map(join) };
}

/** Tells whether a drawn path is the start of a whole path, from either of its ends. */
export const isPrefixOf = (drawn: CellPath, whole: CellPath): boolean =>
  drawn.length === 0 || commonPrefixLength(drawn, whole) === drawn.length;
