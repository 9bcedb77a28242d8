// Decides whether a generated Sokoban level is easy, medium or hard, or not good enough for any grade.
import { GRADES, type Grade } from "../../../core/contract/menu.ts";
import type { CandidateLevel } from "./room-evaluator.ts";

/**
 * The minimum values for each grade. Of the first 90 levels of Microban, a fifth are below the difficulty of easy, and
 * a ninth reach that of hard.
 */
export const GRADE_THRESHOLDS: Readonly<Record<Grade, Pick<CandidateLevel, "difficulty" | "pushes" | "parkings">>> = {
  easy: { difficulty: 12, pushes: 8, parkings: 1 },
  medium: { difficulty: 26, pushes: 12, parkings: 2 },
  hard: { difficulty: 45, pushes: 20, parkings: 3 },
};

/** Returns a level's grade, or undefined if the level is trivial or has a crate that its solution never moves. */
export function gradeOf({ difficulty, pushes, parkings, idleCrates }: CandidateLevel): Grade | undefined {
  const grade = GRADES.findLast((one) => difficulty >= GRADE_THRESHOLDS[one].difficulty);
  const isEarned = grade && pushes >= GRADE_THRESHOLDS[grade].pushes && parkings >= GRADE_THRESHOLDS[grade].parkings;
  return isEarned && idleCrates === 0 ? grade : undefined;
}
