import { boardText, type Exercise } from "../../core/exercise.ts";
import { xmball } from "./formats/xmball.ts";
import type { MasterballLevel } from "./level.ts";
import { rules } from "./rules.ts";
import type { MasterballState } from "./state.ts";

export const exercise: Exercise<MasterballLevel, MasterballState, never> = {
  briefing: {
    rules:
      "A ball is cut into wedges from pole to pole, and into rings. A turn carries one ring's pieces on by one wedge. A flip turns half of the wedges over: their order and the rings' order are reversed, and each of those pieces changes its flipped bit. Make every wedge one colour. In orient mode the bits must also be all 0, with the colours rising by one from wedge to wedge and wrapping round, or all 1, with them falling.",
    board:
      "`colours` and `flipped` are indexed [wedge][ring], from 0, and ring 0 is the north cap. The grid has a row for each ring and a column for each wedge, with a letter for the colour and, in orient mode, ' for a flipped piece.",
    notation:
      'A move is "wedge ring direction control". "0 R 13 0" turns ring R towards higher wedges, and "0 R 23 0" back. "W 0 D 0" flips the half that holds wedge W; D picks the cut, just before wedge 0, 1, 2… and its opposite, and is in that order 0 for 2 wedges; 0, 3 for 4; 0, 2, 4 for 6; 0, 2, 3, 4 for 8; 0, 1, 2, 4, 5 for 10; and 0 to 5 for 12. A control of 1 moves the whole ball, which does not count.',
  },
  text: boardText(rules, xmball),
  mostMoves: ({ wedges, rings }) => 1000 * wedges * rings,
};
