// The lessons of the techniques that solve a band. They are all that a ball needs, unless it has a middle ring and is in
// orient mode.
import { HELP } from "../../../core/game/record.ts";
import type { Demonstration, Technique, WrittenSequence } from "../../../core/teaching/techniques.ts";
import { capitalise } from "../../../core/util/text.ts";
import { captionsFor, placeAfter } from "../hinter/captions.ts";
import { type MasterballLevel, solved } from "../level.ts";
import { markAt } from "../marks.ts";
import type { PlannedStep } from "../method/index.ts";
import { TECHNIQUES } from "../method/names.ts";
import { type BallHalf, HOP, LEFT, movesOf, RIGHT, type SequenceMove, THREE_CYCLE } from "../method/sequences.ts";
import { isTurn, moveFields } from "../moves.ts";
import { type MasterballState, startOf } from "../state.ts";
import { demonstrate, practiceOf } from "./examples.ts";

export type BallTechnique = Technique<MasterballLevel, MasterballState>;

export const PLAIN_BALL = { wedges: 8, rings: 4, orient: false };
/** Demonstrations that need a finished ring use this ball, because the caps of the standard ball are hard to see. */
const THREE_RINGS = { ...PLAIN_BALL, rings: 3 };
const ORIENT_BALL = { ...PLAIN_BALL, orient: true };

/** The right half of a ball of eight wedges, for a player who has not looked round the ball. */
export const FRONT_RIGHT_HALF: BallHalf = { near: 3, side: RIGHT };

/** Writes out a sequence and its mirror image. */
const bothWays = (name: string, sequence: readonly SequenceMove[]): WrittenSequence[] =>
  [
    ["right", "left"],
    ["left", "right"],
  ].map(([side, other]) => ({
    title: capitalise(`${side} ${name}`),
    moves: sequence.map((move) =>
      move === "flip"
        ? `Flip the ${side} half.`
        : `Turn the ${move[0]} ring one wedge to the ${move[1] > 0 ? side : other}.`,
    ),
  }));

const threeCycles = bothWays("three-cycle", THREE_CYCLE);

const startsWithTurn = ({ moves }: PlannedStep): boolean => isTurn(moveFields(moves[0]));
const startsInNorth = ({ piece, target }: PlannedStep): boolean => piece.ring === target.ring;
const isTurnedBack = (step: PlannedStep): boolean => !step.hasGuide && startsWithTurn(step);

const ROW_IS_LONGER = "The ringed piece has joined the row.";

const insert: BallTechnique = {
  ...TECHNIQUES.insert,
  summary: "Flip, turn and flip back, to add a piece to a row that is at most half of the ring.",
  text: [
    "The row is the run of north pieces that are already in the right order. A single piece is a row too. Use Insert while the row fits into one half, so while it has up to four pieces on a ball of eight.",
    "Choose an end of the row, and find a piece of this band that can come next there. In the first band of a plain ball, that is any colour that the row lacks. In the first band in orient mode, it is the next number. In a later band, find the colour of the end piece in the finished rings: for the right end you need the colour on its right, and for the left end the colour on its left.",
    "To add it at the right end, face the cut at that end, so that the row is on your left. If the piece is in the right half of the south ring, first turn the south ring until the piece is in the left half.",
    "Now flip the right half. The piece is then in the south ring. Turn the south ring until the piece is at the far end of the right half, and flip that half again. The piece arrives beside the row.",
    "To add a piece at the left end, face the cut at that end, and exchange left and right in these instructions.",
    "One case does not work: the piece is in the north ring, in the same half as the row. Then use the other piece of that colour if the ball is plain, or work on the other end of the row, or use Lift.",
  ],
  sequences: [
    ["right", "left"],
    ["left", "right"],
  ].map(([side, other]) => ({
    title: `At the ${side} end of the row`,
    moves: [
      `If the piece is in the south ring, turn that ring until the piece is anywhere in the ${other} half.`,
      `Flip the ${side} half.`,
      `Turn the south ring until the piece is at the far end of the ${side} half.`,
      `Flip the ${side} half.`,
    ],
  })),
  demonstrations: [
    {
      title: "From the south",
      side: RIGHT,
      when: (step: PlannedStep) => !startsWithTurn(step) && !startsInNorth(step),
    },
    { title: "From the north", side: RIGHT, when: startsInNorth },
    { title: "With a turn first", side: RIGHT, when: startsWithTurn },
    { title: "At the left end", side: LEFT },
  ].map((request) => demonstrate(THREE_RINGS, { ...request, case: "insert", result: ROW_IS_LONGER })),
  practice: practiceOf(TECHNIQUES.insert, PLAIN_BALL, "Add the ringed piece to the ticked row."),
};

