import type { Budget } from "../../../core/budget.ts";
import type { Board } from "../board.ts";
import { obstacleToJoining } from "./obstacles.ts";
import { LOOSE } from "./pieces.ts";
import { type Findings, NOT_JOINABLE } from "./search.ts";
import { Sweep } from "./sweep.ts";

/** It is only for a remark: about what proving a 15x15 takes. */
const [WORK, BYTES] = [150_000, 2 ** 26];

/** Why a level has no solution, if that is proved. A puzz.link level may have been made to leave cells empty. */
export function whyUnsolvable(board: Board, { obstacle }: Findings, whole: Budget): string | undefined {
  if (!obstacle || obstacle === NOT_JOINABLE || obstacleToJoining(board)) return obstacle;
  const budget = whole.part(WORK, BYTES);
  const found = new Sweep(board, LOOSE, budget.bytes).next(budget);
  if (found === "exhausted") return obstacle;
  return `${obstacle}; it ${found === "paused" ? "may" : "can"} be solved as a Numberlink, where cells may stay empty`;
}
