import type { Pack } from "../../core/puzzle.ts";
import type { GameData } from "../../core/record.ts";
import { readSpec } from "./formats/spec.ts";
import type { FlowLevel } from "./level.ts";

/** Each has exactly one solution. */
const FIRST_STEPS = [
  "5,420,332,462,381,147",
  "5,397,587,174,241",
  "6,590,1078,753,1018,103,1157",
  "6,452,41,21,606,319",
  "7x5,110,358,442,1091,89",
  "7,514,463,421,349,2267,2126,2070",
  "7,1503,2072,18,383,163,2112",
  "6x8,1801,934,346,1996,184,1257",
  "8,1446,2396,925,3455,1193,1322,3489,3544",
  "8,460,2742,2978,3793,1417,1273,1331",
];

export const firstSteps: Pack<FlowLevel> = {
  id: "first-steps",
  load: () => ({ title: "First steps", games: FIRST_STEPS.map((spec) => ({ level: readSpec(spec) })) }),
};

export const sample = (): GameData<FlowLevel> => ({
  level: readSpec("5,420,332,462,381,147"),
  moves: ["0,4 1,4 1,3", "2,1 3,1 3,2", "1,1 1,2 0,2 0,3", "0,1 0,0 1,0 2,0 3,0 4,0 4,1 4,2 4,3"],
});
