// The generator's settings for the daily Mines board, one entry for each day of the week.
import type { Values } from "../../core/contract/settings.ts";

/**
 * Every board fits a phone's screen. No board has the grade "hard", because that grade is computed with logarithms.
 * Their last digit may differ between browsers, and players could then get different boards.
 */
export const week: readonly Values[] = [
  { width: 8, height: 8, mines: 9, grade: "easy" },
  { width: 9, height: 9, mines: 12, grade: "easy" },
  { width: 9, height: 9, mines: 14, grade: "medium" },
  { width: 10, height: 10, mines: 18, grade: "medium" },
  { width: 10, height: 11, mines: 21, grade: "medium" },
  { width: 11, height: 12, mines: 27, grade: "medium" },
  { width: 12, height: 12, mines: 31, grade: "medium" },
].map((values) => ({ ...values, noGuess: true }));
