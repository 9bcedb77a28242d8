// Finds a small change that gives a level exactly one solution. It starts from one solution and changes its paths,
// whose ends are the new level. First it tries shifts, in which one path takes over the end cell of another. If no
// shift is enough, it cuts paths in two, which adds pairs, and at the end it undoes the cuts that are not needed.
import type { Budget } from "../../../core/contract/budget.ts";
import { range } from "../../../core/util/lists.ts";
import type { FlowLayout } from "../board/features.ts";
import { graphOf } from "../board/graph.ts";
import { boardForPaths, type CellPath, differingCells, type Routing } from "../board.ts";
import { findSolutions } from "../solver/portfolio.ts";

/** The work allowed for one candidate. A candidate that is not proved unique within it is skipped. */
const WORK_TO_PROVE = 60_000;
/** The work allowed for all shifts. A shift is the smallest change, but it is seldom enough on a large board. */
const WORK_TO_SHIFT = 500_000;
/** How many cuts are tried in one step. If none makes the level unique, the first is made and the search goes on. */
const CUTS_TRIED = 12;

/** Returns the places where two solutions differ. Under the Numberlink rule, some may be used by only one of them. */
export const ambiguousPlaces = (one: Routing, other: Routing): number[] => [
  ...new Set([...differingCells(one, other), ...differingCells(other, one)]),
];

/** Tells whether a path may end on a place. It may not end on a bridge. */
const mayEndOn = (layout: FlowLayout, place: number): boolean => !graphOf(layout).laneOf(place);

/**
 * Returns the cells where another solution differs from these paths. It returns none if the paths are proved to be the
 * only solution, and all cells if the search could not decide.
 */
function findAmbiguousCells(layout: FlowLayout, paths: Routing, budget: Budget): number[] {
  const { solutions, isExhaustive } = findSolutions(boardForPaths(layout, paths), 2, budget.part(WORK_TO_PROVE));
  if (isExhaustive && solutions.length === 1) return [];
  return solutions.map((second) => ambiguousPlaces(paths, second)).find(({ length }) => length > 0) ?? paths.flat();
}

const bothWays = (path: CellPath): CellPath[] => [path, path.toReversed()];

/** Yields the routings in which one path has taken the end cell of another. The number of pairs stays the same. */
function* shifts(layout: FlowLayout, paths: Routing, ambiguousCells: readonly number[]): Generator<Routing> {
  const isAmbiguous = paths.map((path) => path.some((cell) => ambiguousCells.includes(cell)));
  for (const [taker, giver] of paths.flatMap((_, one) => paths.map((_, other) => [one, other]))) {
    if (taker === giver || paths[giver].length <= 3 || !(isAmbiguous[taker] || isAmbiguous[giver])) continue;
    for (const growing of bothWays(paths[taker])) {
      for (const [end, ...rest] of bothWays(paths[giver])) {
        if (graphOf(layout).neighbours(growing[0]).includes(end) && mayEndOn(layout, rest[0]))
          yield paths.with(taker, [end, ...growing]).with(giver, rest);
      }
    }
  }
}

/**
 * Returns routings in which a path is cut in two beside an ambiguous cell. Cuts that leave no short path come first.
 */
function cuts(layout: FlowLayout, paths: Routing, ambiguousCells: readonly number[]): Routing[] {
  const ambiguous = new Set(ambiguousCells);
  const places = paths.flatMap((path, pair) =>
    range(path.length - 1)
      .filter((at) => at >= 2 && (ambiguous.has(path[at - 1]) || ambiguous.has(path[at])))
      .filter((at) => mayEndOn(layout, path[at - 1]) && mayEndOn(layout, path[at]))
      .map((at) => ({ pair, at, shorter: Math.min(at, path.length - at) })),
  );
  return places
    .sort((one, other) => other.shorter - one.shorter)
    .slice(0, CUTS_TRIED)
    .map(({ pair, at }) => [...paths.with(pair, paths[pair].slice(0, at)), paths[pair].slice(at)]);
}

/** Joins paths whose ends touch, wherever later cuts have made an earlier cut unnecessary. */
function rejoined(layout: FlowLayout, paths: Routing, fewest: number, budget: Budget): Routing {
  for (let added = paths.length - 1; added >= fewest && !budget.isSpent; added--) {
    const [end] = paths[added];
    const pair = paths.findIndex(
      (path, other) =>
        other !== added &&
        graphOf(layout)
          .neighbours(end)
          .includes(path[path.length - 1]),
    );
    if (pair < 0) continue;
    const joined = paths.with(pair, [...paths[pair], ...paths[added]]).toSpliced(added, 1);
    if (findAmbiguousCells(layout, joined, budget).length === 0) return rejoined(layout, joined, fewest, budget);
  }
  return paths;
}

/**
 * Returns paths similar to the solution, whose ends are proved to have no other solution. Returns undefined if none
 * were found within the budget.
 */
export function makeUnique(layout: FlowLayout, solution: Routing, budget: Budget): Routing | undefined {
  const isUnique = (paths: Routing) => !budget.isSpent && findAmbiguousCells(layout, paths, budget).length === 0;
  let paths = solution;
  let ambiguousCells = findAmbiguousCells(layout, paths, budget);
  const lastShift = budget.work + WORK_TO_SHIFT;
  for (const shifted of shifts(layout, paths, ambiguousCells))
    if (budget.work < lastShift && isUnique(shifted)) return shifted;
  while (ambiguousCells.length > 0) {
    const near = cuts(layout, paths, ambiguousCells);
    const choices = near.length > 0 ? near : cuts(layout, paths, paths.flat());
    if (choices.length === 0 || budget.isSpent) return undefined;
    paths = choices.find(isUnique) ?? choices[0];
    ambiguousCells = findAmbiguousCells(layout, paths, budget);
  }
  return rejoined(layout, paths, solution.length, budget);
}
