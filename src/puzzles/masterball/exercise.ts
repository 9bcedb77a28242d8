// Describes Masterball to bots and AI agents: the rules, the board's format, the move notation and the move limit.
import { boardText, type Exercise, movesMatching } from "../../core/contract/exercise.ts";
import { range } from "../../core/util/lists.ts";
import { xmball } from "./formats/xmball.ts";
import { MAX_WEDGES, type MasterballLevel } from "./level.ts";
import { flipDirections, moveText } from "./moves.ts";
import { rules } from "./rules.ts";
import type { MasterballState } from "./state.ts";

function moveGuide({ wedges }: MasterballState): string {
  const flips = flipDirections(wedges).map((direction, wedge) => {
    const half = range(wedges / 2).map((step) => (wedge + step) % wedges);
    return `"${moveText({ wedge, ring: 0, direction, control: false })}" wedges ${half.join(",")}`;
  });
  return `Flips: ${flips.join("; ")}`;
}

const FLIP_LISTS = range(MAX_WEDGES / 2).map((pairs) => `${2 * pairs + 2}: ${flipDirections(2 * pairs + 2).join(" ")}`);

export const exercise: Exercise<MasterballLevel, MasterballState, never> = {
  briefing: {
    rules:
      "A ball is cut into wedges from pole to pole, and into rings. A turn carries one ring's pieces on by one wedge. A flip turns half of the wedges over: their order and the rings' order are reversed, and each of those pieces changes its flipped bit. Make every wedge one colour. In orient mode the bits must also be all 0, with the colours rising by one from wedge to wedge and wrapping round, or all 1, with them falling.",
    board:
      "`colours` and `flipped` are indexed [wedge][ring], from 0, and ring 0 is the north cap. The grid has a row for each ring and a column for each wedge, with a letter for the colour and, in orient mode, ' for a flipped piece.",
    notation: `A move is "wedge ring direction control". "0 R 13 0" turns ring R towards higher wedges, and "0 R 23 0" back. "W 0 D 0" flips the half that starts at wedge W, where D is entry W, from 0, of the list for the number of wedges: ${FLIP_LISTS.join("; ")}. A control of 1 moves the whole ball, which does not count.`,
  },
  moveGuide,
  readMoves: movesMatching(/-?\d{1,9} -?\d{1,9} \d{1,9} \d{1,9}/g),
  text: boardText(rules, xmball),
  maxMoves: ({ wedges, rings }) => 1000 * wedges * rings,
};
