// The generator's settings for the daily Masterball level of each day of the week.
import type { Values } from "../../core/contract/settings.ts";

/**
 * The scrambles are short enough for a player to work out backwards. A fully random ball would need a learned method,
 * and more time than a daily level should take.
 */
export const week: readonly Values[] = [
  { wedges: 6, rings: 3, grade: "easy" },
  { wedges: 6, rings: 4, grade: "easy" },
  { wedges: 8, rings: 3, grade: "easy" },
  { wedges: 8, rings: 2, grade: "medium" },
  { wedges: 10, rings: 3, grade: "easy" },
  { wedges: 8, rings: 4, grade: "easy" },
  { wedges: 6, rings: 4, grade: "medium" },
];
