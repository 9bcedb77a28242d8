// A drawing that is part of a known solution. It answers the simple questions that a player would ask of the board:
// where each path can go on, and whether its next cell is forced.
import { DIRECTIONS } from "../../../core/util/grid.ts";
import { boardOf, type CellPath, type FlowBoard, type Routing, startingAt } from "../board.ts";
import type { FlowState } from "../rules.ts";

/** The loose end of a path, or an endpoint without a path. The player can draw on from it without losing anything. */
export interface PathHead {
  readonly pair: number;
  /** The solution's path from the head to the pair's other end. */
  readonly ahead: CellPath;
}

const NONE: ReadonlySet<number> = new Set();

export class PartialSolution {
  readonly state: FlowState;
  readonly heads: readonly PathHead[];
  readonly #board: FlowBoard;
  /** For each end that is not yet joined, its pair. */
  readonly #ends: Map<number, number>;

  constructor(state: FlowState, solution: Routing) {
    this.state = state;
    this.#board = boardOf(state.level, state.paths);
    this.#ends = new Map(this.#board.ends.flatMap((cells, pair) => cells.map((cell) => [cell, pair])));
    const heads = this.#board.ends.flatMap((cells, pair) => {
      const [drawn, whole] = [state.paths[pair], solution[pair]];
      if (cells.length === 0) return [];
      if (drawn.length > 0) return { pair, ahead: startingAt(whole, drawn[0]).slice(drawn.length - 1) };
      return [whole, whole.toReversed()].map((ahead) => ({ pair, ahead }));
    });
    // The longest paths come first, because hints that finish a path are easier to follow than hints that jump about.
    this.heads = heads.sort((one, other) => state.paths[other.pair].length - state.paths[one.pair].length);
  }

  /** Returns the cells to which a head can step. With `passed`, the head has first moved on through those cells. */
  choices({ pair, ahead }: PathHead, passed = NONE): number[] {
    return this.openAround(ahead[passed.size], passed).filter((next) => (this.#ends.get(next) ?? pair) === pair);
  }

  /** Tells whether the head's next cell has only two open sides, so that it can be filled in no other way. */
  isNextCellForced({ ahead }: PathHead, passed = NONE): boolean {
    const next = ahead[passed.size + 1];
    return this.#board.mustFill && !this.#ends.has(next) && this.openAround(next, passed).length === 2;
  }

  /** Returns a stroke with the head's next step, and all further steps that are obviously forced. */
  strokeFrom(head: PathHead): CellPath {
    const passed = new Set([head.ahead[0]]);
    const isPlain = () => this.choices(head, passed).length === 1 || this.isNextCellForced(head, passed);
    while (passed.size < head.ahead.length - 1 && isPlain()) passed.add(head.ahead[passed.size]);
    return head.ahead.slice(0, passed.size + 1);
  }

  /** Returns the direction of a step as a word, such as "left". */
  directionName(cell: number, next: number): string {
    return DIRECTIONS[this.state.graph.directionBetween(cell, next)].name;
  }

  /** Returns the neighbours of a cell to which a link can still be made. */
  openAround(cell: number, passed = NONE): number[] {
    return this.state.graph.neighbours(cell).filter((next) => !this.#board.blocked.has(next) && !passed.has(next));
  }
}
