// Describes Hexagons to bots and AI agents: the rules, the board's format, the move notation and the move limit.
import { boardText, type Exercise, movesMatching } from "../../core/contract/exercise.ts";
import { xhexagons } from "./formats/xhexagons.ts";
import type { HexagonsLevel } from "./level.ts";
import type { HexagonsState } from "./moves.ts";
import { rules } from "./rules.ts";

export const exercise: Exercise<HexagonsLevel, HexagonsState, never> = {
  briefing: {
    rules:
      "Slide the tiles until they read 1, 2, 3… in reading order, with the spaces last. Without corners there is one space, and any tile beside it can slide in. With corners there are two spaces side by side, and only a tile that touches both can slide, into either.",
    board:
      "The cells are hexagons in centred rows: the top and bottom rows have sizeX cells, and each is one longer up to the middle, row sizeY. `tiles` lists them in reading order; 0 and -1 are spaces, and are dots in the grid.",
    notation:
      'A move is the direction in which a tile slides, since at most one tile can go each way: "0" up right, "1" right, "2" down right, "3" down left, "4" left, "5" up left.',
  },
  readMoves: movesMatching(/\d/g),
  text: boardText(rules, xhexagons),
  maxMoves: ({ tiles }) => 2000 * tiles.length,
};
