import { beside, DIRECTIONS, nameOf } from "../../../core/grid.ts";
import { boardOf, type CellPath, type FlowBoard, neighbours, type Routing, startingAt } from "../board.ts";
import { labelOf } from "../labels.ts";
import type { FlowState } from "../rules.ts";

/** A cell that the player can draw on from, without starting its path afresh. */
export interface PathHead {
  readonly pair: number;
  /** The solution's path from the head to the pair's other end. */
  readonly ahead: CellPath;
}

const NONE: ReadonlySet<number> = new Set();

/** A drawing that a solution keeps, as a player sees it. */
export class PartialSolution {
  readonly state: FlowState;
  readonly heads: readonly PathHead[];
  readonly #board: FlowBoard;
  /** By cell, the pair that has still to be drawn from or to it. */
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
    // Finishing what was begun reads better than jumping about.
    this.heads = heads.sort((one, other) => state.paths[other.pair].length - state.paths[one.pair].length);
  }

  /** Whether no path has passed through a cell or ended in it. */
  isOpen(cell: number): boolean {
    return !this.#board.walls.has(cell);
  }

  /** Where a head can go, or the cell that it has reached through some more. */
  choices({ pair, ahead }: PathHead, passed = NONE): number[] {
    return this.#openAround(ahead[passed.size], passed).filter((next) => (this.#ends.get(next) ?? pair) === pair);
  }

  /** Whether its next cell could be filled in no other way. */
  isNextCellForced({ ahead }: PathHead, passed = NONE): boolean {
    const next = ahead[passed.size + 1];
    return !this.#ends.has(next) && this.#openAround(next, passed).length === 2;
  }

  /** The head's next step, and as many more as are plain to see. */
  strokeFrom(head: PathHead): CellPath {
    const passed = new Set([head.ahead[0]]);
    const isPlain = () => this.choices(head, passed).length === 1 || this.isNextCellForced(head, passed);
    while (passed.size < head.ahead.length - 1 && isPlain()) passed.add(head.ahead[passed.size]);
    return head.ahead.slice(0, passed.size + 1);
  }

  directionBetween(cell: number, next: number): number {
    return DIRECTIONS.findIndex((_, direction) => beside(this.state, cell, direction) === next);
  }

  /** Such as "A must go left from 3,4". */
  describeStep({ pair, ahead: [cell, next] }: PathHead): string {
    return `${labelOf(this.state.level, pair)} must go ${DIRECTIONS[this.directionBetween(cell, next)].name} from ${nameOf(this.state, cell)}`;
  }

  #openAround(cell: number, passed: ReadonlySet<number>): number[] {
    return neighbours(this.state, cell).filter((next) => this.isOpen(next) && !passed.has(next));
  }
}
