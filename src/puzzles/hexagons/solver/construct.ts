// The method that always works: bring the outer tiles home and leave them there, until only a small core is left.
import type { Budget } from "../../../core/budget.ts";
import { best } from "../../../core/lists.ts";
import type { Path } from "../../../search/space.ts";
import { Board, EMPTY } from "./board.ts";
import { type Bound, Distances, Patterns } from "./bounds.ts";
import { Courier, paceOf } from "./courier.ts";
import { Flowers } from "./flowers.ts";
import { clustersOf } from "./groups.ts";
import { findShortest } from "./shortest.ts";
import { buildTables } from "./tables.ts";

/** Tiles that must arrive together are first brought this near, one at a time. */
const GATHERING = 2;
const CORE_GROUP = 3;
const CHOICE_WORK = 0.4;

export interface Manner {
  /** Row by row, as a person would, rather than whatever is cheapest. */
  readonly inOrder?: boolean;
  /** See `Courier`. */
  readonly care?: number;
  readonly haste?: number;
}

/** For an answer that is waited for. Beyond 10x10, this takes about a quarter of the work for a tenth more moves. */
export const firstHaste = ({ shape }: Board): number => (shape.sizeX + shape.sizeY > 20 ? 1.5 : 1);

export class Constructor {
  readonly #board: Board;
  readonly #core: Board;
  #coreBound: Bound | undefined;

  constructor(board: Board) {
    this.#board = board;
    this.#core = new Board(board.shape, new Flowers(board.shape).core);
  }

  /** The moves of each stage: those for a tip, for each flower, and for the core. */
  stages(start: Int32Array, { inOrder, care = 0, haste = 1 }: Manner, budget: Budget): Path[] | undefined {
    const board = this.#board;
    const [flowers, courier, state] = [new Flowers(board.shape), new Courier(board, care, haste), start.slice()];
    const stages: Path[] = [];
    const where = new Int32Array(board.cells);
    for (const cell of where.keys()) if (state[cell] !== EMPTY) where[state[cell]] = cell;

    function settle(tiles: readonly number[]): boolean {
      const errands = tiles.length > 1 ? tiles.map((tile) => [[tile], GATHERING] as const) : [];
      const stage: number[] = [];
      for (const [parcels, slack] of [...errands, [tiles, 0] as const]) {
        const path = courier.deliver(state, parcels, slack, budget);
        if (!path) return false;
        for (const move of path) {
          const to = board.to[board.moves * state[board.cells] + move];
          board.make(state, 0, move);
          where[state[to]] = to;
          stage.push(move);
        }
      }
      for (const cell of tiles) courier.locked[cell] = 1;
      return stages.push(stage) > 0;
    }

    const pace = paceOf(board);
    function priceOf(centre: number): number {
      const tiles = flowers.petalsOf(centre);
      const [space] = board.gaps[state[board.cells]];
      const price = (tile: number) =>
        where[tile] === tile
          ? 0
          : pace.tile * board.distance(where[tile], tile) + pace.gap * board.distance(where[tile], space);
      return tiles.reduce((sum, tile) => sum + price(tile), 0) / Math.max(1, tiles.length);
    }

    if (!settle(flowers.tip)) return undefined;
    while (flowers.outer.size > 0) {
      const outer = [...flowers.outer];
      budget.spend(CHOICE_WORK * outer.length);
      const centre = best(outer, (one) => (inOrder ? -one : -priceOf(one)));
      if (!settle(flowers.petalsOf(centre))) return undefined;
      flowers.giveUp(centre);
    }
    const last = this.#finish(state, budget);
    return last && [...stages, last];
  }

  #finish(state: Int32Array, budget: Budget): Path | undefined {
    const core = this.#core;
    this.#coreBound ??= boundOf(core, budget);
    return (
      this.#coreBound &&
      findShortest(core, this.#coreBound, core.partOf(state), 0, Number.POSITIVE_INFINITY, budget).path
    );
  }
}

function boundOf(core: Board, budget: Budget): Bound | undefined {
  if (core.shape.sizeY === 1) return new Distances(core);
  const tables = buildTables(core, clustersOf(core, CORE_GROUP), budget);
  return tables && new Patterns(core, tables);
}
