// Random levels and a brute-force solver, for tests and benchmarks. The brute force is slow and simple, and shares
// only the board's graph with the real solver, so that it can check that solver's answers.
import type { Size } from "../../core/util/geometry.ts";
import { range } from "../../core/util/lists.ts";
import type { Random } from "../../core/util/random.ts";
import { type Coordinates, FEATURE_FIELDS, type FlowLayout, SHORTEST_WARP, type TwoCells } from "./board/features.ts";
import { graphOf } from "./board/graph.ts";
import { type CellPath, neighbours, type Routing } from "./board.ts";
import { checkLevel, coordinatesOf, type FlowLevel, levelFromCells, pairCells } from "./level.ts";

/** Yields every way to join the pairs and, unless the level has the Numberlink rule, fill the board. */
export function* bruteForceSolutions(level: FlowLevel): Generator<Routing> {
  const [pairs, graph, mustFill] = [pairCells(level), graphOf(level), level.fill !== false];
  const around = range(graph.size).map((place) => graph.neighbours(place));
  const pairAt = range(graph.size).map((place) => pairs.findIndex((pair) => pair.includes(place)));
  const free = new Set(graph.places.filter((place) => pairAt[place] < 0));
  function* extend(done: Routing, path: CellPath): Generator<Routing> {
    const [head, goal, next] = [path[path.length - 1], pairs[done.length][1], pairs[done.length + 1]];
    const isOpen = (place: number) =>
      free.has(place) || place === head || place === goal || pairAt[place] > done.length;
    if (mustFill) for (const place of free) if (around[place].filter(isOpen).length < 2) return;
    for (const place of around[head]) {
      if (place === goal && next) yield* extend([...done, [...path, place]], [next[0]]);
      else if (place === goal && (free.size === 0 || !mustFill)) yield [...done, [...path, place]];
      else if (free.delete(place)) {
        yield* extend(done, [...path, place]);
        free.add(place);
      }
    }
  }
  yield* extend([], [pairs[0][0]]);
}

/** Returns 0 or 1 for that many solutions, and 2 for more. */
export function countSolutions(level: FlowLevel): number {
  const [first, second] = bruteForceSolutions(level);
  return second ? 2 : first ? 1 : 0;
}

/**
 * Makes a solvable level whose paths run beside themselves. Backbite moves shuffle a path through all cells of the
 * board, which is then cut into one piece for each pair.
 */
export function plantedLevel(size: Size, pairs: number, random: Random): FlowLevel {
  const { width, height } = size;
  const tour = Int16Array.from(range(width * height), (cell) =>
    Math.floor(cell / width) % 2 === 0 ? cell : cell + width - 1 - 2 * (cell % width),
  );
  for (let bites = 30 * tour.length; bites > 0; bites--) {
    if (random.below(8) === 0) tour.reverse();
    tour.subarray(tour.indexOf(random.pick(neighbours(size, tour[tour.length - 1]))) + 1).reverse();
  }
  const lengths = range(pairs).map(() => 2);
  for (let spare = tour.length - 2 * pairs; spare > 0; spare--) lengths[random.below(pairs)]++;
  let used = 0;
  return levelFromCells(
    size,
    lengths.map((length) => {
      used += length;
      return [tour[used - length], tour[used - 1]];
    }),
  );
}

/**
 * Makes a level of up to 30 cells. It is a planted level, a planted level with two ends exchanged, or one with its ends
 * in random cells.
 */
export function smallLevel(random: Random): FlowLevel {
  const side = 1 + random.below(5);
  const [width, height] = random.shuffled([side === 1 ? 1 + random.below(5) : side, 3 + random.below(4)]);
  const cells = width * height;
  const count = Math.min(cells >> 1, Math.ceil(cells / 12) + random.below(4));
  const kind = random.below(4);
  const ends =
    kind === 0 ? random.shuffled(range(cells)) : pairCells(plantedLevel({ width, height }, count, random)).flat();
  if (kind === 1 && count > 1) [ends[1], ends[ends.length - 2]] = [ends[ends.length - 2], ends[1]];
  return levelFromCells(
    { width, height },
    range(count).map((pair) => ends.slice(2 * pair, 2 * pair + 2)),
  );
}

/** Makes a layout of up to 20 cells with one or more features, which may be anywhere, even where they make no sense. */
function smallLayout(random: Random): FlowLayout {
  const [width, height] = random.shuffled([2 + random.below(3), 3 + random.below(3)]);
  const features = random.shuffled(FEATURE_FIELDS).slice(0, 1 + random.below(3));
  const some = <Item>(field: (typeof features)[number], items: readonly Item[], most: number) =>
    features.includes(field) ? random.shuffled(items).slice(0, 1 + random.below(most)) : [];
  const all = range(width * height).map((cell) => coordinatesOf({ width, height }, cell));
  const holes = some("holes", all, 2);
  const cells = all.filter((cell) => !holes.includes(cell));
  const pairsApart = (across: number, down: number) =>
    cells.flatMap((one) =>
      cells.filter(([x, y]) => x === one[0] + across && y === one[1] + down).map((other): TwoCells => [one, other]),
    );
  const isInside = ([x, y]: Coordinates) => x > 0 && y > 0 && x < width - 1 && y < height - 1;
  const rows = width < SHORTEST_WARP ? [] : pairsApart(width - 1, 0);
  const columns = height < SHORTEST_WARP ? [] : pairsApart(0, height - 1);
  return {
    width,
    height,
    holes,
    walls: some("walls", [...pairsApart(1, 0), ...pairsApart(0, 1)], 3),
    bridges: some("bridges", random.below(4) > 0 ? cells.filter(isInside) : cells, 2),
    warps: some("warps", [...rows, ...columns], 6),
    fill: !features.includes("fill"),
  };
}

/**
 * Makes a small level with features. Its pairs are the ends of random paths, which often fill the board. Some levels
 * then have two ends exchanged.
 */
export function smallLevelWithFeatures(random: Random): FlowLevel {
  const layout = smallLayout(random);
  const graph = graphOf(layout);
  let paths = graph.places.map((place) => [place]);
  for (let tries = (2 + random.below(8)) * graph.size; tries > 0; tries--) {
    const path = random.pick(paths).reverse();
    const ahead = graph.neighbours(path[path.length - 1]);
    const other = random.shuffled(paths).find((one) => one !== path && ahead.includes(one[0]));
    if (!other || (path.length > 3 && other.length > 3 && random.below(8) > 0)) continue;
    path.push(...other);
    paths = paths.filter((one) => one !== other);
  }
  const ends = paths
    .map((path) => [path[0], path[path.length - 1]])
    .filter(([first, last]) => first !== last && !graph.laneOf(first) && !graph.laneOf(last));
  if (ends.length === 0) return smallLevelWithFeatures(random);
  if (ends.length > 1 && random.below(3) === 0) [ends[0][1], ends[1][0]] = [ends[1][0], ends[0][1]];
  return checkLevel({ ...layout, pairs: levelFromCells(layout, ends).pairs });
}
