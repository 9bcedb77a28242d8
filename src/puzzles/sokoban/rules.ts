// The rules of Sokoban. A move is one step left, up, right or down, which pushes a crate if one is in the way. The game
// is won when every goal has a crate. `warehouse.ts` makes the steps.

import { levelCheck } from "../../core/contract/level-check.ts";
import { playOnCopy, type Rules } from "../../core/contract/rules.ts";
import { DIRECTIONS } from "../../core/util/grid.ts";
import { quote } from "../../core/util/text.ts";
import { checkLevel, type SokobanLevel, warnings } from "./level.ts";
import { copyWarehouse, directionOf, rowsOfWarehouse, step, type Warehouse, warehouseOf } from "./warehouse.ts";

export const rules: Rules<SokobanLevel, Warehouse, Warehouse> = {
  check: levelCheck(checkLevel),
  warnings,
  start: ({ rows }) => warehouseOf(rows),
  play: playOnCopy(copyWarehouse, (draft, move) => {
    const direction = directionOf(move);
    if (direction < 0) return `a move is l, u, r or d, not ${quote(move)}`;
    return step(draft, direction) ? undefined : `blocked: the worker cannot go ${DIRECTIONS[direction].name}`;
  }),
  // Some levels start with every crate on a goal, so a win needs at least one push.
  status: ({ emptyGoals, pushes }) => (emptyGoals === 0 && pushes > 0 ? "won" : "playing"),
  moveCount: (warehouse) => warehouse.moves,
  observe: (warehouse) => warehouse,
  board: (warehouse) => ({ rows: rowsOfWarehouse(warehouse) }),
};
