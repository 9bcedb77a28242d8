import type { Puzzle } from "../core/contract/puzzle.ts";
import { digest } from "../core/util/hash.ts";

/** Levels never change, and hashing a large one after every move would be wasteful. */
const levelKeys = new WeakMap<object, string>();

/**
 * A short key that is equal for equal boards, whichever file they came from. Where a puzzle keeps a high score for each
 * level, this is the id of that level's contest.
 */
export function levelKeyOf(puzzle: Puzzle, level: unknown): string {
  const known = levelKeys.get(Object(level));
  if (known) return known;
  const contest = puzzle.scoring.contestOf(level);
  const key = digest(contest.name === undefined ? contest.key : JSON.stringify(level));
  levelKeys.set(Object(level), key);
  return key;
}
