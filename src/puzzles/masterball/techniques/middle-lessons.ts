// The lessons of the techniques that solve a middle ring. Only a ball in orient mode needs them.
import { routesOf } from "../method/middle-ring.ts";
import { TECHNIQUES } from "../method/names.ts";
import type { BallTechnique } from "./band-lessons.ts";
import { demonstrate, practiceOf } from "./examples.ts";

export const ODD_BALL = { wedges: 8, rings: 3, orient: true };
const [SIX_WEDGES, TEN_WEDGES] = [6, 10].map((wedges) => ({ ...ODD_BALL, wedges }));
/** The standard ball never needs the single flip, so the smallest ball that does demonstrates it. */
const FOUR_WEDGES = { ...ODD_BALL, wedges: 4 };

function describeRoutes(wedges: number): string {
  const routes = routesOf(wedges).map((route) => route.map((colour) => colour + 1).join(", "));
  return `With ${wedges} wedges, the ${routes.length > 1 ? "routes are" : "route is"} ${routes.join(", and then ")}.`;
}

const MOVED_BACK = "The ringed piece has moved back along the route.";

const fourFlips: BallTechnique = {
  ...TECHNIQUES.fourFlips,
  summary: "In orient mode, cycle three pieces of the middle ring, to put that ring in order.",
  text: [
    "Leave the middle ring's number 1 where it is. If it shows in the North view, the numbers must rise to its left, and if it shows in the South view, to its right. That fixes a place for every number. Numbers above 9 are written A, B and C.",
    `Fill the places in a fixed order, the route, which always goes on by half of the ball and one more wedge. ${[8, 4, 6, 10, 12].map(describeRoutes).join(" ")}`,
    "Four flips cycle the pieces of any three places that follow each other on a route. Start at the second of the three places. Flip the half that begins with it and runs to one side, then the half that begins one wedge further on, then the half one wedge further still, and then the second half again.",
    "Find the piece for the next place of the route. If it is two or more places further along the route, take its place as the third of three, and run the flips the way that the numbers rise. It moves two places back. If it is just one place further along, take its place as the second of three, and run the flips the other way. It moves one place back.",
    "The last two pieces of a route may end up swapped, though never with 8 wedges. Then flip one half, which runs the way that the numbers rise. It begins at the place of the 3, or at the place of the 2 if this is the second route. Then fill the places again, from the first one that is wrong.",
  ],
  sequences: [
    {
      title: "Four flips",
      moves: [
        "Flip the half that begins at the second of the three places.",
        "Flip the half that begins one wedge further on.",
        "Flip the half that begins two wedges further on.",
        "Flip the half that begins one wedge further on.",
      ],
    },
  ],
  demonstrations: [
    demonstrate(ODD_BALL, { title: "Two places back", case: "twoBack", result: MOVED_BACK }),
    demonstrate(ODD_BALL, { title: "One place back", case: "oneBack", result: MOVED_BACK }),
    demonstrate(FOUR_WEDGES, {
      title: "The last two are swapped",
      case: "oddFlip",
      result: "Four flips can now fill the route with no swap left over.",
    }),
  ],
  practice: practiceOf(
    TECHNIQUES.fourFlips,
    ODD_BALL,
    "Put the ringed piece into its place in the middle ring, and keep the ticked pieces.",
  ),
};

const turnOver: BallTechnique = {
  ...TECHNIQUES.turnOver,
  summary: "In orient mode with 2, 6 or 10 wedges, turn over the middle pieces that are upside down.",
  text: [
    "When every middle piece is in its place, all their numbers must show in the same polar view as the 1. With 4, 8 or 12 wedges they always do. With 2 wedges, flip the wedge of the 2 if it is wrong.",
    "With 6 or 10 wedges, use runs. For a run from a piece, flip the half that begins with it and runs the way that the numbers rise, and then the half that begins one wedge further on. Make this pair of flips twice with 6 wedges, and three times with 10. A run moves no piece, but it turns over that half and the next piece.",
    "Go along the routes of Four flips to the first piece that is upside down. Make a run from it, and then a run from the next higher number. That turns over just this piece and the next one on its route. The first run ends with the flip that starts the second, so you can leave out both of those. Repeat until none is left.",
    "With 10 wedges, the first piece that is upside down can be the last of its route. Then make one run from the 2, and go along the routes again.",
  ],
  sequences: [
    {
      title: "A run, which has these flips twice with 6 wedges and three times with 10",
      moves: ["Flip the half that begins with the piece.", "Flip the half that begins one wedge further on."],
    },
  ],
  demonstrations: [
    demonstrate(SIX_WEDGES, {
      title: "Two pieces",
      case: "turnOverTwo",
      result: "The ringed piece and the next one on its route have been turned over.",
    }),
    demonstrate(TEN_WEDGES, {
      title: "The last of a route",
      case: "turnOverRun",
      result: "Each route now has an even number of pieces to turn over.",
    }),
  ],
  practice: practiceOf(
    TECHNIQUES.turnOver,
    SIX_WEDGES,
    "Turn over the ringed piece. Keep every middle piece in its place, and the ticked ones the right way up.",
  ),
};

export const MIDDLE_LESSONS = [fourFlips, turnOver];