/** Shows the right three-cycle on a solved ball, where it is easy to see which pieces it moves. */
function showThreeCycle(): Demonstration<MasterballLevel> {
  const level = solved(THREE_RINGS);
  const start = startOf(level);
  const moves = movesOf(start, THREE_CYCLE, { north: 0, south: 2 }, FRONT_RIGHT_HALF);
  const places = [
    { ring: 0, wedge: 3 },
    { ring: 0, wedge: 4 },
    { ring: 2, wedge: 0 },
  ];
  const marksAfter = (made: number) =>
    places.map((place) => markAt("piece", placeAfter(start, place, moves.slice(0, made))));
  const steps = [
    {
      text: "The right three-cycle moves only the three ringed pieces. Two are in the north, beside the cut, and one is in the south, at the far end of the right half.",
      overlay: marksAfter(0),
    },
    ...captionsFor(start, moves, marksAfter).map((caption, made) => ({ ...caption, moves: [moves[made]] })),
    {
      text: "The piece from wedge 4 has gone down to wedge 1, and the piece from there has come up in wedge 5. The piece from wedge 5 has crossed the cut.",
      overlay: marksAfter(moves.length),
    },
  ];
  // A solved ball takes moves only in practice mode.
  return { title: "The three-cycle", game: { level, help: [HELP.practice] }, steps };
}

const lift: BallTechnique = {
  ...TECHNIQUES.lift,
  summary: "Use the three-cycle to add a piece to a row of any length.",
  text: [
    "The three-cycle is the one sequence that you must learn by heart. Face a cut. For the right three-cycle, flip the right half four times, and turn a ring by one wedge after each flip: south right, north right, north left, south left. The last two turns are the first two taken back, in the reverse order. For the left three-cycle, flip the left half, and exchange left and right.",
    "The right three-cycle moves only three pieces. The north piece just right of the cut goes down, to the far end of the right half. The south piece from there comes up, just left of the cut. The north piece that was there moves across the cut. The left three-cycle is its mirror image.",
    "To add a south piece at the right end of the row, face the cut that is one wedge beyond that end. The place to fill is then just left of the cut. Turn the south ring until the piece is at the far end of the right half, and make the right three-cycle. At the left end of the row, exchange left and right.",
    "If the piece is in the north ring, send it down first. Face a cut beside it that does not touch the row, and make the three-cycle of the half that the piece is in. Then lift it from the south.",
    "There is a short cut when the piece is in the north ring, just beyond the place to fill. Face the cut between the two, and make the three-cycle of the half that the place is in. The piece moves across the cut into its place.",
    "The left three-cycle only saves moves. You can do without it, if you always lift at the right end of the row, and always drop the spare on the right.",
  ],
  sequences: threeCycles,
  demonstrations: [
    showThreeCycle(),
    ...(
      [
        { title: "At the right end", case: "lift", side: RIGHT, when: startsWithTurn },
        { title: "At the left end", case: "lift", side: LEFT },
        { title: "The short cut", case: "slide" },
      ] as const
    ).map((request) => demonstrate(THREE_RINGS, { ...request, result: ROW_IS_LONGER })),
    // On a plain ball the method nearly always finds another piece, so this case is taken from orient mode.
    demonstrate(ORIENT_BALL, {
      title: "Send it down first",
      case: "sendDown",
      result: "The ringed piece is in the south ring, from where it can be lifted.",
    }),
  ],
  practice: practiceOf(TECHNIQUES.lift, PLAIN_BALL, "Add the ringed piece to the ticked row, and keep the row whole."),
};

const DROPPED = "The ringed piece is in its place, and the piece that was there is a new spare.";

