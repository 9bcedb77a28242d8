// The generator's settings for the daily Hexagons level of each day of the week.
import type { Values } from "../../core/contract/settings.ts";

/** The scrambles are short. The boards are small, so a player who misses the short solution can still finish. */
export const week: readonly Values[] = [
  { sizeX: 3, sizeY: 2, corners: false, grade: "medium" },
  { sizeX: 3, sizeY: 3, corners: false, grade: "easy" },
  { sizeX: 4, sizeY: 2, corners: false, grade: "medium" },
  { sizeX: 3, sizeY: 3, corners: true, grade: "easy" },
  { sizeX: 4, sizeY: 2, corners: true, grade: "medium" },
  { sizeX: 3, sizeY: 3, corners: false, grade: "medium" },
  { sizeX: 4, sizeY: 3, corners: false, grade: "medium" },
];
