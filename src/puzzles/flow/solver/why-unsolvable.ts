// Words the reason why a level has no solution. A level that cannot be filled may have been meant as a Numberlink, so
// the reason also says whether the pairs can be joined under that rule.
import type { Budget } from "../../../core/contract/budget.ts";
import type { VariantChoice } from "../../../core/game/variants.ts";
import { NUMBERLINK } from "../board/variants.ts";
import type { FlowBoard } from "../board.ts";
import { type FlowSearchResult, findSolutions, NOT_JOINABLE } from "./portfolio.ts";

/** The search only adds a remark, so it gets about as much as the proof of a 15x15 level takes. */
const [WORK, BYTES] = [300_000, 2 ** 28];

interface Unsolvable {
  /** Why the level has no solution. It is missing if that is not proved. */
  readonly reason?: string;
  /** The Numberlink rule, if the level is proved to have a solution under it. */
  readonly solvableAs?: VariantChoice;
}

export function whyUnsolvable(board: FlowBoard, { obstacle }: FlowSearchResult, whole: Budget): Unsolvable {
  if (!obstacle || obstacle === NOT_JOINABLE || !board.mustFill) return { reason: obstacle };
  const { solutions, isExhaustive } = findSolutions({ ...board, mustFill: false }, 1, whole.part(WORK, BYTES));
  if (isExhaustive) return { reason: obstacle };
  const isJoinable = solutions.length > 0;
  const reason = `${obstacle}; it ${isJoinable ? "can" : "may"} be solved as a Numberlink, where cells may stay empty`;
  return isJoinable ? { reason, solvableAs: NUMBERLINK } : { reason };
}