const drop: BallTechnique = {
  ...TECHNIQUES.drop,
  summary: "Use the three-cycle to put a spare into its place in the south ring.",
  text: [
    "Use this when only two north pieces are outside the row. They are the spares, and they lie side by side.",
    "Each colour has one place in the south ring. In the first band, it is under the row's piece of that colour, in the same wedge. The two colours that the row lacks go under the spares, either way round on a plain ball, and in the order of the numbers in orient mode. In a later band, a colour's place is the wedge that has that colour in the finished rings.",
    "Choose a spare whose place does not have its colour yet, and note the number of that wedge. In orient mode, choose only a spare of the kind that goes south.",
    "The spare on the right is the one that is right of the cut between the two. To drop it, turn the north ring until its place is at the far end of the right half. On a ball of eight, the spare is then three wedges to the left of its place, so add 3: for a place in wedge 2 the spare goes to wedge 5, and for wedge 7 it goes round to wedge 2. Face the cut between the spares, and make the right three-cycle. To drop the spare on the left, exchange left and right, and subtract 3.",
    "The spare is now in its place, and the piece that was there has come up as a new spare. In the first band, turn the north ring back to where it was, so that the row shows the places again. Repeat this until the south ring is complete. Do not turn the south ring between drops.",
    "If neither spare is needed in the south but a south piece is still wrong, drop either spare into that piece's wedge. The wrong piece comes up, and you can go on with it. If you use only the right three-cycle, do the same whenever the spare on the right is not needed.",
  ],
  sequences: threeCycles,
  demonstrations: [
    demonstrate(PLAIN_BALL, {
      title: "In the first band",
      case: "drop",
      side: RIGHT,
      when: isTurnedBack,
      result: DROPPED,
    }),
    demonstrate(THREE_RINGS, {
      title: "With a finished ring",
      case: "drop",
      side: RIGHT,
      when: startsWithTurn,
      result: DROPPED,
    }),
    demonstrate(THREE_RINGS, {
      title: "The left spare",
      case: "drop",
      side: LEFT,
      when: startsWithTurn,
      result: DROPPED,
    }),
    demonstrate(THREE_RINGS, {
      title: "Neither is needed",
      case: "dropAnywhere",
      result: "The wrong piece has come up as a spare, and can be dropped into its own place.",
    }),
  ],
  practice: practiceOf(
    TECHNIQUES.drop,
    PLAIN_BALL,
    "Put one of the ringed spares into its place in the south ring. Keep the row and the ticked pieces.",
  ),
};

const swap: BallTechnique = {
  ...TECHNIQUES.swap,
  summary: "On a plain ball, one more drop swaps two spares that are the wrong way round.",
  text: [
    "When the south ring is complete, compare the north ring with it. About half of the time, the two spares are the wrong way round.",
    "Drop either spare into the place of its colour, exactly as in Drop, although that place is already right. The piece that comes up has the same colour, and it arrives on the other side. So the spares have changed places.",
    "In orient mode the two pieces of a colour differ, so use Hop instead.",
  ],
  sequences: threeCycles,
  demonstrations: [
    demonstrate(THREE_RINGS, {
      title: "The right spare",
      case: "swap",
      side: RIGHT,
      result: "The north ring is in order, and the south ring looks as it did.",
    }),
  ],
  practice: practiceOf(
    TECHNIQUES.swap,
    PLAIN_BALL,
    "Swap the colours of the two ringed spares, and keep all the others.",
  ),
};

const lineUp: BallTechnique = {
  ...TECHNIQUES.lineUp,
  summary: "Turn a ring until its colours match the finished rings.",
  text: [
    "When both rings of a band are in order, turn each until its colours match the finished rings. In the first band, turn the north ring until it matches the south ring. The band is then finished.",
    "Lining up also saves work before the first drop. Turn the south ring to where as many of its pieces as possible are already in their places. You may skip this, and you will only need another drop or two.",
  ],
  demonstrations: [
    demonstrate(THREE_RINGS, { title: "At the end of a band", case: "lineUp", result: "The band is finished." }),
    demonstrate(THREE_RINGS, {
      title: "Before the first drop",
      case: "lineUpSouth",
      result: "These south pieces are in their places, and need no drop.",
    }),
  ],
  practice: practiceOf(TECHNIQUES.lineUp, PLAIN_BALL, "Turn the ring of the ringed piece until it matches the others."),
};

const hop: BallTechnique = {
  ...TECHNIQUES.hop,
  summary: "In orient mode, move a north piece past two others, and round the ring, to swap two spares.",
  text: [
    "In orient mode, use this when the south ring is complete and the two spares are the wrong way round. No short sequence swaps just two pieces. Instead, one spare goes the long way round the ring, two places at a time, until it reaches the other side of its partner.",
    "Take the spare on the right. Face the cut on its right, and make the right hop. It flips the right half six times, with these turns in between: south right, south left, south right, north right, and both left. The spare has moved past two pieces, and nothing else has changed order.",
    "Again face the cut on the right of that spare, and repeat until the north ring is in order. A ball of eight wedges needs three hops. The spare on the left can go round the other way instead, by the left hop.",
  ],
  sequences: bothWays("hop", HOP),
  demonstrations: [
    { title: "To the right", side: RIGHT },
    { title: "To the left", side: LEFT },
  ].map((request) =>
    demonstrate(ORIENT_BALL, { ...request, case: "hop", result: "The ringed piece has passed two others." }),
  ),
  practice: practiceOf(TECHNIQUES.hop, ORIENT_BALL, "Hop the ringed piece along until the north ring is in order."),
};

export const BAND_LESSONS = [insert, lift, drop, swap, lineUp, hop];
