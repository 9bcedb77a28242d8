// The settings and presets for new Hexagons games, and the shuffle that makes a random solvable position at once.

import { grade, type Menu } from "../../core/contract/menu.ts";
import type { Dealer } from "../../core/contract/puzzle.ts";
import { NO_CELL } from "../../core/util/grid.ts";
import { range } from "../../core/util/lists.ts";
import { type Random, seededRandom } from "../../core/util/random.ts";
import { failure, type Result, success } from "../../core/util/result.ts";
import { type HexagonsShape, layoutOf } from "./layout.ts";
import { type HexagonsLevel, shapeOf, spacesOf, tileCount } from "./level.ts";
import { isSolved, startOf } from "./moves.ts";
import { chosenShape, corners, sizeX, sizeY } from "./settings.ts";
import { isTinyBoard, tinyBoardPositions, unsolvableReason } from "./solvability.ts";

/** Draws an arrangement uniformly from those that obey every rule of solvability except parity. */
function arrangement(shape: HexagonsShape, random: Random): number[] {
  if (isTinyBoard(shape)) return [...random.pick([...tinyBoardPositions(shape).values()]).tiles];
  const order = range(tileCount(shape)).map((index) => index + 1);
  const pinnedTips = shape.corners && shape.sizeX === 1;
  let tiles = order;
  if (pinnedTips) tiles = [1, ...random.shuffled(order.slice(1, -1)), order.length];
  else if (shape.sizeY > 1) tiles = random.shuffled(order);

  const gaps = layoutOf(shape).neighbours.flatMap((adjacent, cell) =>
    shape.corners
      ? adjacent.filter((other) => other !== NO_CELL && other > cell).map((other) => [cell, other])
      : [[cell]],
  );
  const labels = spacesOf(shape);
  for (const [index, cell] of random.pick(gaps).entries()) tiles.splice(cell, 0, labels[index]);
  return tiles;
}

/** Draws a position uniformly from those that are solvable and not solved. */
export function scramble(shape: HexagonsShape, random: Random): Result<HexagonsLevel> {
  if (shape.sizeY === 1 && (shape.corners || shape.sizeX === 1)) {
    return failure(
      `nothing can move on a ${shape.sizeX}x1 board${shape.corners ? " with corners" : ""}, so it cannot be scrambled`,
    );
  }
  for (;;) {
    const level = { ...shapeOf(shape), tiles: arrangement(shape, random) };
    const state = startOf(level);
    if (!isSolved(state) && unsolvableReason(state) === undefined) return success(level);
  }
}

export const dealer: Dealer<HexagonsLevel> = {
  settings: [sizeX, sizeY, corners],
  presets: {
    Gentle: { sizeX: 2, sizeY: 2, corners: false },
    Free: { sizeX: 3, sizeY: 3, corners: false },
    Classic: { sizeX: 3, sizeY: 3, corners: true },
  },
  settingsOf: (level) => ({ ...shapeOf(level) }),
  deal: (values, seed) => scramble(chosenShape(values), seededRandom(seed)),
};

export const menu: Menu<HexagonsLevel> = {
  size: [sizeX, sizeY],
  settings: [...dealer.settings, grade],
  presets: dealer.presets,
  settingsOf: dealer.settingsOf,
};
