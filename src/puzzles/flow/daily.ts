// The generator's settings for Flow's daily level, one for each day of the week. The levels get harder during the week.
import type { Values } from "../../core/contract/settings.ts";

export const week: readonly Values[] = [
  { width: 6, height: 6, grade: "easy" },
  { width: 7, height: 7, grade: "easy" },
  { width: 7, height: 7, grade: "medium" },
  { width: 8, height: 8, grade: "medium" },
  { width: 9, height: 9, grade: "medium" },
  { width: 9, height: 9, grade: "hard" },
  { width: 10, height: 10, grade: "hard" },
];
