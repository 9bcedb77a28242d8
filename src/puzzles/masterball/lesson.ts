// The Masterball tutorial. Its three steps teach turning a ring, flipping a half, and combining the two.

import type { Lesson, LessonGesture, LessonStep } from "../../core/contract/lesson.ts";
import type { Size } from "../../core/util/geometry.ts";
import { unwrap } from "../../core/util/result.ts";
import { findShortestWin } from "../../search/shortest-win.ts";
import { arrowOf } from "./input/arrows.ts";
import type { MasterballUiState } from "./input/ui-state.ts";
import { levelFrom, type MasterballLevel, solved } from "./level.ts";
import { moveMark } from "./marks.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, isTurn, type MasterballMove, moveFields, moveText } from "./moves.ts";
import { projectionsFor, type ViewAngle } from "./projections.ts";
import { rules } from "./rules.ts";
import { type MasterballState, pieceAt } from "./state.ts";

const SHAPE = { wedges: 6, rings: 3, orient: false };
const RING_NAMES = ["top", "middle", "bottom"];

const turn = (ring: number, direction: number) => moveText({ wedge: 0, ring, direction, control: false });
/** Returns a flip along the cut that faces the player. Wedge 0 is in the right half. */
const flip = (wedge: number) => moveText({ wedge, ring: 0, direction: 6, control: false });

const MOVES = [flip(0), flip(3), ...[0, 1, 2].flatMap((ring) => [turn(ring, CLOCKWISE), turn(ring, COUNTERCLOCKWISE)])];

/**
 * Makes a step that starts from this scramble, and is done when the ball is at most `left` moves from solved. A move
 * counts as a mistake if it leaves the ball further from solved than it was at the start.
 */
function scrambledBy(
  scramble: readonly string[],
  left = 0,
): Pick<LessonStep<MasterballLevel, MasterballState>, "game" | "guidance"> {
  const start = unwrap(rules.play(rules.start(solved(SHAPE)), scramble));
  return {
    game: { level: levelFrom(SHAPE, (wedge, ring) => pieceAt(start, wedge, ring)) },
    guidance(state, made) {
      const way = findShortestWin(rules, state, MOVES, scramble.length);
      if (way) return way.length > left ? { moves: [way[0]] } : undefined;
      const move = isTurn(moveFields(made[made.length - 1])) ? "turn" : "flip";
      return { fault: `That ${move} mixes the stripes further. The arrow will show the one that helps.` };
    },
  };
}

/** Returns a drag along the move's arrow, in the first picture that has one. */
function dragFor(move: MasterballMove, viewAngle: ViewAngle, viewport: Size): LessonGesture {
  const arrows = projectionsFor(viewport, viewAngle).map((projection) => arrowOf(SHAPE, move, projection));
  const points = arrows.find((arrow) => arrow.length > 0) ?? [];
  return { kind: "drag", points: [points[0], points[points.length >> 1], points[points.length - 1]] };
}

const CURSOR_TO_RING = "<Shift+ArrowUp> <Shift+ArrowDown> choose a ring, and <[> <]> turn it.";

const dragging = (instructions: string, keys: string) => ({ touch: instructions, mouse: instructions, keys });

export const lesson: Lesson<MasterballLevel, MasterballState, MasterballUiState> = {
  steps: [
    {
      title: "Turn a ring",
      text: "The ball is solved when every stripe is one colour from pole to pole. Here the middle ring is out of line.",
      instructions: dragging("Drag the middle ring along the arrow.", CURSOR_TO_RING),
      successMessage: "The stripes are whole. The two small pictures are the same ball, seen from its poles.",
      ...scrambledBy([turn(1, CLOCKWISE)]),
    },
    {
      title: "Flip a half",
      text: "Half of the ball can be flipped over. That is how a piece gets from the top ring to the bottom one.",
      instructions: dragging(
        "Drag down along the arrow. The cut beside it lights up, and that half flips.",
        "<f> flips the half that starts at the cursor, which <Shift+ArrowLeft> <Shift+ArrowRight> move.",
      ),
      successMessage: "Top and bottom have changed places in that half. Only one ring is still out of line.",
      ...scrambledBy([turn(0, CLOCKWISE), flip(0)], 1),
    },
    {
      title: "Restore the stripes",
      text: "Turns and flips are all that it takes. This ball is three moves from solved.",
      instructions: dragging(
        "Drag a piece sideways to turn its ring, and up or down to flip its side. Or select it, and use the buttons.",
        `${CURSOR_TO_RING} <f> flips.`,
      ),
      successMessage:
        "Solved! In a game, drag beside the ball to look round it. A double tap or click there straightens the view.",
      ...scrambledBy([turn(0, COUNTERCLOCKWISE), flip(0), turn(1, CLOCKWISE)]),
    },
  ],
  promptFor(_, [text], { viewAngle }, viewport) {
    const move = moveFields(text);
    const way = move.direction === CLOCKWISE ? "clockwise" : "counterclockwise";
    return {
      overlay: [moveMark(text)],
      description: isTurn(move)
        ? `Turn the ${RING_NAMES[move.ring]} ring ${way}.`
        : `Flip the half from wedge ${move.wedge + 1}.`,
      gesture: dragFor(move, viewAngle, viewport),
    };
  },
};
