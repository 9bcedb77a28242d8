import type { Values } from "../../core/settings.ts";

/** Short scrambles, on boards small enough to be put in order by hand if the short way is missed. */
export const week: readonly Values[] = [
  { sizeX: 3, sizeY: 2, corners: false, grade: "medium" },
  { sizeX: 3, sizeY: 3, corners: false, grade: "easy" },
  { sizeX: 4, sizeY: 2, corners: false, grade: "medium" },
  { sizeX: 3, sizeY: 3, corners: true, grade: "easy" },
  { sizeX: 4, sizeY: 2, corners: true, grade: "medium" },
  { sizeX: 3, sizeY: 3, corners: false, grade: "medium" },
  { sizeX: 4, sizeY: 3, corners: false, grade: "medium" },
];
