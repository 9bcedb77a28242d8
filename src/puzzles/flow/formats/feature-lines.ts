// The lines below a text grid that give its walls, its warps and its rule:
//
//     walls: 1,0-2,0 3,3-3,4
//     warps: row 2, column 0
//     rule: numberlink
import type { FlowFeatures, TwoCells } from "../board/features.ts";

/** The characters for a cell that is a hole or a bridge. */
export const [HOLE, BRIDGE] = ["#", "+"];

/** The characters with which `show` draws walls between the cells, and warps in each direction outside them. */
export const WALL_CHARACTERS = { upright: "┃", level: "━" };
export const WARP_ARROWS = "◂▴▸▾";

const nameOfWarp = ([[x, y], other]: TwoCells): string => (y === other[1] ? `row ${y}` : `column ${x}`);

/** Returns a line for each of the three that the level has. */
export function writeFeatureLines({ walls, warps, fill }: FlowFeatures): string[] {
  return [
    ...(walls?.length ? [`walls: ${walls.map((wall) => wall.join("-")).join(" ")}`] : []),
    ...(warps?.length ? [`warps: ${warps.map(nameOfWarp).join(", ")}`] : []),
    ...(fill === false ? ["rule: numberlink"] : []),
  ];
}
