// A path cover for the generator: paths that fill the board, none of which runs beside itself. The cover starts with
// one path for each cell, and is shuffled by a random walk in the style of simulated annealing. In each change, the end
// of one path grows into another path. Changes that add paths or short paths are accepted less often.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import type { Random } from "../../../core/util/random.ts";
import { type CellPath, neighbours } from "../board.ts";

const SHORTEST_PATH = 3;
/**
 * A change is accepted with a chance of 1 in this number for each unit that it adds to the cost. `COLD` applies while
 * there are too many paths, and `HOT` otherwise. `COLD` alone would leave a few long spirals, and `HOT` alone many
 * short paths.
 */
const [COLD, HOT] = [7, 2];
const WORK_PER_TRY = 0.5;

const costOf = (length: number): number => (length === 0 ? 0 : length < SHORTEST_PATH ? 3 : 2);

export class PathCover {
  #paths: CellPath[] = [];
  /** The path that covers each cell. */
  readonly #owners: CellPath[] = [];
  readonly #around: number[][];
  readonly #random: Random;

  constructor(size: Size, random: Random) {
    const cells = range(size.width * size.height);
    this.#around = cells.map((cell) => neighbours(size, cell));
    this.#random = random;
    this.paths = cells.map((cell) => [cell]);
  }

  get paths(): readonly CellPath[] {
    return this.#paths;
  }

  set paths(paths: readonly CellPath[]) {
    this.#paths = [];
    this.#replace([], paths);
  }

  /**
   * Tries that many random changes. It then goes on until there are `count` paths and none is too short, or until the
   * budget ends.
   */
  mutate(tries: number, count: number, budget: Budget): void {
    const isAcceptable = () =>
      this.#paths.length === count && this.#paths.every(({ length }) => length >= SHORTEST_PATH);
    for (let tried = 0; (tried < tries || !isAcceptable()) && budget.spend(WORK_PER_TRY); tried++) {
      this.#tryGrowing(this.#random.pick(this.#paths), this.#paths.length > count ? COLD : HOT);
    }
  }

  /**
   * Cuts a path in two at one of these cells, preferring a cell that is far from its path's ends. Returns false if
   * every cut would leave a path that is too short.
   */
  split(cells: readonly number[]): boolean {
    const roomAt = (cell: number) => {
      const path = this.#owners[cell];
      return Math.min(path.indexOf(cell), path.length - path.indexOf(cell));
    };
    const choices = cells.filter((cell) => roomAt(cell) >= SHORTEST_PATH);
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
    const cell = random.pick(this.#around[end]);
    const other = this.#owners[cell];
    if (other === path) return;
    const at = other.indexOf(cell);
    const side = random.below(3);
    const from = side === 0 ? 0 : at;
    const to = side === 1 ? other.length : at + 1;
    const cost = costOf(path.length + to - from) + costOf(from) + costOf(other.length - to);
    for (let rise = cost - costOf(path.length) - costOf(other.length); rise > 0; rise--) {
      if (random.below(odds) > 0) return;
    }
    for (let index = from; index < to; index++) {
      for (const next of this.#around[other[index]]) {
        if (this.#owners[next] === path && (next !== end || index !== at)) return;
      }
    }
    const taken = other.slice(from, to);
    const grown = (end === path[0] ? path.toReversed() : path).concat(from < at ? taken.reverse() : taken);
    this.#replace([path, other], [grown, other.slice(0, from), other.slice(to)]);
  }

  #replace(old: readonly CellPath[], made: readonly CellPath[]): void {
    this.#paths = [...this.#paths.filter((path) => !old.includes(path)), ...made.filter(({ length }) => length > 0)];
    for (const path of made) for (const cell of path) this.#owners[cell] = path;
  }
}
