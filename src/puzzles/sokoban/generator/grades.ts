import { GRADES, type Grade } from "../../../core/menu.ts";
import type { Candidate } from "./judge.ts";

/**
 * The least that earns each grade. Of the first 90 levels of Microban, a fifth fall below the difficulty of easy, and a
 * ninth reach that of hard.
 */
export const THRESHOLDS: Readonly<Record<Grade, Pick<Candidate, "difficulty" | "pushes" | "parkings">>> = {
  easy: { difficulty: 12, pushes: 8, parkings: 1 },
  medium: { difficulty: 26, pushes: 12, parkings: 2 },
  hard: { difficulty: 45, pushes: 20, parkings: 3 },
};

/** Nothing for a level that is trivial, or that has a crate only for show. */
export function gradeOf({ difficulty, pushes, parkings, idleCrates }: Candidate): Grade | undefined {
  const grade = GRADES.findLast((one) => difficulty >= THRESHOLDS[one].difficulty);
  const isEarned = grade && pushes >= THRESHOLDS[grade].pushes && parkings >= THRESHOLDS[grade].parkings;
  return isEarned && idleCrates === 0 ? grade : undefined;
}
