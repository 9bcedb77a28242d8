import type { Budget } from "../../../core/budget.ts";
import { boardOf, type Path, type Routing, sharedLength } from "../board.ts";
import type { FlowLevel } from "../level.ts";
import { type Findings, findSolutions } from "./search.ts";

/** Looks for a solution that keeps every drawn path. Each of its paths is whole, but may run either way. */
export function findKeeping(level: FlowLevel, drawn: readonly Path[], budget: Budget): Findings {
  const findings = findSolutions(boardOf(level, drawn), 1, budget);
  const join = (rest: Routing) =>
    rest.map((path, pair) => (path.length > 0 ? [...drawn[pair].slice(0, -1), ...path] : drawn[pair]));
  return { ...findings, solutions: findings.solutions.map(join) };
}

/** Whether a drawn path is the start of a whole one. */
export const isKept = (drawn: Path, whole: Path): boolean =>
  drawn.length === 0 || sharedLength(drawn, whole) === drawn.length;
