// Solves any board as a SAT problem, with the CDCL solver of search/sat/. Each link is a variable, and link-rules.ts
// gives the clauses.
//
// Links must also never close a loop or join two different pairs. That would need too many clauses, so it is the
// solver's theory: mates.ts detects such a link, and the clause that explains it lists the links of the paths involved.
import type { Budget } from "../../../../core/contract/budget.ts";
import { range } from "../../../../core/util/lists.ts";
import { BY_THEORY, CdclSolver } from "../../../../search/sat/cdcl.ts";
import { TRUE, UNASSIGNED } from "../../../../search/sat/clauses.ts";
import type { FlowBoard, Routing } from "../../board.ts";
import { Mates } from "../model/mates.ts";
import type { RoutingSearch } from "../model/routing-search.ts";
import { type LinkGraph, linkGraphOf, otherSite, routingOf } from "./link-graph.ts";
import { addLinkClauses, type LinkRules, unused, used } from "./link-rules.ts";

const WORK_TO_ENCODE_A_SITE = 5;

/** Lists all routings that obey the rules. After each one it adds a clause that rules that routing out. */
export class LinkSatSolver extends CdclSolver implements RoutingSearch {
  readonly #links: LinkGraph;
  readonly #rules: LinkRules;
  readonly #mates: Mates;
  /** Two entries for each site: its used links, in the order in which they were made. */
  readonly #usedLinks: Int32Array;
  /** For each index of the solver's trail, the length of the mates' trail before that literal. */
  readonly #marks: Int32Array;
  /** The number of literals on the solver's trail that have been applied to the mates. */
  #seen = 0;
  #isEncoded = false;

  constructor(board: FlowBoard, rules: LinkRules, bytes: number) {
    const links = linkGraphOf(board);
    super(links.linkCount, bytes);
    this.#links = links;
    this.#rules = rules;
    this.#mates = new Mates(links.siteNumbers, links.ends);
    this.#usedLinks = new Int32Array(2 * links.size);
    this.#marks = new Int32Array(links.linkCount);
  }

  next(budget: Budget): Routing | "exhausted" | "paused" {
    const links = this.#links;
    if (!this.#isEncoded) this.#encode(budget);
    this.#isEncoded = true;
    const outcome = this.solve(budget);
    if (outcome !== "satisfied") return outcome;
    const isUsed = (link: number) => this.clauses.values[used(link)] === TRUE;
    const routing = routingOf(links, isUsed);
    this.addClause(range(links.linkCount).filter(isUsed).map(unused));
    return routing;
  }

  #encode(budget: Budget): void {
    budget.spend(WORK_TO_ENCODE_A_SITE * this.#links.size);
    addLinkClauses(this.#links, this.#rules, (literals) => this.addClause(literals));
  }

  /**
   * Applies new links to the mates. It stops as soon as it assigns a literal, so that unit propagation runs first and
   * no site ever gets too many links.
   */
  protected propagateTheory(): number[] | undefined {
    const { clauses } = this;
    const mates = this.#mates;
    const { linkSites } = this.#links;
    const { length } = clauses;
    while (this.#seen < length && clauses.length === length) {
      const literal = clauses.trail[this.#seen];
      this.#marks[this.#seen++] = mates.length;
      if (literal & 1) continue;
      const site = linkSites[literal];
      const next = linkSites[literal + 1];
      if (mates.mustNotMeet(site, next)) return this.explain(literal >> 1);
      const one = mates.mate[site];
      const other = mates.mate[next];
      this.#usedLinks[2 * site + (one === site ? 0 : 1)] = literal >> 1;
      this.#usedLinks[2 * next + (other === next ? 0 : 1)] = literal >> 1;
      mates.link(site, next);
      if (one > 0) this.#constrainTip(one);
      if (other > 0) this.#constrainTip(other);
    }
    return undefined;
  }

  /** Returns a clause that says that the given link and the links of the segments on its two sides cannot all exist. */
  protected explain(link: number): number[] {
    const links = this.#links;
    const other = links.linkSites[2 * link + 1];
    const literals = [unused(link)];
    for (let side = 0; side < 2; side++) {
      let site = links.linkSites[2 * link + side];
      for (let onward = this.#usedLinks[2 * site]; !links.isEnd[site]; ) {
        literals.push(unused(onward));
        site = otherSite(links, onward, site);
        if (site === other) return literals;
        onward ^= this.#usedLinks[2 * site] ^ this.#usedLinks[2 * site + 1];
      }
    }
    return literals;
  }

  protected backtrackTheory(): void {
    if (this.#seen <= this.clauses.length) return;
    this.#seen = this.clauses.length;
    this.#mates.undo(this.#marks[this.#seen]);
  }

  /** Rules out the links from a segment's tip that would close a loop or join two different pairs. */
  #constrainTip(tip: number): void {
    const links = this.#links;
    const own = links.linksAt[tip];
    for (let index = 0; index < own.length; index++) {
      const link = own[index];
      if (this.clauses.values[used(link)] === UNASSIGNED && this.#mates.mustNotMeet(tip, otherSite(links, link, tip)))
        this.clauses.assign(unused(link), BY_THEORY);
    }
  }
}
