// Random levels and a brute-force solver, for tests and benchmarks. The brute force is slow and simple, and shares no
// code with the real solver, so that it can check that solver's answers.
import type { Size } from "../../core/util/geometry.ts";
import { range } from "../../core/util/lists.ts";
import type { Random } from "../../core/util/random.ts";
import { type CellPath, neighbours, type Routing } from "./board.ts";
import { type FlowLevel, levelFromCells, pairCells } from "./level.ts";

/** Yields every way to join the pairs and fill the board. */
export function* bruteForceSolutions(level: FlowLevel): Generator<Routing> {
  const pairs = pairCells(level);
  const around = range(level.width * level.height).map((cell) => neighbours(level, cell));
  const pairAt = range(around.length).map((cell) => pairs.findIndex((pair) => pair.includes(cell)));
  const free = new Set(range(around.length).filter((cell) => pairAt[cell] < 0));
  function* extend(done: Routing, path: CellPath): Generator<Routing> {
    const [head, goal, next] = [path[path.length - 1], pairs[done.length][1], pairs[done.length + 1]];
    const isOpen = (cell: number) => free.has(cell) || cell === head || cell === goal || pairAt[cell] > done.length;
    for (const cell of free) if (around[cell].filter(isOpen).length < 2) return;
    for (const cell of around[head]) {
      if (cell === goal && next) yield* extend([...done, [...path, cell]], [next[0]]);
      else if (cell === goal && free.size === 0) yield [...done, [...path, cell]];
      else if (free.delete(cell)) {
        yield* extend(done, [...path, cell]);
        free.add(cell);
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
