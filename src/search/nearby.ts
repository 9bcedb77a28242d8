import type { Rules } from "../core/rules.ts";

/**
 * The fewest of these moves that win, if `most` are enough. It searches through the rules themselves, which suits only
 * boards as small as a lesson's.
 */
export function nearbyWin<State>(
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
