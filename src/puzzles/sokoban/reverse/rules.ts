// The rules of reverse play. The game starts with every crate on a goal, and the worker pulls the crates away. The moves
// are those of the .sok format: `l` is a step to the left, `L` is a step that pulls the crate behind the worker, and
// `[llu]` is a jump by those steps, over walls and crates.
import { type MutableState, playOnCopy, type Rules } from "../../../core/contract/rules.ts";
import { adjacentCell, DIRECTIONS, NO_CELL, opposite, pointOf } from "../../../core/util/grid.ts";
import { quote } from "../../../core/util/text.ts";
import type { SokobanLevel } from "../level.ts";
import { rules } from "../rules.ts";
import { copyWarehouse, directionOf, isFree, isPush, type Warehouse, warehouseOf } from "../warehouse.ts";

export const isJump = (move: string): boolean => /^\[[lurd]*\]$/.test(move);

/** Returns the jump that takes the worker to a square. */
export function jumpTo(warehouse: Warehouse, square: number): string {
  const [from, to] = [pointOf(warehouse, warehouse.worker), pointOf(warehouse, square)];
  const [across, down] = [to.x - from.x, to.y - from.y];
  return `[${(across < 0 ? "l" : "r").repeat(Math.abs(across))}${(down < 0 ? "u" : "d").repeat(Math.abs(down))}]`;
}

/** Returns the first position. The worker is on his starting square, even if a crate now stands there too. */
export function reverseStart({ rows }: SokobanLevel): Warehouse {
  const warehouse = warehouseOf(rows);
  return { ...warehouse, crates: warehouse.goals.slice(), emptyGoals: 0 };
}

/** A jump may end on any square of the board, because a file may divide one jump into several. */
function jump(draft: MutableState<Warehouse>, move: string): string | undefined {
  for (const letter of move.slice(1, -1)) {
    const next = adjacentCell(draft, draft.worker, directionOf(letter));
    if (next === NO_CELL) return "the jump leaves the board";
    draft.worker = next;
  }
  return undefined;
}

/** Makes one move, changing `draft` in place. Returns why the move is illegal, if it is. `pushes` counts the pulls. */
export function makeReverseMove(draft: MutableState<Warehouse>, move: string): string | undefined {
  const direction = directionOf(move);
  if (direction < 0) return isJump(move) ? jump(draft, move) : `a move is l, u, r, d or a jump, not ${quote(move)}`;
  const { worker } = draft;
  const ahead = adjacentCell(draft, worker, direction);
  if (!isFree(draft, ahead)) return `blocked: the worker cannot go ${DIRECTIONS[direction].name}`;
  if (isPush(move)) {
    const behind = adjacentCell(draft, worker, opposite(direction));
    if (!draft.crates[behind] || !isFree(draft, worker)) return "there is no crate that the worker can pull";
    draft.crates[behind] = 0;
    draft.crates[worker] = 1;
    draft.emptyGoals += draft.goals[behind] - draft.goals[worker];
    draft.pushes++;
  }
  draft.worker = ahead;
  // The worker faces the crate that he pulls.
  draft.facing = isPush(move) ? opposite(direction) : direction;
  draft.moves++;
  return undefined;
}

/** A reverse game has no ending of its own. It is over when it meets the forward game, which `meeting.ts` detects. */
export const reverseRules: Rules<SokobanLevel, Warehouse, Warehouse> = {
  ...rules,
  start: reverseStart,
  play: playOnCopy(copyWarehouse, makeReverseMove),
  status: () => "playing",
};
