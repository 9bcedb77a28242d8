import type { Values } from "../../core/settings.ts";

/** None is graded hard: that takes logarithms, whose last digit may differ between browsers. Each fits a phone. */
export const week: readonly Values[] = [
  { width: 8, height: 8, mines: 9, grade: "easy" },
  { width: 9, height: 9, mines: 12, grade: "easy" },
  { width: 9, height: 9, mines: 14, grade: "medium" },
  { width: 10, height: 10, mines: 18, grade: "medium" },
  { width: 10, height: 11, mines: 21, grade: "medium" },
  { width: 11, height: 12, mines: 27, grade: "medium" },
  { width: 12, height: 12, mines: 31, grade: "medium" },
].map((values) => ({ ...values, noGuess: true }));
