import type { Values } from "../../core/settings.ts";

/** Scrambles of a few moves, which can be read backwards. A ball at random takes a method, not a day's sitting. */
export const week: readonly Values[] = [
  { wedges: 6, rings: 3, grade: "easy" },
  { wedges: 6, rings: 4, grade: "easy" },
  { wedges: 8, rings: 3, grade: "easy" },
  { wedges: 8, rings: 2, grade: "medium" },
  { wedges: 10, rings: 3, grade: "easy" },
  { wedges: 8, rings: 4, grade: "easy" },
  { wedges: 6, rings: 4, grade: "medium" },
];
