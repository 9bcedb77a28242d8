// A path cover for the generator: paths that fill the board, none of which runs beside itself. The cover starts with
// one path for each cell, and is shuffled by a random walk in the style of simulated annealing. In each change, the end
// of one path grows into another path. Changes that add paths or short paths are accepted less often.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Random } from "../../../core/util/random.ts";
import type { PlaceGraph } from "../board/graph.ts";
import type { CellPath } from "../board.ts";

const SHORTEST_PATH = 3;
/**
 * A change is accepted with a chance of 1 in this number for each unit that it adds to the cost. `COLD` applies while
 * there are too many paths, and `HOT` otherwise. `COLD` alone would leave a few long spirals, and `HOT` alone many
 * short paths.
 */
const [COLD, HOT] = [7, 2];
/** A dot cannot be on a bridge. With this cost, few paths end on one, but an end can still pass over it. */
const END_ON_BRIDGE_COST = 2;
const WORK_PER_TRY = 0.5;

const costOf = (length: number): number => (length === 0 ? 0 : length < SHORTEST_PATH ? 3 : 2);

export class PathCover {
  #paths: CellPath[] = [];
  /** The path that covers each cell. */
  readonly #owners: CellPath[] = [];
  readonly #graph: PlaceGraph;
  readonly #random: Random;

  /** Every open place of the graph must have a neighbour. */
  constructor(graph: PlaceGraph, random: Random) {
    this.#graph = graph;
    this.#random = random;
    this.paths = graph.places.map((place) => [place]);
  }

  get paths(): readonly CellPath[] {
    return this.#paths;
  }

  set paths(paths: readonly CellPath[]) {
    this.#paths = [];
    this.#replace([], paths);
  }

  /**
   * Tries that many random changes. It then goes on until there are `count` paths, of which none is too short or ends
   * on a bridge, or until the budget ends.
   */
  mutate(tries: number, count: number, budget: Budget): void {
    const isAcceptable = () =>
      this.#paths.length === count &&
      this.#paths.every((path) => path.length >= SHORTEST_PATH && this.#endsOnBridges(path) === 0);
    for (let tried = 0; (tried < tries || !isAcceptable()) && budget.spend(WORK_PER_TRY); tried++) {
      this.#tryGrowing(this.#random.pick(this.#paths), this.#paths.length > count ? COLD : HOT);
    }
  }

  /**
   * Cuts a path in two at one of these cells, preferring a cell that is far from its path's ends. Returns false if
   * every cut would leave a path that is too short or ends on a bridge.
   */
  split(cells: readonly number[]): boolean {
    const roomAt = (cell: number) => {
      const path = this.#owners[cell];
      return Math.min(path.indexOf(cell), path.length - path.indexOf(cell));
    };
    const isAtBridge = (cell: number) => {
      const path = this.#owners[cell];
      return this.#endsOnBridges([path[path.indexOf(cell) - 1], cell]) > 0;
    };
    const choices = cells.filter((cell) => roomAt(cell) >= SHORTEST_PATH && !isAtBridge(cell));
    if (choices.length === 0) return false;
    const [one, other] = [this.#random.pick(choices), this.#random.pick(choices)];
    const cell = roomAt(one) > roomAt(other) ? one : other;
    const path = this.#owners[cell];
    this.#replace([path], [path.slice(0, path.indexOf(cell)), path.slice(path.indexOf(cell))]);
    return true;
  }

  /**
   * Tries to extend an end of the path into a neighbouring path. It takes one cell of that path, or that cell and
   * everything on one side of it.
   */
  #tryGrowing(path: CellPath, odds: number): void {
    const random = this.#random;
    const end = path[random.below(2) * (path.length - 1)];
    const cell = random.pick(this.#graph.neighbours(end));
    const other = this.#owners[cell];
    if (other === path) return;
    const at = other.indexOf(cell);
    const side = random.below(3);
    const from = side === 0 ? 0 : at;
    const to = side === 1 ? other.length : at + 1;
    const cost = costOf(path.length + to - from) + costOf(from) + costOf(other.length - to);
    const bridgeCost = this.#graph.isGrid ? 0 : END_ON_BRIDGE_COST * this.#moreEndsOnBridges(end, other, at, from, to);
    for (let rise = cost + bridgeCost - costOf(path.length) - costOf(other.length); rise > 0; rise--) {
      if (random.below(odds) > 0) return;
    }
    for (let index = from; index < to; index++) {
      for (const next of this.#graph.neighbours(other[index])) {
        if (this.#owners[next] === path && (next !== end || index !== at)) return;
      }
    }
    const taken = other.slice(from, to);
    const grown = (end === path[0] ? path.toReversed() : path).concat(from < at ? taken.reverse() : taken);
    this.#replace([path, other], [grown, other.slice(0, from), other.slice(to)]);
  }

  /** Counts the ends of a path that are on a bridge. The path is the slice from `from` up to `to`. */
  #endsOnBridges(path: CellPath, from = 0, to = path.length): number {
    if (from >= to) return 0;
    return (this.#graph.laneOf(path[from]) ? 1 : 0) + (this.#graph.laneOf(path[to - 1]) ? 1 : 0);
  }

  /** Counts how many more ends are on bridges once `end` has grown into the other path at `at`, and taken that slice. */
  #moreEndsOnBridges(end: number, other: CellPath, at: number, from: number, to: number): number {
    const isLane = (place: number) => (this.#graph.laneOf(place) ? 1 : 0);
    const rest = this.#endsOnBridges(other, 0, from) + this.#endsOnBridges(other, to) - this.#endsOnBridges(other);
    return rest + isLane(other[from < at ? from : to - 1]) - isLane(end);
  }

  #replace(old: readonly CellPath[], made: readonly CellPath[]): void {
    this.#paths = [...this.#paths.filter((path) => !old.includes(path)), ...made.filter(({ length }) => length > 0)];
    for (const path of made) for (const cell of path) this.#owners[cell] = path;
  }
}
