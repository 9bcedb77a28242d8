// The Learn page of Masterball: the words that the lessons use, the stages of the human method, and its techniques.
import type { MethodStage, TechniqueGuide } from "../../../core/teaching/techniques.ts";
import type { BallShape, MasterballLevel } from "../level.ts";
import { stateAfterMoves } from "../method/index.ts";
import { STAGES, TECHNIQUES } from "../method/names.ts";
import type { MasterballState } from "../state.ts";
import { BAND_LESSONS, PLAIN_BALL } from "./band-lessons.ts";
import { gameAt, stepsOnScramble } from "./examples.ts";
import { MIDDLE_LESSONS, ODD_BALL } from "./middle-lessons.ts";

/** Returns a position in which a stage has just been finished for the first time. */
function resultOf(shape: BallShape, stage: string): MethodStage<MasterballLevel>["result"] {
  for (let index = 0; ; index++) {
    const steps = stepsOnScramble(shape, `stage ${index}`).filter(({ hasGuide }) => !hasGuide);
    const last = steps.findLast((step) => step.stage === stage);
    if (last) return gameAt(stateAfterMoves(last.from, last.moves));
  }
}

const { insert, lift, drop, swap, lineUp, hop, fourFlips, turnOver } = TECHNIQUES;

export const guide: TechniqueGuide<MasterballLevel, MasterballState> = {
  introduction: [
    "A band is a north ring together with the matching south ring. The standard ball has two bands: the inner rings, and the caps. A piece never leaves its band, and a band has two pieces of each colour. You solve one band at a time, from the equator outwards. A plain ball needs only the first five techniques, and only one sequence to learn by heart.",
    "In the lessons, the north ring and the south ring are those of the band that you are working on. Turn no other ring. The finished rings are the bands that you have solved, and the middle ring if there is one, as in many of the demonstrations. Each technique for a band flips the same half an even number of times, so the finished rings come back as they were.",
    "A cut is a line between two wedges. To face a cut, drag beside the ball until the cut runs down the middle, with north at the top. The ball then has a left half and a right half. The far end of a half is its last wedge, at the back of the ball. With eight wedges, that is the fourth one from the cut. To flip a half, drag it downwards just beside the cut, and check that this cut lights up.",
    "To turn a ring to the right, drag its front to the right. That is counterclockwise in the North view, and clockwise in the South view. These views show every piece at once, and number the wedges. Going right, the numbers fall: if you face the cut between wedges 4 and 5, the right half is 4, 3, 2, 1 and its far end is 1. The left half is 5, 6, 7, 8 and its far end is 8.",
    "In orient mode, one piece of each colour in a band is numbered, and the other is blank. The numbered pieces go north, with their numbers rising to the left, and the blank ones go south. If the finished rings show their numbers in the South view, it is the other way round.",
    "If you lose your place in a sequence, undo back to its start, or ask for a hint.",
  ],
  stages: [
    {
      name: STAGES.middle,
      text: "Skip this stage unless the ball is in orient mode and has an odd number of rings. Put the middle ring in order by flips alone, and ignore the other rings. On a plain ball, a middle ring is finished from the start.",
      techniques: [fourFlips.id, turnOver.id],
      result: resultOf(ODD_BALL, STAGES.middle),
    },
    {
      name: STAGES.row,
      text: "In the north ring of the innermost unfinished band, build a row of pieces in the same order as in the finished rings. It need not be lined up with them. With no finished rings, any different colours will do on a plain ball, and in orient mode follow the numbers. Start from the longest row that is already there, and add to either end: by Insert while the row is at most half of the ring, and then by Lift. Stop when two pieces are left outside the row, so at six on a ball of eight. Those two are the spares. With two wedges, the row takes both pieces, and only Line up is left.",
      techniques: [insert.id, lift.id],
      result: resultOf(PLAIN_BALL, STAGES.row),
    },
    {
      name: STAGES.south,
      text: "Drop a spare into its place in the south ring. That brings up a new spare. Go on until every south piece is in its place.",
      techniques: [lineUp.id, drop.id],
      result: resultOf(PLAIN_BALL, STAGES.south),
    },
    {
      name: STAGES.finish,
      text: "If the two spares are the wrong way round, use Swap the spares on a plain ball, or Hop in orient mode. Then line up the rings. Go back to the North row stage for the next band, until none is left.",
      techniques: [swap.id, hop.id, lineUp.id],
      result: resultOf(PLAIN_BALL, STAGES.finish),
    },
  ],
  techniques: [...BAND_LESSONS, ...MIDDLE_LESSONS],
};
