// The packs of levels that come with Flow: ten first levels, and the 300 generated levels of levels.ts in packs of 30.
import type { Pack } from "../../../core/contract/puzzle.ts";
import type { GameData } from "../../../core/game/record.ts";
import { formatList } from "../../../core/util/text.ts";
import { readSpec } from "../formats/spec.ts";
import type { FlowLevel } from "../level.ts";
import { LEVELS } from "./levels.ts";

/** Each of these levels has exactly one solution. */
const FIRST_STEPS = [
  "5,516,332,462,381,555",
  "5,565,587,606,409",
  "6,590,1253,1208,1018,1118,1157",
  "6,732,181,756,1096,1124",
  "7x5,178,358,782,1091,667",
  "7,1186,1087,1429,349,2267,2126,2070",
  "7,1647,2072,882,1967,787,2112",
  "6x8,1801,1075,487,1996,1923,1257",
  "8,2454,2396,1870,4085,2642,2708,3489,3544",
  "8,775,3498,2978,3793,1417,3667,3284",
];

const packOf = (id: string, title: string, specs: () => readonly string[]): Pack<FlowLevel> => ({
  id,
  load: () => ({ title, games: specs().map((spec) => ({ level: readSpec(spec) })) }),
});

export const PACK_LENGTH = 30;

/** The packs into which levels.ts is divided, in order. Each has a title and the side lengths of its square boards. */
export const GENERATED_PACKS: readonly (readonly [title: string, ...sides: number[]])[] = [
  ["Trickle", 5, 6],
  ["Rill", 7],
  ["Brook", 8],
  ["Creek", 9],
  ["Stream", 10],
  ["River", 11],
  ["Rapids", 12],
  ["Torrent", 13],
  ["Delta", 14],
  ["Flood", 15],
];

export const packs: readonly Pack<FlowLevel>[] = [
  packOf("first-steps", "First steps", () => FIRST_STEPS),
  ...GENERATED_PACKS.map(([title, ...sides], index) =>
    packOf(title.toLowerCase(), `${title}, ${formatList(sides.map((side) => `${side}x${side}`))}`, () =>
      LEVELS.split("\n").slice(PACK_LENGTH * index, PACK_LENGTH * (index + 1)),
    ),
  ),
];

/** The partly solved game that the gallery shows. */
export const sample = (): GameData<FlowLevel> => ({
  level: readSpec("5,516,332,462,381,555"),
  moves: ["0,4 1,4 1,3", "2,1 3,1 3,2", "1,1 1,2 0,2 0,3", "0,1 0,0 1,0 2,0 3,0 4,0 4,1 4,2 4,3"],
});
