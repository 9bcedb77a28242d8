import type { Budget } from "../../../core/budget.ts";
import type { Routing } from "../board.ts";
import { OPEN, TRUE } from "./clauses.ts";
import type { Search } from "./descent.ts";
import type { Lattice } from "./lattice.ts";
import { BY_THEORY, Learner } from "./learner.ts";
import { PIPES, STUBS, WALL, WAYS } from "./pieces.ts";
import { Strands } from "./strands.ts";

const WORK_TO_RULE_A_SITE = 5;

/**
 * Clause learning with a variable for each site's link to the right, and one for its link down. Clauses give the
 * degrees. A link that would close a loop or join two pairs is ruled out by the theory, whose clause is that strand.
 */
export class LinkLearner extends Learner implements Search {
  readonly #lattice: Lattice;
  readonly #strands: Strands;
  /** By direction, from four times a site to the literal that says it is linked that way. */
  readonly #toLiteral: Int32Array;
  /** By site, two places for the directions of its links, in the order in which they were made. */
  readonly #ways: Uint8Array;
  /** By place on the trail, the length of the strands' trail before it. */
  readonly #marks: Int32Array;
  /** How much of the trail the strands have taken in. */
  #seen = 0;
  #sitesRuled = 0;

  constructor(lattice: Lattice, bytes: number) {
    super(2 * lattice.layout.size, bytes);
    this.#lattice = lattice;
    this.#strands = new Strands(lattice);
    this.#toLiteral = Int32Array.of(-4, 2 - 4 * lattice.layout.stride, 0, 2);
    this.#ways = new Uint8Array(2 * lattice.layout.size);
    this.#marks = new Int32Array(2 * lattice.layout.size);
    const { kinds } = lattice;
    const { steps, size } = lattice.layout;
    for (let site = 0; site < size; site++) {
      for (const way of [2, 3]) {
        if (kinds[site] === WALL || kinds[site + steps[way]] === WALL) this.require([this.#link(site, way) ^ 1]);
      }
    }
  }

  next(budget: Budget): Routing | "exhausted" | "paused" {
    while (this.#sitesRuled < this.#lattice.layout.size) {
      if (!budget.spend(WORK_TO_RULE_A_SITE)) return "paused";
      this.#requireDegree(this.#sitesRuled++);
    }
    const outcome = this.satisfy(budget);
    if (outcome !== "satisfied") return outcome;
    const { values, trail } = this.clauses;
    const exitsAt = (site: number) =>
      WAYS.reduce((exits, way) => (values[this.#link(site, way)] === TRUE ? exits | (1 << way) : exits), 0);
    const routing = this.#lattice.routing(exitsAt);
    this.require([...trail].filter((literal) => (literal & 1) === 0).map((literal) => literal ^ 1));
    return routing;
  }

  /** Stops at the first value that it gives, so that the degrees hold whenever it makes a link. */
  protected propagateTheory(): number[] | undefined {
    const { clauses } = this;
    const strands = this.#strands;
    const { steps } = this.#lattice.layout;
    const { length } = clauses;
    while (this.#seen < length && clauses.length === length) {
      const literal = clauses.trail[this.#seen];
      this.#marks[this.#seen++] = strands.length;
      if (literal & 1) continue;
      const site = literal >> 2;
      const way = 2 + ((literal >> 1) & 1);
      const next = site + steps[way];
      if (strands.mustNotMeet(site, next)) return this.explain(literal >> 1);
      const one = strands.far[site];
      const other = strands.far[next];
      this.#ways[2 * site + (one === site ? 0 : 1)] = way;
      this.#ways[2 * next + (other === next ? 0 : 1)] = way ^ 2;
      strands.link(site, next);
      if (one > 0) this.#guardTip(one);
      if (other > 0) this.#guardTip(other);
    }
    return undefined;
  }

  /** Not all of these links can be: the given one, and those of the strands on its two sides. */
  protected explain(variable: number): number[] {
    const { kinds } = this.#lattice;
    const { steps } = this.#lattice.layout;
    const one = variable >> 1;
    const other = one + steps[2 + (variable & 1)];
    const literals = [2 * variable + 1];
    for (const start of [one, other]) {
      for (let site = start, way = this.#ways[2 * site]; kinds[site] === PIPES; ) {
        literals.push(this.#link(site, way) ^ 1);
        site += steps[way];
        if (site === other) return literals;
        way = this.#ways[2 * site] ^ this.#ways[2 * site + 1] ^ way ^ 2;
      }
    }
    return literals;
  }

  protected retreatTheory(): void {
    if (this.#seen <= this.clauses.length) return;
    this.#seen = this.clauses.length;
    this.#strands.undo(this.#marks[this.#seen]);
  }

  #link(site: number, way: number): number {
    return 4 * site + this.#toLiteral[way];
  }

  /** An end has one link, and any other open site has two. */
  #requireDegree(site: number): void {
    const kind = this.#lattice.kinds[site];
    if (kind === WALL) return;
    const links = WAYS.map((way) => this.#link(site, way));
    const gaps = links.map((link) => link ^ 1);
    if (kind === STUBS) this.require(links);
    for (const way of WAYS) {
      if (kind === STUBS) for (const other of gaps.slice(0, way)) this.require([gaps[way], other]);
      else for (const literals of [links, gaps]) this.require(literals.toSpliced(way, 1));
    }
  }

  #guardTip(tip: number): void {
    for (let way = 0; way < 4; way++) {
      const literal = this.#link(tip, way);
      if (this.clauses.values[literal] !== OPEN) continue;
      if (this.#strands.mustNotMeet(tip, tip + this.#lattice.layout.steps[way]))
        this.clauses.assign(literal ^ 1, BY_THEORY);
    }
  }
}
