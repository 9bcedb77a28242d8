// A board on which the worker pulls crates away from their goals, for the quick generator. The outermost squares are
// always walls, so every neighbour of a floor square is on the board.
import type { Size } from "../../../core/util/geometry.ts";
import type { Random } from "../../../core/util/random.ts";
import { stepsIn } from "./room.ts";

/** One pull of a crate by one square. */
export interface Pull {
  /** The crate's index. */
  readonly crate: number;
  readonly direction: number;
  /** The square on which the worker stands after the pull. */
  readonly worker: number;
}

const [WALL, FLOOR, CRATE] = [0, 1, 2];

/** The best of this many random pulls is made. With fewer, the crates of a crowded room seldom all leave their goals. */
const PULLS_COMPARED = 4;

export class PullBoard {
  readonly pulls: Pull[] = [];
  readonly #size: Size;
  readonly #steps: readonly number[];
  /** Holds `WALL`, `FLOOR` or `CRATE` for each square. */
  readonly #squares: number[];
  /** For each square, the pushes that a lone crate needs from there to the nearest goal, or -1. A goal has 0. */
  readonly #distances: number[];
  /** The worker can reach a square if its entry equals `#visit`. So the array never needs clearing. */
  readonly #visits: number[];
  #visit = 0;
  readonly #crates: number[];
  #worker: number;

  /** Starts with a crate on each goal. */
  constructor(size: Size, floor: readonly number[], goals: readonly number[], worker: number) {
    const filled = (value: number) => new Array<number>(size.width * size.height).fill(value);
    this.#size = size;
    this.#steps = stepsIn(size);
    this.#squares = filled(WALL);
    this.#distances = filled(-1);
    this.#visits = filled(0);
    this.#crates = [...goals];
    this.#worker = worker;
    for (const square of floor) this.#squares[square] = FLOOR;
    this.#measureDistances(goals);
    for (const goal of goals) this.#squares[goal] = CRATE;
  }

  /** The sum of the crates' distances from their nearest goals. No solution has fewer pushes. */
  get distance(): number {
    return this.#crates.reduce((sum, square) => sum + this.#distances[square], 0);
  }

  get hasCrateOnGoal(): boolean {
    return this.#crates.some((square) => this.#distances[square] === 0);
  }

  /** Makes a random pull, and prefers one that leads away from the goals. Returns false if no crate can be pulled. */
  pullAtRandom(random: Random): boolean {
    const possible = this.#possiblePulls();
    if (possible.length === 0) return false;
    let chosen = random.pick(possible);
    for (let count = 1; count < PULLS_COMPARED; count++) {
      const other = random.pick(possible);
      if (this.#gainOf(other) > this.#gainOf(chosen)) chosen = other;
    }
    this.#moveCrate(chosen.crate, this.#steps[chosen.direction]);
    this.#worker = chosen.worker;
    this.pulls.push(chosen);
    return true;
  }

  /** Takes back the last pull. There must be an earlier one. */
  undoPull(): void {
    const [{ crate, direction }] = this.pulls.splice(-1);
    this.#moveCrate(crate, -this.#steps[direction]);
    this.#worker = this.pulls[this.pulls.length - 1].worker;
  }

  /** Moves the worker to any square that he can reach, so that his place does not give away the first push. */
  walkAtRandom(random: Random): void {
    this.#worker = random.pick(this.#visitReachable());
  }

  /** Writes the position in XSB characters. */
  rows(): string[] {
    const { width, height } = this.#size;
    const rows = new Array<string>(height).fill("");
    this.#squares.forEach((content, square) => {
      const marks = content === WALL ? "##" : content === CRATE ? "$*" : square === this.#worker ? "@+" : " .";
      rows[Math.floor(square / width)] += marks[Number(this.#distances[square] === 0)];
    });
    return rows;
  }

  /** Fills `#distances` by a breadth-first search of pulls from the goals, on a board without crates. */
  #measureDistances(goals: readonly number[]): void {
    const [squares, distances, queue] = [this.#squares, this.#distances, [...goals]];
    for (const goal of goals) distances[goal] = 0;
    for (const square of queue) {
      for (const step of this.#steps) {
        const next = square + step;
        if (distances[next] >= 0 || squares[next] === WALL || squares[next + step] === WALL) continue;
        distances[next] = distances[square] + 1;
        queue.push(next);
      }
    }
  }

  /** Lists the squares that the worker can reach, and marks them in `#visits`. */
  #visitReachable(): number[] {
    const [squares, visits, visit, reached] = [this.#squares, this.#visits, ++this.#visit, [this.#worker]];
    visits[this.#worker] = visit;
    for (let index = 0; index < reached.length; index++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = reached[index] + this.#steps[direction];
        if (visits[next] === visit || squares[next] !== FLOOR) continue;
        visits[next] = visit;
        reached.push(next);
      }
    }
    return reached;
  }

  #possiblePulls(): Pull[] {
    this.#visitReachable();
    const possible: Pull[] = [];
    for (let crate = 0; crate < this.#crates.length; crate++) {
      for (let direction = 0; direction < 4; direction++) {
        const beside = this.#crates[crate] + this.#steps[direction];
        const worker = beside + this.#steps[direction];
        if (this.#visits[beside] === this.#visit && this.#squares[worker] === FLOOR)
          possible.push({ crate, direction, worker });
      }
    }
    return possible;
  }

  /** Returns the distance that a pull adds, plus one if it moves a crate that is on a goal. */
  #gainOf({ crate, direction }: Pull): number {
    const square = this.#crates[crate];
    const before = this.#distances[square];
    return this.#distances[square + this.#steps[direction]] - before + Number(before === 0);
  }

  #moveCrate(crate: number, step: number): void {
    this.#squares[this.#crates[crate]] = FLOOR;
    this.#crates[crate] += step;
    this.#squares[this.#crates[crate]] = CRATE;
  }
}
