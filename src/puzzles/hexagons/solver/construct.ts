// The constructive method for Hexagons, which gives the solver its first answer. It works from the outside in: it
// brings a few outer tiles home, locks them, and repeats until only a small core is left. The core is then solved
// exactly by IDA*. `Flowers` decides which tiles may be locked next, and `TilePlacer` moves them.
import type { Budget } from "../../../core/contract/budget.ts";
import { maxBy } from "../../../core/util/lists.ts";
import type { MovePath } from "../../../search/space.ts";
import { EMPTY, HexagonsBoard } from "./board.ts";
import { Flowers } from "./flowers.ts";
import { clusterGroups } from "./groups.ts";
import { idaStar } from "./ida-star.ts";
import { DistanceSumBound, type HexagonsBound, PatternBound } from "./lower-bounds.ts";
import { buildPatternDatabases } from "./pattern-databases.ts";
import { movesPerStep, TilePlacer } from "./place-tiles.ts";

/** Tiles that must be placed together are first brought within this many steps of home, one at a time. */
const GATHER_DISTANCE = 2;
/** The maximum number of tiles in each pattern database of the core. */
const CORE_GROUP = 3;
/** The cost of considering one flower as the next to solve, in a budget's units. */
const CHOICE_WORK = 0.4;

interface ConstructionOptions {
  /** Whether to work row by row, as a person would, instead of taking the cheapest flower each time. */
  readonly inOrder?: boolean;
  /** This option and the next are passed to `TilePlacer`, which explains them. */
  readonly disturbancePenalty?: number;
  readonly heuristicWeight?: number;
}

/**
 * Returns the heuristic weight for a first answer, which someone is waiting for. On boards larger than 10x10 the higher
 * weight takes about a quarter of the work, and costs about a tenth more moves.
 */
export const firstAnswerWeight = ({ shape }: HexagonsBoard): number => (shape.sizeX + shape.sizeY > 20 ? 1.5 : 1);

export class ConstructiveSolver {
  readonly #board: HexagonsBoard;
  readonly #core: HexagonsBoard;
  #coreBound: HexagonsBound | undefined;

  constructor(board: HexagonsBoard) {
    this.#board = board;
    this.#core = new HexagonsBoard(board.shape, new Flowers(board.shape).core);
  }

  /**
   * Returns the moves of each stage: the tip, then each flower, and then the core. It returns `undefined` if the budget
   * runs out.
   */
  stages(
    start: Int32Array,
    { inOrder, disturbancePenalty = 0, heuristicWeight = 1 }: ConstructionOptions,
    budget: Budget,
  ): MovePath[] | undefined {
    const board = this.#board;
    const [flowers, placer, state] = [
      new Flowers(board.shape),
      new TilePlacer(board, disturbancePenalty, heuristicWeight),
      start.slice(),
    ];
    const stages: MovePath[] = [];
    const cellOfTile = new Int32Array(board.cellCount);
    for (const cell of cellOfTile.keys()) if (state[cell] !== EMPTY) cellOfTile[state[cell]] = cell;

    function placeAndLock(tiles: readonly number[]): boolean {
      const gatheringSteps = tiles.length > 1 ? tiles.map((tile) => [[tile], GATHER_DISTANCE] as const) : [];
      const stage: number[] = [];
      for (const [targets, slack] of [...gatheringSteps, [tiles, 0] as const]) {
        const path = placer.place(state, targets, slack, budget);
        if (!path) return false;
        for (const move of path) {
          const to = board.to[board.moveCount * state[board.cellCount] + move];
          board.applyMove(state, 0, move);
          cellOfTile[state[to]] = to;
          stage.push(move);
        }
      }
      for (const cell of tiles) placer.locked[cell] = 1;
      return stages.push(stage) > 0;
    }

    const stepCost = movesPerStep(board);
    function averageCostOf(centre: number): number {
      const tiles = flowers.ownCellsOf(centre);
      const [space] = board.gaps[state[board.cellCount]];
      const costOf = (tile: number) =>
        cellOfTile[tile] === tile
          ? 0
          : stepCost.tile * board.distance(cellOfTile[tile], tile) +
            stepCost.gap * board.distance(cellOfTile[tile], space);
      return tiles.reduce((sum, tile) => sum + costOf(tile), 0) / Math.max(1, tiles.length);
    }

    if (!placeAndLock(flowers.tip)) return undefined;
    while (flowers.outer.size > 0) {
      const outer = [...flowers.outer];
      budget.spend(CHOICE_WORK * outer.length);
      const centre = maxBy(outer, (one) => (inOrder ? -one : -averageCostOf(one)));
      if (!placeAndLock(flowers.ownCellsOf(centre))) return undefined;
      flowers.remove(centre);
    }
    const last = this.#finish(state, budget);
    return last && [...stages, last];
  }

  #finish(state: Int32Array, budget: Budget): MovePath | undefined {
    const core = this.#core;
    this.#coreBound ??= boundOf(core, budget);
    return (
      this.#coreBound && idaStar(core, this.#coreBound, core.partOf(state), 0, Number.POSITIVE_INFINITY, budget).path
    );
  }
}

function boundOf(core: HexagonsBoard, budget: Budget): HexagonsBound | undefined {
  if (core.shape.sizeY === 1) return new DistanceSumBound(core);
  const databases = buildPatternDatabases(core, clusterGroups(core, CORE_GROUP), budget);
  return databases && new PatternBound(core, databases);
}
