// Computes a level's key, by which saves, ticks and best solutions recognise the same board. Keys are stored, so the
// way that they are computed must not change.
import type { Puzzle } from "../core/contract/puzzle.ts";
import { digest } from "../core/util/hash.ts";

/** A cache of the keys. Levels never change, and hashing a large one after every move would be wasteful. */
const levelKeys = new WeakMap<object, string>();

/**
 * Returns a short key that is equal for equal boards, whichever file they came from. If the puzzle keeps a high score
 * for each level, the key is also the id of that level's contest.
 */
export function levelKeyOf(puzzle: Puzzle, level: unknown): string {
  const known = levelKeys.get(Object(level));
  if (known) return known;
  const contest = puzzle.scoring.contestOf(level);
  const key = digest(contest.name === undefined ? contest.key : JSON.stringify(level));
  levelKeys.set(Object(level), key);
  return key;
}
