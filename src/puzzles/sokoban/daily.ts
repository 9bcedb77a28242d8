import type { Values } from "../../core/settings.ts";

/** The generator's work grows with the floor and the crates, and a phone has to do it. */
export const week: readonly Values[] = [
  { width: 7, height: 7, crates: 2, grade: "easy" },
  { width: 8, height: 7, crates: 2, grade: "easy" },
  { width: 7, height: 7, crates: 3, grade: "easy" },
  { width: 7, height: 7, crates: 3, grade: "medium" },
  { width: 8, height: 7, crates: 3, grade: "medium" },
  { width: 7, height: 8, crates: 3, grade: "medium" },
  { width: 8, height: 8, crates: 3, grade: "hard" },
];
