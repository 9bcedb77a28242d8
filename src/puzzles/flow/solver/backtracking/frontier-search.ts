import type { Budget } from "../../../../core/budget.ts";
import { best } from "../../../../core/lists.ts";
import type { FlowBoard, Routing } from "../../board.ts";
import { CLOSED, Mates } from "../model/mates.ts";
import { PaddedBoard } from "../model/padded-board.ts";
import { TRANSPOSED, UPSIDE_DOWN } from "../model/padded-grid.ts";
import { DOWN, FIRST_END_PIECE, type PieceRules, RIGHT } from "../model/pieces.ts";
import { PiecePropagator } from "../model/propagator.ts";
import { RoutingDfs } from "./dfs.ts";
import { FrontierSet } from "./frontier-set.ts";

const WORK_PER_FRONTIER_SITE = 0.02;

/** How much longer than the short side a row may be. */
const SPARE_WIDTH = 2;

/**
 * Rows run along the short side, and start where the ends are, so that mistakes show early. That the upper end of a
 * pair counts three times is a fit to the cost of proofs at 15x15, which this choice about halves.
 */
function chooseOrientation(board: FlowBoard): PaddedBoard {
  const candidates = [0, UPSIDE_DOWN, TRANSPOSED, TRANSPOSED | UPSIDE_DOWN].map(
    (orientation) => new PaddedBoard(board, orientation),
  );
  const lateness = (padded: PaddedBoard) =>
    padded.ends.reduce((sum, sites) => {
      const [one = 0, other = 0] = sites.map((site) => padded.grid.rowOf(site) - (padded.grid.height - 1) / 2);
      return sum + 3 * Math.min(one, other) + Math.max(one, other);
    }, 0);
  const narrow = candidates.filter(({ grid }) => grid.width <= grid.height + SPARE_WIDTH);
  return best(narrow, (padded) => -lateness(padded));
}

/**
 * A descent row by row that never searches on from the same frontier twice. What lies ahead depends only on the
 * frontier: the pieces left to the next row's worth of sites, and where the settled sites connect each of them to.
 */
export class FrontierSearch extends RoutingDfs {
  /** The links of the sites before `#passed` alone. */
  readonly #passedMates: Mates;
  /** By place, the length of that trail before the site was passed. */
  readonly #marks: Int32Array;
  #passed = 0;
  /** Every frontier in it has been searched in vain, or is being searched now. */
  readonly #seen: FrontierSet;

  constructor(board: FlowBoard, pieceRules: PieceRules, bytes: number) {
    const padded = chooseOrientation(board);
    super(new PiecePropagator(padded, pieceRules), padded.grid.byRows);
    this.#passedMates = new Mates(padded);
    this.#marks = new Int32Array(this.order.length);
    const { stride } = padded.grid;
    const isSmall = (board.ends.length + stride + 2) << FIRST_END_PIECE < 2 ** 16;
    this.#seen = new FrontierSet(new (isSmall ? Uint16Array : Uint32Array)(stride + 2), bytes);
    this.workPerChoice = WORK_PER_FRONTIER_SITE * stride;
  }

  override next(budget: Budget): Routing | "exhausted" | "paused" {
    const found = super.next(budget);
    // Some of the frontiers led to it, and may do so again from another start.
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

  /** A site's place in the key tells its kind, so stubs can share the bits of the other pieces. */
  #writeFrontierKey(first: number): void {
    const { key } = this.#seen;
    const { pieces } = this.propagator;
    const { mate } = this.#passedMates;
    const length = key.length - 1;
    for (let index = 0; index < length; index++) {
      const set = pieces[first + index];
      const otherTip = mate[first + index];
      const connection = otherTip === CLOSED ? 0 : otherTip > 0 ? otherTip - first + 1 : length - otherTip;
      key[index] = (connection << FIRST_END_PIECE) | ((set | (set >> FIRST_END_PIECE)) & 0b111_1111);
    }
    key[length] = first;
  }
}
