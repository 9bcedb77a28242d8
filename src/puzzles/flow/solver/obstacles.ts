// Quick proofs that a board has no solution, which need no search. Each check returns its reason in words that can
// follow "The level has no solution:", or undefined if it finds nothing.
import { pointOf } from "../../../core/util/grid.ts";
import { count, range } from "../../../core/util/lists.ts";
import { plural } from "../../../core/util/text.ts";
import { findBlockages } from "../blockages.ts";
import type { FlowBoard } from "../board.ts";
import { labelOf } from "../labels.ts";
import { linkGraphOf } from "./links/link-graph.ts";
import { LinkPropagator } from "./links/propagator.ts";
import { PaddedBoard } from "./model/padded-board.ts";
import { GAME_RULES } from "./model/pieces.ts";
import { PiecePropagator } from "./model/propagator.ts";

type ObstacleCheck = (board: FlowBoard) => string | undefined;

const openPlaces = ({ graph, blocked }: FlowBoard): number[] => graph.places.filter((place) => !blocked.has(place));

const separation: ObstacleCheck = (board) => {
  const [pair] = findBlockages(board).stranded;
  return pair === undefined ? undefined : `the two ends of ${labelOf(board, pair)} are walled off from each other`;
};

const isolation: ObstacleCheck = (board) => {
  const { cutOff } = findBlockages(board);
  return cutOff.length > 0 ? `no path can pass through ${board.graph.nameOf(cutOff[0])}` : undefined;
};

/**
 * Two pairs must cross if their ends alternate around the edge of the board, or around a block of four cells.
 * That holds only without bridges and warps, and so does the next check.
 */
const crossing: ObstacleCheck = (board) => {
  const { width, height, ends } = board;
  if (width < 2 || height < 2 || !board.graph.isFlat) return undefined;
  const pairAt = new Map(ends.flatMap((cells, pair) => cells.map((cell) => [cell, pair])));
  const last = width * height - 1;
  const halfRim = [...range(width - 1), ...range(height - 1).map((y) => y * width + width - 1)];
  const blocks = [...pairAt.keys()]
    .filter((cell) => cell % width < width - 1)
    .map((cell) => [cell, cell + 1, cell + width + 1, cell + width]);
  for (const face of [[...halfRim, ...halfRim.map((cell) => last - cell)], ...blocks]) {
    const cells = new Set(face);
    const open: number[] = [];
    for (const cell of face) {
      const pair = pairAt.get(cell);
      if (pair === undefined || !ends[pair].every((end) => cells.has(end))) continue;
      const inner = open[open.length - 1];
      if (inner === pair) open.pop();
      else if (open.includes(pair))
        return `the paths of ${labelOf(board, pair)} and ${labelOf(board, inner)} would have to cross`;
      else open.push(pair);
    }
  }
  return undefined;
};

/** A pair that has an end on each side of a column or a row needs one of that line's empty cells. */
const crowding: ObstacleCheck = (board) => {
  if (!board.graph.isFlat) return undefined;
  const open = openPlaces(board);
  for (const [axis, line, lines] of [
    ["x", "column", board.width],
    ["y", "row", board.height],
  ] as const) {
    const lineOf = (cell: number) => pointOf(board, cell)[axis];
    const room = new Int32Array(lines);
    const arrivals = new Int32Array(lines + 1);
    for (const cell of open) room[lineOf(cell)]++;
    for (const cells of board.ends) {
      const [first, last] = cells.map(lineOf).sort((a, b) => a - b);
      for (const cell of cells) room[lineOf(cell)]--;
      if (first === last) continue;
      arrivals[first + 1]++;
      arrivals[last]--;
    }
    for (let index = 0, pairs = 0; index < lines; index++) {
      pairs += arrivals[index];
      if (pairs <= room[index]) continue;
      return `${plural(pairs, "pair")} must cross ${line} ${index}, which has ${plural(room[index], "empty cell")}`;
    }
  }
  return undefined;
};

/**
 * A path alternates between the two colours of a chessboard, so its ends decide how many more cells it has of one
 * colour. The sum over all paths must match the board. A warp between two cells of one colour breaks the argument.
 */
const parity: ObstacleCheck = (board) => {
  const { graph, width } = board;
  const isDark = (place: number) => ((graph.cellOf(place) % width) + Math.floor(graph.cellOf(place) / width)) % 2 === 0;
  const touchesOwnColour = (place: number) => graph.neighbours(place).some((next) => isDark(next) === isDark(place));
  if (!graph.isFlat && graph.places.some(touchesOwnColour)) return undefined;
  const surplus = (cells: number[]) => 2 * count(cells, isDark) - cells.length;
  const left = Math.abs(surplus(openPlaces(board)) - surplus(board.ends.flat()) / 2);
  if (left === 0) return undefined;
  return `on a chessboard the paths would leave ${plural(left, "cell")} of one colour empty, however they ran`;
};

/** Returns the place at which propagation alone finds a contradiction, if it finds one. */
function placeOfContradiction(board: FlowBoard): number | undefined {
  if (board.graph.isGrid) {
    const { isConsistent, conflictSite, padded } = new PiecePropagator(new PaddedBoard(board), GAME_RULES);
    return isConsistent ? undefined : padded.grid.cells[conflictSite];
  }
  const links = linkGraphOf(board);
  const { isConsistent, conflictSite } = new LinkPropagator(links, false);
  return isConsistent ? undefined : links.places[conflictSite];
}

const deadEnd: ObstacleCheck = (board) => {
  const place = placeOfContradiction(board);
  return place === undefined ? undefined : `the forced moves come to a dead end at ${board.graph.nameOf(place)}`;
};

function firstOf(checks: readonly ObstacleCheck[], board: FlowBoard): string | undefined {
  for (const check of checks) {
    const obstacle = check(board);
    if (obstacle) return obstacle;
  }
  return undefined;
}

/** Finds a reason why the pairs cannot all be joined, even if cells may stay empty. */
const findObstacleToJoining: ObstacleCheck = (board) => firstOf([separation, crossing, crowding], board);

/** Finds a reason why the board has no solution under its own rule. */
export const findObstacle: ObstacleCheck = (board) =>
  findObstacleToJoining(board) ?? (board.mustFill ? firstOf([isolation, parity, deadEnd], board) : undefined);
