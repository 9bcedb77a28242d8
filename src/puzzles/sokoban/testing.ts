// Helpers for Sokoban's tests. They solve small levels by trying every step, so their answers do not depend on the
// solver.
import { copyWarehouse, letterOf, step, type Warehouse } from "./warehouse.ts";

interface SearchNode {
  readonly state: Warehouse;
  readonly moves: string;
}

const keyOf = ({ worker, crates }: Warehouse): string => `${worker} ${crates.join("")}`;

function successors({ state, moves }: SearchNode): SearchNode[] {
  return [0, 1, 2, 3].flatMap((direction) => {
    const draft = copyWarehouse(state);
    return step(draft, direction)
      ? [{ state: draft, moves: moves + letterOf(direction, draft.pushes > state.pushes) }]
      : [];
  });
}

/**
 * Returns a solution whose last position has the least cost, or undefined if there is no solution. The cost must be a
 * whole number that no step lowers.
 */
export function cheapestSolution(start: Warehouse, costOf: (state: Warehouse) => number): string[] | undefined {
  const layers = new Map([[costOf(start), [{ state: start, moves: "" }]]]);
  const known = new Set<string>();
  while (layers.size > 0) {
    const cost = Math.min(...layers.keys());
    for (const node of layers.get(cost) ?? []) {
      if (node.state.emptyGoals === 0 && node.state.pushes > 0) return [...node.moves];
      if (known.size === known.add(keyOf(node.state)).size) continue;
      for (const next of successors(node)) {
        const layer = layers.get(costOf(next.state)) ?? [];
        layer.push(next);
        layers.set(costOf(next.state), layer);
      }
    }
    layers.delete(cost);
  }
  return undefined;
}

export const byPushes = ({ pushes, moves }: Warehouse): number => 10_000 * pushes + moves;

export const byMoves = ({ pushes, moves }: Warehouse): number => 10_000 * moves + pushes;

/** Returns the first solution that a depth-first search finds, which is usually far longer than necessary. */
export function depthFirstSolution(start: Warehouse): string[] | undefined {
  const known = new Set<string>();
  const stack = [{ state: start, moves: "" }];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (node.state.emptyGoals === 0 && node.state.pushes > 0) return [...node.moves];
    if (known.size < known.add(keyOf(node.state)).size) stack.push(...successors(node));
  }
  return undefined;
}
