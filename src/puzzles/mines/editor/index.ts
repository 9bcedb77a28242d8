// The Mines editor. It has two modes: editing a layout of mines, and editing a view, which is a position whose mines
// are unknown. This file defines the buttons and keys of both modes, and gathers the editor's parts.
import type { EditAction, Editor } from "../../../core/editor/contract.ts";
import { filledRows } from "../../../core/editor/square-board.ts";
import { DIRECTIONS } from "../../../core/util/grid.ts";
import type { MinesLevel } from "../level.ts";
import { height, mineCount, width } from "../settings.ts";
import { board } from "./board.ts";
import {
  countMines,
  draftOf,
  levelOf,
  type MinesDraft,
  parseDraft,
  resized,
  rolled,
  USUAL_DENSITY,
  withMineCount,
} from "./draft.ts";
import { readGridText } from "./grid-text.ts";
import { analyseDraft } from "./quick-analysis.ts";
import { erase, LAYOUT_TOOLS, ROLL_TOOL, type, VIEW_TOOLS } from "./tools.ts";

type MinesAction = EditAction<MinesDraft>;

const cleared = (draft: MinesDraft): MinesDraft =>
  draft.isView ? { ...draft, view: filledRows(draft, "=") } : { ...draft, layout: filledRows(draft, ".") };

const clear: MinesAction = {
  label: "Clear the board",
  keys: ["c"],
  button: { word: "Clear", icon: "clear" },
  run: ({ draft }) => ({ draft: cleared(draft), ui: { cursor: 0 } }),
};

const switchTo = (isView: boolean, word: string, label: string): MinesAction => ({
  label,
  keys: ["m"],
  button: { word, icon: "eye" },
  run: ({ draft }) => ({
    draft: { ...draft, isView },
    ui: { tool: isView ? "1" : undefined, cursor: 0 },
    say: isView ? "Paint a position or enter it under Text, and set how many mines it has in all." : undefined,
  }),
});

const rolls = DIRECTIONS.map(
  ({ name, key, x, y }): MinesAction => ({
    label: `Roll the cursor's ${x === 0 ? "column" : "row"} ${name}`,
    keys: [`Shift+${key}`],
    button: { word: x === 0 ? "Column" : "Row", icon: name },
    run: ({ draft, ui }) => ({
      draft: rolled(draft, ui.cursor, x, y),
      ui: ui.showsCursor ? {} : { tool: ROLL_TOOL },
    }),
  }),
);

const random: MinesAction = {
  label: "A new random layout",
  keys: ["r", "n"],
  button: { word: "Random", icon: "random" },
  run({ draft, seed }) {
    const cells = draft.width * draft.height;
    const wanted = Math.min(cells - 1, countMines(draft) || Math.round(USUAL_DENSITY * cells));
    return { draft: withMineCount(cleared(draft), wanted, seed()) };
  },
};

const LAYOUT_ACTIONS: readonly MinesAction[] = [
  ...[0, 2, 1, 3].map((direction) => rolls[direction]),
  random,
  clear,
  switchTo(true, "View", "Edit a view: a position whose mines are unknown"),
];

const changeMineCount = (word: string, icon: "fewer" | "more", key: string, change: number): MinesAction => ({
  label: `${word} mines in all`,
  keys: [key],
  button: { word, icon },
  run: ({ draft, seed }) => ({ draft: withMineCount(draft, draft.mines + change, seed()) }),
});

const VIEW_ACTIONS: readonly MinesAction[] = [
  changeMineCount("Fewer", "fewer", "<", -1),
  changeMineCount("More", "more", ">", 1),
  clear,
  switchTo(false, "Layout", "Edit the layout of mines"),
];

const SIZE = { width: 9, height: 9 };

export const editor: Editor<MinesLevel, MinesDraft> = {
  instructions: [
    "Click to add or remove a mine, or drag one about. The wheel rolls the column under the pointer up and down. With Ctrl it rolls the row: up is left, and down is right. Beside the board, the wheel zooms. A right click offers to play the layout, discard it, or draw a random one.",
    "Choose a start to learn whether the layout needs a guess from there. Its 3BV is the fewest clicks that clear it without flags.",
    "View switches to a position from elsewhere, whose mines are unknown. Paint it, or type it under Text or with a keyboard at the cursor: 0 to 8, = or H for a hidden cell, and F for a flag. Enter ends a row. Each hidden cell then shows its chance of a mine.",
  ],
  board,
  blank: { ...SIZE, isView: false, layout: filledRows(SIZE, "."), view: filledRows(SIZE, "="), mines: 10 },
  check: parseDraft,
  draftOf,
  levelOf,
  tools: ({ isView }) => (isView ? VIEW_TOOLS : LAYOUT_TOOLS),
  actions: ({ isView }) => (isView ? VIEW_ACTIONS : LAYOUT_ACTIONS),
  erase,
  type,
  text: {
    help: "Type a row on each line. For a position, use 0 to 8, H for a hidden cell and F for a flag. For a layout, use * for a mine and . for a safe cell.",
    example: "001H\n012H\n01FH",
    read: readGridText,
  },
  wheel: (draft, cell, notch, control) =>
    draft.isView ? undefined : control ? rolled(draft, cell, notch, 0) : rolled(draft, cell, 0, notch),
  popup: ({ isView }) => (isView ? undefined : [random]),
  settings: [width, height, mineCount],
  settingsOf: (draft) => ({ width: draft.width, height: draft.height, mines: countMines(draft) }),
  reshape(draft, values, seed) {
    const sized = resized(draft, { width: width.of(values), height: height.of(values) });
    return mineCount.of(values) === countMines(draft) ? sized : withMineCount(sized, mineCount.of(values), seed);
  },
  quickAnalysis: analyseDraft,
  loadVerdict: async () => (await import("./verdict.ts")).computeVerdict,
};
