// The generator's settings for Sokoban's daily level, for each day of the week.
import type { Values } from "../../core/contract/settings.ts";

/**
 * The levels are small, because the generator's work grows with the floor and the crates, and it has to run on a phone.
 */
export const week: readonly Values[] = [
  { width: 7, height: 7, crates: 2, grade: "easy" },
  { width: 8, height: 7, crates: 2, grade: "easy" },
  { width: 7, height: 7, crates: 3, grade: "easy" },
  { width: 7, height: 7, crates: 3, grade: "medium" },
  { width: 8, height: 7, crates: 3, grade: "medium" },
  { width: 7, height: 8, crates: 3, grade: "medium" },
  { width: 8, height: 8, crates: 3, grade: "hard" },
];
