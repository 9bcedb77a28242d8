// Tests the pattern databases of Hexagons against a plain breadth-first search.

import { expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { NO_CELL } from "../../../core/util/grid.ts";
import { DIRECTION_COUNT, HexagonsBoard } from "./board.ts";
import { buildPatternDatabases } from "./pattern-databases.ts";

/** Computes the same distances without regions or ranks, by visiting every placement of the tiles and the gap. */
function searchPlainly(board, group) {
  const reached = new Map();
  let layer = [[board.goal[board.cellCount], ...group]];
  for (let moves = 0; layer.length > 0; moves++) {
    const later = [];
    for (const [gap, ...cells] of layer) {
      if (reached.has(`${[gap, ...cells]}`)) continue;
      reached.set(`${[gap, ...cells]}`, { gap, cells, moves });
      for (let slide = DIRECTION_COUNT * gap; slide < DIRECTION_COUNT * (gap + 1); slide++) {
        const [from, to] = [board.from[slide], board.to[slide]];
        if (from === NO_CELL) continue;
        const stateAfter = [board.next[slide], ...cells.map((cell) => (cell === from ? to : cell))];
        (cells.includes(from) ? later : layer).push(stateAfter);
      }
    }
    layer = later;
  }
  return [...reached.values()];
}

test.each([
  [{ corners: true, sizeX: 3, sizeY: 2 }, [6, 0, 3]],
  [{ corners: false, sizeX: 3, sizeY: 2 }, [1, 8, 2]],
  [{ corners: true, sizeX: 3, sizeY: 3 }, [5]],
])("on %j the database of %j holds what a plain search finds", (shape, group) => {
  const board = new HexagonsBoard(shape);
  const [database] = buildPatternDatabases(board, [group], new Budget());
  const places = new Int32Array(board.tileCount);
  const all = searchPlainly(board, group);
  const wrong = all.filter(({ gap, cells, moves }) => {
    for (const [member, tile] of group.entries()) places[tile] = cells[member];
    return database.lookUp(places, gap) !== moves;
  });
  expect([all.length > board.gaps.length, wrong]).toEqual([true, []]);
});
