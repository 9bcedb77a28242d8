// Solves a board as a SAT problem, with the CDCL solver of search/sat/. Each site has one variable for its link to the
// right and one for its link down. Clauses say that an end has one link, and any other cell has two.
//
// Links must also never close a loop or join two different pairs. That would need too many clauses, so it is the
// solver's theory: mates.ts detects such a link, and the clause that explains it lists the links of the paths involved.
import type { Budget } from "../../../../core/contract/budget.ts";
import { BY_THEORY, CdclSolver } from "../../../../search/sat/cdcl.ts";
import { TRUE, UNASSIGNED } from "../../../../search/sat/clauses.ts";
import type { Routing } from "../../board.ts";
import { Mates } from "../model/mates.ts";
import type { PaddedBoard } from "../model/padded-board.ts";
import { ALL_DIRECTIONS, END_PIECES, PIPE_PIECES, WALL_PIECE } from "../model/pieces.ts";
import type { RoutingSearch } from "../model/routing-search.ts";

const WORK_TO_ENCODE_A_SITE = 5;

/** Lists all solutions of a board. After each solution it adds a clause that rules that solution out. */
export class LinkSatSolver extends CdclSolver implements RoutingSearch {
  readonly #padded: PaddedBoard;
  readonly #mates: Mates;
  /** For each direction, what to add to four times a site to get the literal that says the site is linked that way. */
  readonly #toLiteral: Int32Array;
  /** Two entries for each site: the directions of its links, in the order in which they were made. */
  readonly #linkDirections: Uint8Array;
  /** For each index of the solver's trail, the length of the mates' trail before that literal. */
  readonly #marks: Int32Array;
  /** The number of literals on the solver's trail that have been applied to the mates. */
  #seen = 0;
  #sitesEncoded = 0;

  constructor(padded: PaddedBoard, bytes: number) {
    super(2 * padded.grid.size, bytes);
    this.#padded = padded;
    this.#mates = new Mates(padded);
    this.#toLiteral = Int32Array.of(-4, 2 - 4 * padded.grid.stride, 0, 2);
    this.#linkDirections = new Uint8Array(2 * padded.grid.size);
    this.#marks = new Int32Array(2 * padded.grid.size);
    const { kinds } = padded;
    const { steps, size } = padded.grid;
    for (let site = 0; site < size; site++) {
      for (const direction of [2, 3]) {
        if (kinds[site] === WALL_PIECE || kinds[site + steps[direction]] === WALL_PIECE)
          this.addClause([this.#link(site, direction) ^ 1]);
      }
    }
  }

  next(budget: Budget): Routing | "exhausted" | "paused" {
    while (this.#sitesEncoded < this.#padded.grid.size) {
      if (!budget.spend(WORK_TO_ENCODE_A_SITE)) return "paused";
      this.#addDegreeClauses(this.#sitesEncoded++);
    }
    const outcome = this.solve(budget);
    if (outcome !== "satisfied") return outcome;
    const { values, trail } = this.clauses;
    const exitsAt = (site: number) =>
      ALL_DIRECTIONS.reduce(
        (exits, direction) => (values[this.#link(site, direction)] === TRUE ? exits | (1 << direction) : exits),
        0,
      );
    const routing = this.#padded.routing(exitsAt);
    this.addClause([...trail].filter((literal) => (literal & 1) === 0).map((literal) => literal ^ 1));
    return routing;
  }

  /**
   * Applies new links to the mates. It stops as soon as it assigns a literal, so that unit propagation runs first and
   * no site ever gets too many links.
   */
  protected propagateTheory(): number[] | undefined {
    const { clauses } = this;
    const mates = this.#mates;
    const { steps } = this.#padded.grid;
    const { length } = clauses;
    while (this.#seen < length && clauses.length === length) {
      const literal = clauses.trail[this.#seen];
      this.#marks[this.#seen++] = mates.length;
      if (literal & 1) continue;
      const site = literal >> 2;
      const direction = 2 + ((literal >> 1) & 1);
      const next = site + steps[direction];
      if (mates.mustNotMeet(site, next)) return this.explain(literal >> 1);
      const one = mates.mate[site];
      const other = mates.mate[next];
      this.#linkDirections[2 * site + (one === site ? 0 : 1)] = direction;
      this.#linkDirections[2 * next + (other === next ? 0 : 1)] = direction ^ 2;
      mates.link(site, next);
      if (one > 0) this.#constrainTip(one);
      if (other > 0) this.#constrainTip(other);
    }
    return undefined;
  }

  /** Returns a clause that says that the given link and the links of the segments on its two sides cannot all exist. */
  protected explain(variable: number): number[] {
    const { kinds } = this.#padded;
    const { steps } = this.#padded.grid;
    const one = variable >> 1;
    const other = one + steps[2 + (variable & 1)];
    const literals = [2 * variable + 1];
    for (const start of [one, other]) {
      for (let site = start, direction = this.#linkDirections[2 * site]; kinds[site] === PIPE_PIECES; ) {
        literals.push(this.#link(site, direction) ^ 1);
        site += steps[direction];
        if (site === other) return literals;
        direction = this.#linkDirections[2 * site] ^ this.#linkDirections[2 * site + 1] ^ direction ^ 2;
      }
    }
    return literals;
  }

  protected backtrackTheory(): void {
    if (this.#seen <= this.clauses.length) return;
    this.#seen = this.clauses.length;
    this.#mates.undo(this.#marks[this.#seen]);
  }

  #link(site: number, direction: number): number {
    return 4 * site + this.#toLiteral[direction];
  }

  /** Adds the clauses that give an end exactly one link, and any other open site exactly two. */
  #addDegreeClauses(site: number): void {
    const kind = this.#padded.kinds[site];
    if (kind === WALL_PIECE) return;
    const links = ALL_DIRECTIONS.map((direction) => this.#link(site, direction));
    const gaps = links.map((link) => link ^ 1);
    if (kind === END_PIECES) this.addClause(links);
    for (const direction of ALL_DIRECTIONS) {
      if (kind === END_PIECES) for (const other of gaps.slice(0, direction)) this.addClause([gaps[direction], other]);
      else for (const literals of [links, gaps]) this.addClause(literals.toSpliced(direction, 1));
    }
  }

  /** Rules out the links from a segment's tip that would close a loop or join two different pairs. */
  #constrainTip(tip: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const literal = this.#link(tip, direction);
      if (this.clauses.values[literal] !== UNASSIGNED) continue;
      if (this.#mates.mustNotMeet(tip, tip + this.#padded.grid.steps[direction]))
        this.clauses.assign(literal ^ 1, BY_THEORY);
    }
  }
}
