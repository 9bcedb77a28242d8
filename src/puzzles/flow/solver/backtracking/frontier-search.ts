// Frontier search: a depth-first search, row by row, that remembers the states from which it has already searched.
//
// The frontier is the next row's worth of sites. What can happen further on depends only on the pieces that those sites
// can still hold, and on how the decided sites connect them. So the search never continues from the same frontier
// twice. A narrow board has few frontiers, which makes this search good at proving that there are no more solutions.
import type { Budget } from "../../../../core/contract/budget.ts";
import { maxBy } from "../../../../core/util/lists.ts";
import type { GridBoard, Routing } from "../../board.ts";
import { Mates, NO_MATE } from "../model/mates.ts";
import { PaddedBoard } from "../model/padded-board.ts";
import { TRANSPOSED, UPSIDE_DOWN } from "../model/padded-grid.ts";
import { DOWN, FIRST_END_PIECE, type PieceRules, RIGHT } from "../model/pieces.ts";
import { PiecePropagator } from "../model/propagator.ts";
import { RoutingDfs } from "./dfs.ts";
import { FrontierSet } from "./frontier-set.ts";

const WORK_PER_FRONTIER_SITE = 0.02;

/** A row may be this many cells longer than the board's short side. */
const SPARE_WIDTH = 2;

/**
 * Turns the board so that rows run along its short side and the search starts where most ends are, which shows
 * contradictions early. The upper end of a pair counts three times. That weight was fitted to the cost of proofs at
 * 15x15, which this choice about halves.
 */
function chooseOrientation(board: GridBoard): PaddedBoard {
  const candidates = [0, UPSIDE_DOWN, TRANSPOSED, TRANSPOSED | UPSIDE_DOWN].map(
    (orientation) => new PaddedBoard(board, orientation),
  );
  const lateness = (padded: PaddedBoard) =>
    padded.ends.reduce((sum, sites) => {
      const [one = 0, other = 0] = sites.map((site) => padded.grid.rowOf(site) - (padded.grid.height - 1) / 2);
      return sum + 3 * Math.min(one, other) + Math.max(one, other);
    }, 0);
  const narrow = candidates.filter(({ grid }) => grid.width <= grid.height + SPARE_WIDTH);
  return maxBy(narrow, (padded) => -lateness(padded));
}

/** Lists all routings that obey the rules. `bytes` limits the table of frontiers. */
export class FrontierSearch extends RoutingDfs {
  /** The mates (see `../model/mates.ts`) that follow from the links of the first `#passed` sites alone. */
  readonly #passedMates: Mates;
  /** For each index in `order`, the length of the trail of `#passedMates` before that site was passed. */
  readonly #marks: Int32Array;
  #passed = 0;
  /** The frontiers that have been searched without success, or are being searched now. */
  readonly #seen: FrontierSet;

  constructor(board: GridBoard, pieceRules: PieceRules, bytes: number) {
    const padded = chooseOrientation(board);
    super(new PiecePropagator(padded, pieceRules), padded.grid.byRows);
    this.#passedMates = new Mates(padded.grid.siteNumbers, padded.ends);
    this.#marks = new Int32Array(this.order.length);
    const { stride } = padded.grid;
    const isSmall = (board.ends.length + stride + 2) << FIRST_END_PIECE < 2 ** 16;
    this.#seen = new FrontierSet(new (isSmall ? Uint16Array : Uint32Array)(stride + 2), bytes);
    this.workPerChoice = WORK_PER_FRONTIER_SITE * stride;
  }

  override next(budget: Budget): Routing | "exhausted" | "paused" {
    const found = super.next(budget);
    // Some of the stored frontiers led to this routing. They may lead to another one when they are reached in another
    // way.
    if (typeof found !== "string") this.#seen.clear();
    return found;
  }

  protected override shouldExpand(place: number): boolean {
    while (this.#passed < place) this.#passSite();
    this.#writeFrontierKey(this.order[place]);
    return this.#seen.add();
  }

  protected override onBacktrack(place: number): void {
    if (place >= this.#passed) return;
    this.#passedMates.undo(this.#marks[place]);
    this.#passed = place;
  }

  #passSite(): void {
    const site = this.order[this.#passed];
    const exits = this.propagator.exitsAt(site);
    this.#marks[this.#passed++] = this.#passedMates.length;
    if (exits & RIGHT) this.#passedMates.link(site, site + 1);
    if (exits & DOWN) this.#passedMates.link(site, site + this.propagator.padded.grid.stride);
  }

  /**
   * Writes the frontier that starts at this site into the set's key. A site's position tells whether it is an end, so
   * end pieces can share their bits with the other pieces.
   */
  #writeFrontierKey(first: number): void {
    const { key } = this.#seen;
    const { pieces } = this.propagator;
    const { mate } = this.#passedMates;
    const length = key.length - 1;
    for (let index = 0; index < length; index++) {
      const set = pieces[first + index];
      const otherTip = mate[first + index];
      const connection = otherTip === NO_MATE ? 0 : otherTip > 0 ? otherTip - first + 1 : length - otherTip;
      key[index] = (connection << FIRST_END_PIECE) | ((set | (set >> FIRST_END_PIECE)) & 0b111_1111);
    }
    key[length] = first;
  }
}
