// Quick proofs that a board has no solution, which need no search. Each check returns its reason in words that can
// follow "The level has no solution:", or undefined if it finds nothing.
import { cellName, pointOf } from "../../../core/util/grid.ts";
import { count, range } from "../../../core/util/lists.ts";
import { plural } from "../../../core/util/text.ts";
import { findBlockages } from "../blockages.ts";
import type { FlowBoard } from "../board.ts";
import { labelOf } from "../labels.ts";
import { PaddedBoard } from "./model/padded-board.ts";
import { GAME_RULES } from "./model/pieces.ts";
import { PiecePropagator } from "./model/propagator.ts";

type ObstacleCheck = (board: FlowBoard) => string | undefined;

const openCells = ({ width, height, walls }: FlowBoard): number[] =>
  range(width * height).filter((cell) => !walls.has(cell));

const separation: ObstacleCheck = (board) => {
  const [pair] = findBlockages(board).stranded;
  return pair === undefined ? undefined : `the two ends of ${labelOf(board, pair)} are walled off from each other`;
};

const isolation: ObstacleCheck = (board) => {
  const { cutOff } = findBlockages(board);
  return cutOff.length > 0 ? `no path can pass through ${cellName(board, cutOff[0])}` : undefined;
};

/** Two pairs must cross if their ends alternate around the edge of the board, or around a block of four cells. */
const crossing: ObstacleCheck = (board) => {
  const { width, height, ends } = board;
  if (width < 2 || height < 2) return undefined;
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
  const open = openCells(board);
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
 * colour. The sum over all paths must match the board.
 */
const parity: ObstacleCheck = (board) => {
  const isDark = (cell: number) => ((cell % board.width) + Math.floor(cell / board.width)) % 2 === 0;
  const surplus = (cells: number[]) => 2 * count(cells, isDark) - cells.length;
  const left = Math.abs(surplus(openCells(board)) - surplus(board.ends.flat()) / 2);
  if (left === 0) return undefined;
  return `on a chessboard the paths would leave ${plural(left, "cell")} of one colour empty, however they ran`;
};

const deadEnd: ObstacleCheck = (board) => {
  const { isConsistent, conflictSite, padded } = new PiecePropagator(new PaddedBoard(board), GAME_RULES);
  return isConsistent
    ? undefined
    : `the forced moves come to a dead end at ${cellName(board, padded.grid.cells[conflictSite])}`;
};

function firstOf(checks: readonly ObstacleCheck[], board: FlowBoard): string | undefined {
  for (const check of checks) {
    const obstacle = check(board);
    if (obstacle) return obstacle;
  }
  return undefined;
}

/** Finds a reason why the pairs cannot all be joined, even if cells may stay empty. */
export const findObstacleToJoining: ObstacleCheck = (board) => firstOf([separation, crossing, crowding], board);

/** Finds a reason why the pairs cannot be joined so that they fill the board. */
export const findObstacle: ObstacleCheck = (board) =>
  findObstacleToJoining(board) ?? firstOf([isolation, parity, deadEnd], board);
