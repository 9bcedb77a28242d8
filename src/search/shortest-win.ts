// Finds a shortest win from a position that is nearly solved, by breadth-first search through the puzzle's rules.
// Lessons use it to choose the move to show. It is slow, so it suits only very small boards.
import type { Rules } from "../core/contract/rules.ts";

/** Returns the shortest winning sequence of the given moves, or `undefined` if there is none of up to `most` moves. */
export function findShortestWin<State>(
  rules: Rules<unknown, State>,
  start: State,
  moves: readonly string[],
  most = Number.POSITIVE_INFINITY,
): string[] | undefined {
  const keyOf = (state: State) => JSON.stringify(rules.board(rules.observe(state)));
  const reached = new Map([[keyOf(start), { state: start, way: [] as string[] }]]);
  for (const { state, way } of reached.values()) {
    if (rules.status(state) === "won") return way;
    for (const move of way.length < most ? moves : []) {
      const played = rules.play(state, [move]);
      if (!played.ok) continue;
      const key = keyOf(played.value);
      if (!reached.has(key)) reached.set(key, { state: played.value, way: [...way, move] });
    }
  }
  return undefined;
}
