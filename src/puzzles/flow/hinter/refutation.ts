// Shows that a way cannot be right. It assumes the way, adds the links that are then forced, and reports what goes
// wrong: a dead end, a U-turn, cells or a pair that are cut off, or a fork from which every way fails in turn.
import type { Budget } from "../../../core/contract/budget.ts";
import { maxBy, sumBy } from "../../../core/util/lists.ts";
import { findBlockages } from "../blockages.ts";
import type { CellPath } from "../board.ts";
import { type DeadEndCell, type DeducedLink, type Deduction, withCauses } from "./deduction.ts";

export type RefutationFailure =
  | ({ readonly kind: "dead-end" } & DeadEndCell)
  | { readonly kind: "u-turn"; readonly uTurn: CellPath }
  | { readonly kind: "cut-off-pair"; readonly pair: number }
  | { readonly kind: "cut-off-cells"; readonly places: readonly number[] }
  | { readonly kind: "fork"; readonly place: number; readonly branches: readonly Refutation[] };

export interface Refutation {
  /** The places of the way that was assumed. */
  readonly way: CellPath;
  readonly failure: RefutationFailure;
  /** The forced links that the failure depends on. The way's own links are not among them. */
  readonly links: readonly DeducedLink[];
  /** The number of links that a player must follow, including those beyond a fork. */
  readonly length: number;
}

/** A failure with the links that it depends on directly. */
interface Finding {
  readonly failure: RefutationFailure;
  readonly causes: readonly DeducedLink[];
}

/** Looks for a pair or for cells that the paths cut off, when each path is extended by its deduced links. */
function findCutOff(deduction: Deduction, budget: Budget): Finding | undefined {
  const { board } = deduction;
  const { graph } = board;
  budget.spend(graph.size / 4);
  const runs = board.ends.map((ends) => ends.map((end) => deduction.runFrom(end)));
  const ends = runs.map((both) =>
    both.map(({ places }) => places[places.length - 1]).filter((tip) => deduction.isTip(tip)),
  );
  const tips = new Set(ends.flat());
  const taken = new Set([...board.blocked, ...runs.flat().flatMap(({ places }) => places)]);
  const blocked = new Set([...taken].filter((place) => !tips.has(place)));
  const { stranded, cutOff } = findBlockages({ ...board, ends, blocked });

  /** Returns a place, the empty places that can be reached from it, and the links of the paths that enclose them. */
  function enclosure(start: number) {
    const region = new Set([start]);
    for (const place of region) for (const next of graph.neighbours(place)) if (!taken.has(next)) region.add(next);
    const border = new Set([...region].flatMap((place) => [place, ...graph.neighbours(place)]));
    const causes = runs
      .flat()
      .flatMap(({ links, places }) => links.slice(0, places.findLastIndex((place) => border.has(place)) + 1));
    return { region, causes };
  }

  if (stranded.length > 0) {
    const [pair] = stranded;
    const { causes } = maxBy(ends[pair].map(enclosure), (one) => -one.causes.length);
    return { failure: { kind: "cut-off-pair", pair }, causes };
  }
  if (cutOff.length === 0) return undefined;
  const { region, causes } = enclosure(cutOff[0]);
  return { failure: { kind: "cut-off-cells", places: cutOff.filter((place) => region.has(place)) }, causes };
}

/** If the deduced links cut something off, finds by binary search how few of those after the first `kept` do so. */
function findEarliestCutOff(deduction: Deduction, kept: number, budget: Budget): Finding | undefined {
  let finding = findCutOff(deduction, budget);
  const links = [...deduction.links];
  for (let [good, bad] = [kept, links.length]; finding && bad - good > 1; ) {
    const middle = (good + bad) >> 1;
    deduction.undo(good);
    for (const link of links.slice(good, middle)) deduction.add(link);
    const earlier = findCutOff(deduction, budget);
    if (earlier) [finding, bad] = [earlier, middle];
    else good = middle;
  }
  return finding;
}

/** Looks for a tip that the assumption has led to, and from which every way fails. */
function findFork(deduction: Deduction, forks: number, budget: Budget): Finding | undefined {
  const known = new Set(deduction.links);
  const reached = deduction.links.flatMap(({ from, to, isHypothetical }) => (isHypothetical ? [to, from] : []));
  const near = reached.flatMap((place) => deduction.board.graph.neighbours(place));
  for (const place of new Set([...reached, ...near].filter((one) => deduction.isTip(one)))) {
    const branches = refuteAll(deduction, place, deduction.waysFrom(place), forks - 1, budget);
    if (!branches) continue;
    const earlier = branches.flatMap(({ links }) => links.filter((link) => known.has(link)));
    return { failure: { kind: "fork", place, branches }, causes: [...deduction.closedSides(place).causes, ...earlier] };
  }
  return undefined;
}

/**
 * Tries to refute a way, which starts at a tip. `forks` says how many forks deep it may look. The deduction is left as
 * it was.
 */
export function refute(deduction: Deduction, way: CellPath, forks: number, budget: Budget): Refutation | undefined {
  const start = deduction.links.length;
  const assumed = new Set<DeducedLink>();

  function refutationBy({ failure, causes }: Finding): Refutation {
    const links = withCauses(causes).filter((link) => !assumed.has(link));
    const beyond = failure.kind === "fork" ? sumBy(failure.branches, ({ length }) => length + 1) : 0;
    return { way, failure, links, length: links.length + beyond };
  }

  function findAll(): (Finding | undefined)[] {
    for (const [index, next] of way.slice(1).entries()) {
      const uTurn = deduction.uTurnBy(way[index], next);
      if (uTurn) return [{ failure: { kind: "u-turn", uTurn }, causes: deduction.linksAlong(uTurn) }];
      assumed.add(deduction.assume(way[index], next));
    }
    const cutOff = start === 0 ? findCutOff(deduction, budget) : undefined;
    if (cutOff?.failure.kind === "cut-off-pair") return [cutOff];
    const deadEnd = deduction.propagate(start, budget);
    if (deadEnd || cutOff)
      return [deadEnd && { failure: { kind: "dead-end", ...deadEnd }, causes: deadEnd.causes }, cutOff];
    const later = findEarliestCutOff(deduction, start + assumed.size, budget);
    return [later ?? (forks > 0 ? findFork(deduction, forks, budget) : undefined)];
  }

  const found = findAll().flatMap((finding) => (finding ? refutationBy(finding) : []));
  deduction.undo(start);
  return found.length > 0 ? maxBy(found, ({ length }) => -length) : undefined;
}

/** Refutes the step from a tip to each of these places. Returns undefined unless it refutes them all. */
export function refuteAll(
  deduction: Deduction,
  tip: number,
  places: readonly number[],
  forks: number,
  budget: Budget,
): Refutation[] | undefined {
  const refutations: Refutation[] = [];
  for (const next of places) {
    const refutation = !budget.isSpent && refute(deduction, [tip, next], forks, budget);
    if (!refutation) return undefined;
    refutations.push(refutation);
  }
  return refutations;
}
