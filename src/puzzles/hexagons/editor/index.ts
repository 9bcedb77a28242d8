// The Hexagons editor: its tools, actions and settings. It can also be used to enter the position of a real puzzle.
import type { EditAction, Editor, EditorTool, Stroke } from "../../../core/editor/contract.ts";
import { eraserIcon, swapIcon } from "../../../core/editor/icons.ts";
import {
  arrangingActions,
  measureSolution,
  readNumbers,
  swapped,
  typeNumber,
} from "../../../core/editor/numbered-pieces.ts";
import { lastOf } from "../../../core/editor/square-board.ts";
import { finalState } from "../../../core/files/format.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { type HexagonsLevel, shapeOf, solved, tileCount } from "../level.ts";
import { scramble } from "../menu.ts";
import { rules } from "../rules.ts";
import { chosenShape, corners, sizeX, sizeY } from "../settings.ts";
import { board, tileIcon } from "./board.ts";
import { type HexagonsDraft, levelOf, missingTiles, parseDraft, placeTile, withTiles } from "./draft.ts";
import { analyseDraft } from "./quick-analysis.ts";

const PLACE = "Place";

const draftOf = (level: HexagonsLevel): HexagonsDraft => withTiles(level, level.tiles);

const erase = (draft: HexagonsDraft, stroke: Stroke): HexagonsDraft =>
  withTiles(
    draft,
    draft.tiles.map((tile, cell) => (stroke.includes(cell) ? 0 : tile)),
  );

function tools(draft: HexagonsDraft): EditorTool<HexagonsDraft>[] {
  const [next] = missingTiles(draft);
  return [
    {
      label: "Swap",
      help: "Drag a tile onto another or into a space, or click one and then the other.",
      picture: swapIcon,
      picksUp: () => true,
      use: ({ tiles }, stroke) => withTiles(draft, swapped(tiles, stroke[0], lastOf(stroke))),
    },
    {
      label: PLACE,
      help: "Click where tile 1 lies on your puzzle, then tile 2, and so on.",
      picture: (look) => tileIcon(String(next ?? 1), look),
      use: (_, stroke) =>
        placeTile(draft, lastOf(stroke), next ?? throwInputError("every tile is placed: lift some, or empty the tray")),
    },
    { label: "Lift", help: "Click or drag to take tiles off the board.", picture: eraserIcon, use: erase },
  ];
}

const ACTIONS: readonly EditAction<HexagonsDraft>[] = [
  {
    label: "Empty the tray, to enter a real puzzle",
    keys: ["c"],
    button: { word: "Empty", icon: "clear" },
    run: ({ draft }) => ({
      draft: erase(draft, [...draft.tiles.keys()]),
      ui: { tool: PLACE, cursor: 0 },
      say: "Click where tile 1 lies, then 2, and so on. Or type the rows under Text.",
    }),
  },
  ...arrangingActions<HexagonsDraft>(
    (draft) => draftOf(solved(draft)),
    (draft, random) => draftOf(unwrap(scramble(draft, random))),
  ),
];

export const editor: Editor<HexagonsLevel, HexagonsDraft> = {
  instructions: [
    "Swap tiles by dragging, or by clicking one and then the other.",
    "To enter a real puzzle, empty the tray and click where each tile lies, from 1 up. Or type the numbers row by row, under Text or with a keyboard at the cursor, with a space after each and 0 for an empty cell. Then have the solution shown to you, a move at a time.",
  ],
  board,
  blank: draftOf(solved({ corners: true, sizeX: 3, sizeY: 3 })),
  check: parseDraft,
  draftOf: (game) => withTiles(game.level, finalState(rules, game).tiles),
  levelOf,
  tools,
  actions: () => ACTIONS,
  erase,
  type: (draft, cell, text) => typeNumber(text, tileCount(draft), (tile) => placeTile(draft, cell, tile)),
  text: {
    help: "Type the tiles' numbers row by row, with a space after each and 0 for an empty cell.",
    example: "1 2 3\n4 5 6 7\n…",
    read: (draft, text) => ({
      draft: readNumbers(text, draft.tiles.length, tileCount(draft)).reduce(
        (filled, tile, cell) => placeTile(filled, cell, tile),
        erase(draft, [...draft.tiles.keys()]),
      ),
    }),
  },
  settings: [sizeX, sizeY, corners],
  settingsOf: (draft) => ({ ...shapeOf(draft) }),
  reshape: (_, values) => draftOf(solved(chosenShape(values))),
  quickAnalysis: analyseDraft,
  loadVerdict: async () => measureSolution,
};
