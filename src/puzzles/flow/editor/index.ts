// Flow's level editor. It gathers the tools, the actions and the checks. The verdict needs the solver, so it is loaded
// on demand.

import { numberSetting } from "../../../core/contract/settings.ts";
import type { EditAction, Editor } from "../../../core/editor/contract.ts";
import { reframe, symmetryActions } from "../../../core/editor/square-board.ts";
import { fill } from "../board/variants.ts";
import { type FlowLevel, MAX_CELLS, pairCells } from "../level.ts";
import { board } from "./board.ts";
import { endsOnly, type FlowDraft, levelOf, parseDraft, remap, withPairs } from "./draft.ts";
import { analyseDraft } from "./quick-analysis.ts";
import { regions } from "./regions.ts";
import { erase, TOOLS } from "./tools.ts";

const width = numberSetting("width", "Width", 5, { least: 1, most: MAX_CELLS });
const height = numberSetting("height", "Height", 5, { least: 1, most: MAX_CELLS });

const ACTIONS: readonly EditAction<FlowDraft>[] = [
  ...symmetryActions(remap),
  {
    label: "Keep only the ends of the paths",
    keys: ["e"],
    button: { word: "Ends only", icon: "trim" },
    run: ({ draft }) => ({ draft: withPairs(draft, draft.pairs.map(endsOnly)) }),
  },
  {
    label: "Clear the board",
    keys: ["c"],
    button: { word: "Clear", icon: "clear" },
    run: ({ draft }) => ({ draft: withPairs({ width: draft.width, height: draft.height, fill: draft.fill }, []) }),
  },
];

export const editor: Editor<FlowLevel, FlowDraft> = {
  instructions: [
    "Draw paths until they fill the board: only their ends go into the level. Or place pairs of dots, and drag them about.",
    "Hole, Wall, Bridge and Warp change the board itself. To take a path through a warp, draw it to one end and click the other. For a Numberlink, turn off the rule that paths fill every cell, beside the size.",
    "A good level has exactly one solution, which shows as faint lines. Where there are more, the cells where two differ are shaded, the links that only the second makes are dashed, and a change is offered that leaves only one.",
  ],
  board,
  blank: { width: 6, height: 6, pairs: [] },
  check: parseDraft,
  draftOf: ({ level }) =>
    withPairs(
      level,
      pairCells(level).map((cells, pair) => (level.labels ? { cells, label: level.labels[pair] } : { cells })),
    ),
  levelOf,
  tools: () => TOOLS,
  actions: () => ACTIONS,
  erase,
  text: {
    help: "Type a row on each line, with the same letter for both dots of a pair and . for an empty cell.",
    example: "A..A\nB..B\nC..C",
  },
  regions,
  settings: [width, height, fill],
  settingsOf: (draft) => ({ width: draft.width, height: draft.height, fill: draft.fill !== false }),
  reshape: (draft, values) =>
    remap({ ...draft, fill: fill.of(values) }, reframe({ width: width.of(values), height: height.of(values) })),
  quickAnalysis: analyseDraft,
  loadVerdict: async () => (await import("./verdict.ts")).verdictOf,
};
