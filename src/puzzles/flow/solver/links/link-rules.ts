// The rules for the links of a board, as clauses. Literal 2n says that link n is used, and 2n + 1 that it is not.
// These are the rules of ../model/pieces.ts in a form that holds on any board.
import type { LinkGraph } from "./link-graph.ts";

export interface LinkRules {
  /** False if places may stay empty. */
  readonly mustFill: boolean;
  /** True if U-turns are forbidden. */
  readonly isTaut: boolean;
}

/** The rules of the game. */
export const GAME_LINKS: LinkRules = { mustFill: true, isTaut: false };
/** The rules without U-turns, which miss the solutions that have one. */
export const TAUT_LINKS: LinkRules = { mustFill: true, isTaut: true };
/** The rules for proofs: no U-turns, places may stay empty, and a bend must move into an empty place after its own. */
export const LOOSE_LINKS: LinkRules = { mustFill: false, isTaut: true };

export const used = (link: number): number => 2 * link;
export const unused = (link: number): number => 2 * link + 1;

type AddClause = (literals: number[]) => void;

/** An end has one link. Any other site has two, or none if it may stay empty. */
function addDegreeClauses(links: LinkGraph, site: number, { mustFill }: LinkRules, add: AddClause): void {
  const own = links.linksAt[site];
  const isEnd = links.isEnd[site] === 1;
  if (isEnd || (mustFill && own.length === 0)) add(own.map(used));
  for (let first = 0; first < own.length; first++) {
    if (!isEnd) {
      const others = own.toSpliced(first, 1).map(used);
      add(mustFill ? others : [unused(own[first]), ...others]);
    }
    for (let second = 0; second < first; second++) {
      if (isEnd) add([unused(own[first]), unused(own[second])]);
      else
        for (let third = 0; third < second; third++) add([unused(own[first]), unused(own[second]), unused(own[third])]);
    }
  }
}

/**
 * Forbids U-turns, and adds the corner rule: the site inside a bend, unless it is an end, must use its two other
 * links. If places may stay empty, that holds only where the bend could otherwise move to a place with a higher number.
 * Moving bends in that way cannot go on for ever, so every routing can be changed into one that obeys the rule.
 */
function addCornerClauses(links: LinkGraph, { mustFill }: LinkRules, add: AddClause): void {
  const { places, isEnd } = links;
  for (const { site, arms, inside, closing, onward } of links.corners) {
    const [one, other] = [unused(arms[0]), unused(arms[1])];
    add([one, other, unused(closing[0])]);
    if (isEnd[site] || isEnd[inside] || !(mustFill || places[inside] > places[site])) continue;
    if (onward.length < 2) add([one, other]);
    else for (const link of onward) add([one, other, used(link)]);
  }
}

/** Lists the clauses of the rules. They allow loops and paths between two different pairs, which the mates rule out. */
export function addLinkClauses(links: LinkGraph, rules: LinkRules, add: AddClause): void {
  for (let site = 1; site < links.size; site++) addDegreeClauses(links, site, rules, add);
  if (rules.isTaut) addCornerClauses(links, rules, add);
}
