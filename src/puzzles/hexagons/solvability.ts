// Decides whether a Hexagons position can be solved. Without corners, every board of more than one row can be. With
// corners a parity rule decides, except on the smallest boards, whose few solvable positions are simply listed.
import { parity } from "../../core/util/lists.ts";
import { DOWN_RIGHT, HEX_DIRECTIONS, type HexagonsLayout, type HexagonsShape, layoutOf } from "./layout.ts";
import { solved } from "./level.ts";
import { copyState, type HexagonsState, isSolved, makeSlide, slideOf, startOf } from "./moves.ts";

/** With corners, a board with fewer cells than this reaches far fewer positions than the parity rule allows. */
const FEWEST_CELLS_FOR_PARITY = 10;

/** Returns whether a board with corners is too small for the parity rule. */
export const isTinyBoard = (shape: HexagonsShape): boolean =>
  shape.corners && layoutOf(shape).places.length < FEWEST_CELLS_FOR_PARITY;

const keyOf = ({ tiles }: HexagonsState): string => tiles.map((tile) => Math.max(0, tile)).join();

/**
 * Lists every solvable position by breadth-first search, so it suits only small boards. The keys do not tell the two
 * spaces apart.
 */
export function solvablePositions(shape: HexagonsShape): Map<string, HexagonsState> {
  const goal = startOf(solved(shape));
  const found = new Map([[keyOf(goal), goal]]);
  for (const state of found.values()) {
    for (const direction of HEX_DIRECTIONS.keys()) {
      const slide = slideOf(state, direction);
      if (!slide) continue;
      const next = copyState(state);
      makeSlide(next, slide);
      const key = keyOf(next);
      if (!found.has(key)) found.set(key, next);
    }
  }
  return found;
}

const tinyBoardCache = new Map<HexagonsLayout, ReadonlyMap<string, HexagonsState>>();

/** Returns `solvablePositions` for a tiny board. Such a board has at most 80, so the result is cached. */
export function tinyBoardPositions(shape: HexagonsShape): ReadonlyMap<string, HexagonsState> {
  const layout = layoutOf(shape);
  const positions = tinyBoardCache.get(layout) ?? solvablePositions(shape);
  tinyBoardCache.set(layout, positions);
  return positions;
}

/** Returns the reason why a position cannot be solved, or `undefined` if it can be. */
export function unsolvableReason(state: HexagonsState): string | undefined {
  if (isSolved(state)) return undefined;
  const order = [...state.tiles].filter((tile) => tile > 0);
  if (state.sizeY === 1) {
    if (state.corners) return "with corners, nothing moves in a single row";
    return order.every((tile, index) => tile === index + 1)
      ? undefined
      : "tiles in a single row cannot pass each other";
  }
  if (!state.corners) return undefined;

  const [first, second] = state.spaces.toSorted((a, b) => a - b);
  const direction = state.layout.neighbours[first].indexOf(second);
  if (direction < 0) return "the two spaces are apart, so nothing can move";
  if (isTinyBoard(state)) {
    return tinyBoardPositions(state).has(keyOf(state)) ? undefined : "this board is too small to reach that order";
  }
  if (state.sizeX === 1 && (order[0] !== 1 || order.at(-1) !== order.length)) {
    return `tiles 1 and ${order.length} must be at the tips, which no other tile can enter`;
  }
  // No slide changes the parity of this sum, and the sum is even on the solved board.
  const sum = parity(order) + first + second + (direction === DOWN_RIGHT ? 0 : 1);
  return sum % 2 === 0 ? undefined : "two tiles are exchanged, which no slides can undo";
}
