import { parity } from "../../core/lists.ts";
import { DIRECTIONS, DOWN_RIGHT, type HexagonsLayout, type HexagonsShape, layoutOf } from "./layout.ts";
import { solved } from "./level.ts";
import { copyOf, type HexagonsState, isSolved, makeSlide, slideOf, startOf } from "./moves.ts";

/** With corners, boards under this many cells reach far fewer positions than parity allows. */
const FEWEST_CELLS_FOR_PARITY = 10;

export const isTinyBoard = (shape: HexagonsShape): boolean =>
  shape.corners && layoutOf(shape).places.length < FEWEST_CELLS_FOR_PARITY;

const keyOf = ({ tiles }: HexagonsState): string => tiles.map((tile) => Math.max(0, tile)).join();

/** Every solvable position, by its tiles without the spaces' labels. Only for small boards. */
export function solvablePositions(shape: HexagonsShape): Map<string, HexagonsState> {
  const goal = startOf(solved(shape));
  const found = new Map([[keyOf(goal), goal]]);
  for (const state of found.values()) {
    for (const direction of DIRECTIONS.keys()) {
      const slide = slideOf(state, direction);
      if (!slide) continue;
      const next = copyOf(state);
      makeSlide(next, slide);
      const key = keyOf(next);
      if (!found.has(key)) found.set(key, next);
    }
  }
  return found;
}

const tinyBoardCache = new Map<HexagonsLayout, ReadonlyMap<string, HexagonsState>>();

/** The same for a cramped board, which has at most 80, and so keeps them. */
export function tinyBoardPositions(shape: HexagonsShape): ReadonlyMap<string, HexagonsState> {
  const layout = layoutOf(shape);
  const positions = tinyBoardCache.get(layout) ?? solvablePositions(shape);
  tinyBoardCache.set(layout, positions);
  return positions;
}

/** Why a position cannot be solved; nothing if it can. */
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
  // No slide changes this sum's parity, and it is even when solved.
  const sum = parity(order) + first + second + (direction === DOWN_RIGHT ? 0 : 1);
  return sum % 2 === 0 ? undefined : "two tiles are exchanged, which no slides can undo";
}
