// The bipartite matching deadlock test for a player's position. It is slower than `matching.ts`, but it names the
// crates at fault. When no augmenting path exists, the crates that the search visited can reach fewer goals than there
// are crates among them (Hall's theorem).
import type { Budget } from "../../../core/contract/budget.ts";
import type { Floor } from "../solver/board/floor.ts";
import { HaulSearch, PUSH } from "../solver/board/hauls.ts";

/**
 * Returns a set of crates that can reach too few goals, or undefined if none is found within the budget. The `frozen`
 * crates must be on goals, and count as walls.
 */
export function findUnmatchableCrates(floor: Floor, frozen: readonly number[], budget: Budget): number[] | undefined {
  const blocked = floor.emptyBoard();
  for (const crate of frozen) blocked[crate] = 1;
  const haulSearch = new HaulSearch(floor);
  const goalsOf = new Map<number, Uint16Array>();
  const holders = new Map<number, number>();
  for (const newCrate of floor.crates.filter((crate) => !blocked[crate])) {
    haulSearch.searchFromAny([newCrate], PUSH, blocked, true);
    goalsOf.set(
      newCrate,
      floor.goals.filter((goal) => goal === newCrate || haulSearch.reaches(goal)),
    );
    if (!budget.spend(haulSearch.work + floor.goals.length / 16)) return undefined;
    if (2 * goalsOf.size * floor.goals.length > budget.bytes) return undefined;
    // Maps each visited crate to the crate that wants its goal, and to that goal.
    const asked = new Map<number, [number, number] | undefined>([[newCrate, undefined]]);
    let taking: [number, number] | undefined;
    for (const [crate] of asked) {
      const goals = goalsOf.get(crate) ?? new Uint16Array();
      if (!budget.spend(goals.length / 16)) return undefined;
      const free = goals.find((goal) => !holders.has(goal));
      if (free !== undefined) {
        taking = [crate, free];
        break;
      }
      for (const goal of goals) {
        const holder = holders.get(goal) ?? crate;
        if (!asked.has(holder)) asked.set(holder, [crate, goal]);
      }
    }
    if (!taking) return [...asked.keys()];
    for (; taking; taking = asked.get(taking[0])) holders.set(taking[1], taking[0]);
  }
  return undefined;
}
