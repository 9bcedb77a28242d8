// The content of the Learn page for Hexagons: the stages of the human method, and the lessons of its techniques.
import type { TechniqueGuide } from "../../../core/teaching/techniques.ts";
import { type HexagonsLevel, solved } from "../level.ts";
import { STAGES } from "../method/steps.ts";
import type { HexagonsState } from "../moves.ts";
import { CLASSIC_SIZE, positionBefore } from "./examples.ts";
import { picturesAfter } from "./pictures.ts";
import { techniquesWithCorners } from "./with-corners.ts";
import { techniquesWithoutCorners } from "./without-corners.ts";

const RING_TECHNIQUES = ["turn", "carry", "chain", "take-out"];

const solvedGame = (corners: boolean) => ({ level: solved({ corners, ...CLASSIC_SIZE }) });

export const guide: TechniqueGuide<HexagonsLevel, HexagonsState> = {
  introduction: [
    "The method finishes the board from the top down, a few tiles at a time, and leaves finished tiles alone. A tile's home is its cell on the solved board. The lessons call each cell by the number of the tile that belongs there, so cell 5 is the home of tile 5, whichever tile is on it now.",
    "With corners, the tiles are hexagons and there are two spaces. Everything is done by turning rings. A centre is any cell that is not on the edge, and its ring is the six cells round it. Ring 5 means the ring round cell 5.",
    "You finish the rings in the order of their numbers, so a later ring is one with a higher number. Each ring brings home its group: the one, two or three cells that no later ring reaches. Learn the first five techniques, and then follow the first four stages.",
    "Without corners, the tiles are round and there is one space. That puzzle is much easier, and takes only the last three techniques and the last two stages.",
  ],
  pictures: picturesAfter(
    2,
    {
      title: "The cells of a 3x3 board",
      text: "The seven circled cells are the centres.",
      marks: [5, 6, 9, 10, 11, 14, 15].map((cell) => ["tile", cell]),
    },
    {
      title: "Ring 5",
      text: "The outline goes round the ring of the circled centre.",
      marks: [
        ["ring", 5],
        ["tile", 5],
      ],
    },
  ),
  stages: [
    {
      name: STAGES.topRow,
      text: "With corners, start with the top row of centres, from the left. Each ring takes one tile, whose home is above its centre and to the left: carry that tile into the ring, and turn it home. The row's last ring takes the last two tiles of the top row, as a chain. On 3x3, ring 5 takes tile 1, and ring 6 takes 2 and 3.",
      techniques: RING_TECHNIQUES,
      result: positionBefore(STAGES.middleRings, true),
    },
    {
      name: STAGES.middleRings,
      text: "Go on in the same way with each row of centres but the last. From the widest row down, the ring at each end of a row also takes the edge cell beside its centre. On 3x3, ring 9 takes 4 and 8, ring 10 takes 5, and ring 11 takes 6, 7 and 12.",
      techniques: RING_TECHNIQUES,
      result: positionBefore(STAGES.bottomRings, true),
    },
    {
      name: STAGES.bottomRings,
      text: "In the last row of centres, each ring but the last takes the three cells on its left side, as a chain from the top one down. On 3x3, ring 14 takes 9, 13 and 17.",
      techniques: RING_TECHNIQUES,
      result: positionBefore(STAGES.lastRing, true),
    },
    {
      name: STAGES.lastRing,
      text: "Five tiles are left. Put them in the right order with a jump, and turn them home. On 3x3 they are in ring 15, and must read 10, 11, 16, 15, 14 clockwise. If the board ends in a tip, the highest tile waits there until you slide it out with the last move.",
      techniques: ["jump", "turn"],
      result: solvedGame(true),
    },
    {
      name: STAGES.rows,
      text: "Without corners, lead the tiles home in number order until two rows are left. In the widest row and below it, place the row's last tile before the one beside it. On 3x3 the order is 1 to 10, then 12, then 11.",
      techniques: ["lead", "row-end"],
      result: positionBefore(STAGES.lastRows, false),
    },
    {
      name: STAGES.lastRows,
      text: "Fill the last two rows together, in a zigzag from the left. On 3x3 the order is 13, 17, 14, 18, 15, 16.",
      techniques: ["zigzag"],
      result: solvedGame(false),
    },
  ],
  techniques: [...techniquesWithCorners, ...techniquesWithoutCorners],
};
