import type { Puzzle } from "../../core/puzzle.ts";
import { alarms } from "../../core/settings.ts";
import { analyse } from "./analysis.ts";
import { exercise } from "./exercise.ts";
import { slc } from "./formats/slc.ts";
import { sok, xsb } from "./formats/sok.ts";
import { input, type SokobanHand } from "./input.ts";
import type { SokobanLevel } from "./level.ts";
import { menu } from "./menu.ts";
import { firstSteps, hundredRooms, sample } from "./packs.ts";
import { scoring } from "./records.ts";
import { rules } from "./rules.ts";
import { view } from "./view.ts";
import type { Warehouse } from "./warehouse.ts";

export type { SokobanLevel, Warehouse };

export const sokoban: Puzzle<SokobanLevel, Warehouse, Warehouse, SokobanHand> = {
  id: "sokoban",
  instructions: [
    "Push every crate onto a goal. The worker pushes one crate at a time, and never pulls.",
    "Step with the arrow keys or a swipe, or click a square to walk there. Drag a crate to any square that it can be pushed to, or click it and then the square.",
    "W marks every square that the worker can reach, and the crates that he can walk up to, until the next key. X shows that too, and crosses the squares from which no crate can reach a goal. Paste a board to play it, or LURD moves to make them.",
  ],
  rules,
  formats: [sok, xsb, slc],
  exercise,
  view,
  input,
  preferences: [alarms],
  menu,
  scoring,
  skills: {
    solver: async () => (await import("./polished.ts")).polishedSolver,
    hinter: async () => (await import("./hinter.ts")).hinter,
    generator: async () => (await import("./generator/index.ts")).generator,
    analyst: async () => (await import("./lookout.ts")).analyst,
    lookout: async () => (await import("./lookout.ts")).lookout,
    reviewer: async () => (await import("./reviewer.ts")).reviewer,
    optimiser: async () => (await import("./optimiser/index.ts")).optimiser,
  },
  editor: async () => (await import("./editor/index.ts")).editor,
  packs: [firstSteps, hundredRooms],
  sample,
  analyse,
};
