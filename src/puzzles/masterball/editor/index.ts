// The Masterball editor: its tools, actions and settings. It can also be used to enter the position of a real ball.
import type { EditAction, Editor, EditorTool, Stroke } from "../../../core/editor/contract.ts";
import { swapIcon, turnOverIcon } from "../../../core/editor/icons.ts";
import {
  arrangingActions,
  measureSolution,
  readNumbers,
  swapped,
  typeNumber,
} from "../../../core/editor/numbered-pieces.ts";
import { lastOf } from "../../../core/editor/square-board.ts";
import { finalState } from "../../../core/files/format.ts";
import { range } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { formatList } from "../../../core/util/text.ts";
import { type MasterballLevel, shapeOf, solved } from "../level.ts";
import { scramble } from "../menu.ts";
import { rules } from "../rules.ts";
import { COLOUR_NAMES, chosenShape, orient, rings, wedges } from "../settings.ts";
import { startOf } from "../state.ts";
import { board, swatch } from "./board.ts";
import { type BallDraft, BLANK, changed, coloured, levelOf, parseDraft, withPieces } from "./draft.ts";
import { analyseDraft } from "./quick-analysis.ts";

const draftOf = (level: MasterballLevel): BallDraft => withPieces(level, startOf(level).pieces);

const erase = (draft: BallDraft, stroke: Stroke): BallDraft => changed(draft, stroke, () => BLANK);

const turnOver = (draft: BallDraft, stroke: Stroke): BallDraft =>
  changed(draft, stroke, (piece) => (piece === BLANK ? piece : piece ^ 1));

/** Gives a piece the colour with a typed number. 0 makes it blank. */
const withNumber = (draft: BallDraft, number: number, cell: number): BallDraft =>
  number === 0 ? erase(draft, [cell]) : coloured(draft, [cell], number - 1);

const SWAP: EditorTool<BallDraft> = {
  label: "Swap",
  help: "Drag a piece onto another, or click one and then the other.",
  picture: swapIcon,
  picksUp: () => true,
  use: (draft, stroke) => withPieces(draft, swapped(draft.pieces, stroke[0], lastOf(stroke))),
};

const TURN_OVER: EditorTool<BallDraft> = {
  label: "Turn",
  help: "Click a piece to turn it over, which shows or hides its number.",
  picture: turnOverIcon,
  use: turnOver,
};

const paints = (draft: BallDraft): EditorTool<BallDraft>[] =>
  range(draft.wedges).map((colour) => ({
    label: COLOUR_NAMES[colour],
    help: `Click or drag to paint. To type it, use ${colour + 1}.`,
    picture: (look) => swatch(draft, colour, look),
    use: (before, stroke) => coloured(before, stroke, colour),
  }));

const ACTIONS: readonly EditAction<BallDraft>[] = [
  {
    label: "Blank every piece, to enter a real ball",
    keys: ["c"],
    button: { word: "Blank", icon: "clear" },
    run: ({ draft }) => ({
      draft: erase(draft, [...draft.pieces.keys()]),
      ui: { tool: COLOUR_NAMES[0], cursor: 0 },
      say: "Paint the north view as your ball looks from above. Roll its near side up and over for the south view.",
    }),
  },
  ...arrangingActions<BallDraft>(
    (draft) => draftOf(solved(draft)),
    (draft, random) => draftOf(unwrap(scramble(draft, random))),
  ),
];

export const editor: Editor<MasterballLevel, BallDraft> = {
  instructions: [
    "Swap pieces, or paint them, in any of the three pictures. Drag beside the ball to look around it.",
    "To enter a real ball, blank every piece, and paint the polar views. Or type the colours' numbers, under Text or with a keyboard at the cursor. Go ring by ring from the north cap, clockwise from 12 o'clock as seen from the north. In orient mode, turn over each piece whose number should show or not. Then have the solution shown to you, a move at a time.",
    `The colours' numbers are ${formatList(COLOUR_NAMES.map((name, colour) => `${colour + 1}\u00a0${name.toLowerCase()}`))}.`,
  ],
  board,
  blank: draftOf(solved({ wedges: 8, rings: 4, orient: false })),
  check: parseDraft,
  draftOf: (game) => withPieces(game.level, finalState(rules, game).pieces),
  levelOf,
  tools: (draft) => [SWAP, ...paints(draft), ...(draft.orient ? [TURN_OVER] : [])],
  actions: () => ACTIONS,
  erase,
  type: (draft, cell, text) => typeNumber(text, draft.wedges, (number) => withNumber(draft, number, cell)),
  text: {
    help: "Type the colours' numbers ring by ring from the north cap, clockwise from 12 o'clock. The colours are numbered in the order of the palette.",
    example: "1 2 3 4 5 6 7 8\n…",
    read: (draft, text) => ({ draft: readNumbers(text, draft.pieces.length, draft.wedges).reduce(withNumber, draft) }),
  },
  settings: [wedges, rings, orient],
  settingsOf: (draft) => ({ ...shapeOf(draft) }),
  reshape(draft, values) {
    const shape = chosenShape(values);
    return shape.wedges === draft.wedges && shape.rings === draft.rings
      ? { ...draft, ...shape }
      : draftOf(solved(shape));
  },
  quickAnalysis: analyseDraft,
  loadVerdict: async () => measureSolution,
};
