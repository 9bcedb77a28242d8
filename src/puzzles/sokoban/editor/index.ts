// Sokoban's level editor. This file lists its instructions, actions and settings, and brings together the board, the
// tools and the checks from the other files in this folder.

import { numberSetting } from "../../../core/contract/settings.ts";
import type { EditAction, Editor } from "../../../core/editor/contract.ts";
import { reframe, symmetryActions } from "../../../core/editor/square-board.ts";
import { finalState } from "../../../core/files/format.ts";
import { DIRECTIONS } from "../../../core/util/grid.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { LARGEST_SIDE, type SokobanLevel } from "../level.ts";
import { rules } from "../rules.ts";
import { rowsOfWarehouse } from "../warehouse.ts";
import { board } from "./board.ts";
import {
  boundsOf,
  draftOfRows,
  draftOfText,
  parseDraft,
  remapDraft,
  type SokobanDraft,
  SQUARE_NAMES,
  trimDraft,
} from "./draft.ts";
import { levelOf } from "./enclosure.ts";
import { analyseDraft } from "./quick-analysis.ts";
import { regions } from "./regions.ts";
import { erase, paint, TOOLS } from "./tools.ts";

const width = numberSetting("width", "Width", 9, { least: 1, most: LARGEST_SIDE });
const height = numberSetting("height", "Height", 8, { least: 1, most: LARGEST_SIDE });

const shifts = DIRECTIONS.map(
  ({ name, key, x, y }): EditAction<SokobanDraft> => ({
    label: `Shift everything ${name}`,
    keys: [`Shift+${key}`],
    run({ draft }) {
      const shifted = remapDraft(draft, reframe(draft, { x: -x, y: -y }));
      const [before, after] = [draft, shifted].map(boundsOf);
      const isWhole = before?.width === after?.width && before?.height === after?.height;
      return isWhole ? { draft: shifted } : throwInputError("there is no room on that side: grow the board first");
    },
  }),
);

const ACTIONS: readonly EditAction<SokobanDraft>[] = [
  ...symmetryActions<SokobanDraft>(remapDraft),
  {
    label: "Grow by a square on every side",
    keys: ["g"],
    button: { word: "Grow", icon: "grow" },
    run: ({ draft }) => ({
      draft: remapDraft(draft, reframe({ width: draft.width + 2, height: draft.height + 2 }, { x: -1, y: -1 })),
    }),
  },
  {
    label: "Trim the empty edges",
    keys: ["i"],
    button: { word: "Trim", icon: "trim" },
    run: ({ draft }) => ({ draft: trimDraft(draft) }),
  },
  {
    label: "Clear the board",
    keys: ["c"],
    button: { word: "Clear", icon: "clear" },
    run: ({ draft }) => ({ draft: remapDraft({ rows: [] }, reframe(draft)), ui: { cursor: 0 } }),
  },
  ...shifts,
];

export const editor: Editor<SokobanLevel, SokobanDraft> = {
  instructions: [
    "Wall a room in, and place the worker and as many crates as goals. A crate or the worker may stand on a goal. You can also type squares, under Text or with a keyboard at the cursor: # . $ * @ + and a space or _ for floor. Enter ends a row.",
    "A cross marks a dead square, from which no crate can reach a goal. Hatching marks floor that the worker cannot reach, and ! a gap in the walls.",
  ],
  board,
  blank: draftOfRows(["#########", ...new Array<string>(6).fill("#       #"), "#########"]),
  check: parseDraft,
  draftOf: (game) => draftOfRows(rowsOfWarehouse(finalState(rules, game))),
  levelOf,
  tools: () => TOOLS,
  actions: () => ACTIONS,
  erase,
  type(draft, cell, text) {
    const mark = text === "_" ? " " : text;
    return Object.hasOwn(SQUARE_NAMES, mark) ? { draft: paint(draft, [cell], () => mark) } : undefined;
  },
  text: {
    help: "Type # for a wall, . for a goal, $ for a crate, * for a crate on a goal, @ for the worker, + for him on a goal, and a space or _ for floor.",
    example: "#####\n#@$.#\n#####",
    read: (_, text) => ({ draft: draftOfText(text) }),
  },
  regions,
  settings: [width, height],
  settingsOf: (draft) => ({ width: draft.width, height: draft.height }),
  reshape: (draft, values) => remapDraft(draft, reframe({ width: width.of(values), height: height.of(values) })),
  quickAnalysis: analyseDraft,
  loadVerdict: async () => (await import("./verdict.ts")).computeVerdict,
};
