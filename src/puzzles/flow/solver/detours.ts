// Under the Numberlink rule, finds a second solution that differs from a known one by a single short cut or detour.
import type { CellPath, FlowBoard, Routing } from "../board.ts";

/**
 * Looks for another way between two places of the path, which uses only free places. It is a breadth-first search from
 * each place in turn. A region that one place has searched without success touches no later place of the path, so no
 * place is searched twice.
 */
function withAnotherWay(
  { graph }: FlowBoard,
  path: CellPath,
  isFree: (place: number) => boolean,
): CellPath | undefined {
  const indexes = new Map(path.map((place, index) => [place, index]));
  const previous = new Map<number, number>();
  for (const [index, start] of path.entries()) {
    const reached = [start];
    for (const place of reached) {
      for (const next of graph.neighbours(place)) {
        const rejoined = indexes.get(next) ?? -1;
        if (rejoined > (place === start ? index + 1 : index)) {
          const detour: number[] = [];
          for (let back = place; back !== start; back = previous.get(back) as number) detour.push(back);
          return [...path.slice(0, index + 1), ...detour.reverse(), ...path.slice(rejoined)];
        }
        if (!isFree(next) || previous.has(next)) continue;
        previous.set(next, place);
        reached.push(next);
      }
    }
  }
  return undefined;
}

/** Returns the routing with one path changed, if any path can take a short cut or a detour through empty places. */
export function findDetour(board: FlowBoard, routing: Routing): Routing | undefined {
  const taken = new Set([...board.blocked, ...routing.flat()]);
  for (const [pair, path] of routing.entries()) {
    const other = withAnotherWay(board, path, (place) => !taken.has(place));
    if (other) return routing.with(pair, other);
  }
  return undefined;
}
