// The Learn page of Masterball: the words that the lessons use, the stages of the human method, and its techniques.
import type { LessonPicture, MethodStage, TechniqueGuide } from "../../../core/teaching/techniques.ts";
import { range } from "../../../core/util/lists.ts";
import { type BallShape, type MasterballLevel, solved } from "../level.ts";
import { markAt, moveMark } from "../marks.ts";
import { stateAfterMoves } from "../method/index.ts";
import { STAGES, TECHNIQUES } from "../method/names.ts";
import { flipOf } from "../method/sequences.ts";
import type { MasterballState } from "../state.ts";
import { BAND_LESSONS, FRONT_RIGHT_HALF, PLAIN_BALL } from "./band-lessons.ts";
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

const SOLVED_BALL = { level: solved(PLAIN_BALL) };

const bandPicture: LessonPicture<MasterballLevel> = {
  title: "The first band",
  text: "The large rings are ticked. The North and South views look at the poles, so they show a cap in the middle, and a large ring round the outside.",
  after: 1,
  game: SOLVED_BALL,
  overlay: [1, 2].flatMap((ring) => range(PLAIN_BALL.wedges).map((wedge) => markAt("home", { wedge, ring }))),
};

const halfPicture: LessonPicture<MasterballLevel> = {
  title: "Facing the cut between wedges 4 and 5",
  text: "The outlined right half is wedges 4, 3, 2 and 1, and the diamonds are at its far end. The left half is wedges 5, 6, 7 and 8, and its far end is 8.",
  after: 3,
  game: SOLVED_BALL,
  overlay: [
    moveMark(flipOf(PLAIN_BALL, FRONT_RIGHT_HALF)),
    ...[1, 2].map((ring) => markAt("target", { wedge: 0, ring })),
  ],
};

const { insert, lift, drop, swap, lineUp, hop, fourFlips, turnOver } = TECHNIQUES;

export const guide: TechniqueGuide<MasterballLevel, MasterballState> = {
  introduction: [
    "A band is a north ring together with the matching south ring. The standard ball has two bands: the large rings, which lie beside the equator, and the caps, which lie at the poles. A piece never leaves its band, and a band has two pieces of each colour. You solve one band at a time, from the equator outwards. A plain ball, which has no numbers on its pieces, needs only the first five techniques, and only one sequence to learn by heart.",
    "In the lessons, the north ring and the south ring are those of the band that you are working on. Turn no other ring. The finished rings are the bands that you have solved, and the middle ring if there is one, as in many of the demonstrations. A flip breaks them up, but each technique flips the same half an even number of times, so they come back as they were.",
    "A cut is a line between two wedges. To face a cut, drag beside the ball until the cut runs down the middle, with north at the top. The ball then has a left half and a right half. The far end of a half is its last wedge, at the back of the ball. To flip a half, drag it downwards just beside the cut, and check that this cut lights up.",
    "To turn a ring to the right, drag its front to the right. The North and South views show every piece at once, and number the wedges. Right always means towards the lower numbers, with 8 after 1. That is counterclockwise in the North view, and clockwise in the South view.",
    "With the keys, Shift and the arrows move the cursor. The [ key turns a north ring to the right, but a south ring to the left, and the ] key does the opposite. F flips the cursor's wedge and the wedges on its left. So to flip a right half, put the cursor on its far end, and to flip a left half, put the cursor beside the cut.",
    "In orient mode, one piece of each colour in a band is numbered, and the other is blank. The numbered pieces go north, with their numbers rising to the left, and the blank ones go south. If the finished rings show their numbers in the South view, it is the other way round.",
    "If you lose your place in a sequence, undo back to its start, or ask for a hint.",
  ],
  pictures: [bandPicture, halfPicture],
  stages: [
    {
      name: STAGES.middle,
      text: "Skip this stage unless the ball is in orient mode and has an odd number of rings. Put the middle ring in order by flips alone, and ignore the other rings. On a plain ball, a middle ring is finished from the start.",
      techniques: [fourFlips.id, turnOver.id],
      result: resultOf(ODD_BALL, STAGES.middle),
    },
    {
      name: STAGES.row,
      text: "In the north ring of the band, build a row of neighbouring pieces. In the first band of a plain ball, any different colours will do, and in orient mode follow the numbers. After that, copy the order of the finished rings, though the row need not be lined up with them. Start from the longest row that is already there, even if it is one piece. On a ball of eight, use Insert up to five pieces, and Lift for the sixth. Stop when two pieces are left outside the row. Those two are the spares. With two wedges, the row takes both pieces, and only Line up is left.",
      techniques: [insert.id, lift.id],
      result: resultOf(PLAIN_BALL, STAGES.row),
    },
    {
      name: STAGES.south,
      text: "Line up the south ring once, so that as many of its pieces as possible are in their places. Then drop a spare into its place in the south ring. That brings up a new spare. Go on until every south piece is in its place.",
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
