// Words the reason why a level has no solution. A level from puzz.link may be a Numberlink, in which cells may stay
// empty, so the reason also says whether the pairs can be joined under that rule.
import type { Budget } from "../../../core/contract/budget.ts";
import type { FlowBoard } from "../board.ts";
import { FrontierSearch } from "./backtracking/frontier-search.ts";
import { LOOSE_RULES } from "./model/pieces.ts";
import { findObstacleToJoining } from "./obstacles.ts";
import { type FlowSearchResult, NOT_JOINABLE } from "./portfolio.ts";

/** The search only adds a remark, so it gets about as much as the proof of a 15x15 level takes. */
const [WORK, BYTES] = [150_000, 2 ** 26];

/** Returns why a level has no solution, or undefined if that is not proved. */
export function whyUnsolvable(board: FlowBoard, { obstacle }: FlowSearchResult, whole: Budget): string | undefined {
  if (!obstacle || obstacle === NOT_JOINABLE || findObstacleToJoining(board)) return obstacle;
  const budget = whole.part(WORK, BYTES);
  const found = new FrontierSearch(board, LOOSE_RULES, budget.bytes).next(budget);
  if (found === "exhausted") return obstacle;
  return `${obstacle}; it ${found === "paused" ? "may" : "can"} be solved as a Numberlink, where cells may stay empty`;
}
