// Brute-force helpers for the tests of solvers. They use only a puzzle's rules, so their results do not depend on the
// code under test.
import type { Rules } from "../core/contract/rules.ts";

/** Returns each reachable position with its distance from the nearest goal. Every move must have an inverse. */
export function distancesFrom<State>(
  rules: Rules<unknown, State>,
  goals: readonly State[],
  moves: readonly string[],
  keyOf: (state: State) => string,
): { state: State; distance: number }[] {
  const found = new Map(goals.map((state) => [keyOf(state), { state, distance: 0 }]));
  for (const { state, distance } of found.values()) {
    for (const move of moves) {
      const next = rules.play(state, [move]);
      if (next.ok && !found.has(keyOf(next.value)))
        found.set(keyOf(next.value), { state: next.value, distance: distance + 1 });
    }
  }
  return [...found.values()];
}

/** Returns the number of moves after which the position is first solved, or `undefined` if it never is. */
export function movesToWin<State>(
  rules: Rules<unknown, State>,
  start: State,
  moves: readonly string[],
): number | undefined {
  let state = start;
  for (const [index, move] of moves.entries()) {
    const played = rules.play(state, [move]);
    if (!played.ok) return undefined;
    state = played.value;
    if (rules.status(state) === "won") return index + 1;
  }
  return undefined;
}
