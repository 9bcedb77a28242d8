import type { Budget } from "../../../core/budget.ts";
import type { FlowBoard } from "../board.ts";
import { FrontierSearch } from "./backtracking/frontier-search.ts";
import { LOOSE_RULES } from "./model/pieces.ts";
import { findObstacleToJoining } from "./obstacles.ts";
import { type FlowSearchResult, NOT_JOINABLE } from "./portfolio.ts";

/** It is only for a remark: about what proving a 15x15 takes. */
const [WORK, BYTES] = [150_000, 2 ** 26];

/** Why a level has no solution, if that is proved. A puzz.link level may have been made to leave cells empty. */
export function whyUnsolvable(board: FlowBoard, { obstacle }: FlowSearchResult, whole: Budget): string | undefined {
  if (!obstacle || obstacle === NOT_JOINABLE || findObstacleToJoining(board)) return obstacle;
  const budget = whole.part(WORK, BYTES);
  const found = new FrontierSearch(board, LOOSE_RULES, budget.bytes).next(budget);
  if (found === "exhausted") return obstacle;
  return `${obstacle}; it ${found === "paused" ? "may" : "can"} be solved as a Numberlink, where cells may stay empty`;
}
