// The content of Sokoban's Learn page: seven techniques, each with its text, its demonstrations and its practice.
import type { Mark } from "../../../core/contract/report.ts";
import type { Demonstration, DemonstrationStep, TechniqueGuide } from "../../../core/teaching/techniques.ts";
import type { SokobanLevel } from "../level.ts";
import { BOXED, CROSSED, DEAD, REACHED, RINGED, STUCK } from "../marks.ts";
import type { Warehouse } from "../warehouse.ts";
import * as names from "./names.ts";
import { practiceOf } from "./practice.ts";

/** Marks the squares that are listed, as in "2,1 3,1". */
const mark = (kind: string, squares: string): Mark[] =>
  squares.split(" ").map((square) => {
    const [x, y] = square.split(",").map(Number);
    return { x, y, kind };
  });

const step = (text: string, moves: string, ...marks: Mark[][]): DemonstrationStep => ({
  text,
  moves: [...moves],
  overlay: marks.flat(),
});

/** `rows` are those of the level, separated by bars. */
const demonstration = (title: string, rows: string, ...steps: DemonstrationStep[]): Demonstration<SokobanLevel> => ({
  title,
  game: { level: { rows: rows.split("|") } },
  steps,
});

const WALL_ROOM = "#######|#     #|# $   #|# @  .#|#     #|#######";
const DEAD_END = "########|#..  $ #|#### $@#|####   #|########";

export const guide: TechniqueGuide<SokobanLevel, Warehouse> = {
  introduction: [
    "The worker can push a crate but never pull it, so one careless push can lose a level. Most of Sokoban is seeing that before you push.",
    "Before each push, ask two things. Can this crate still reach a goal? Can the worker still get behind all the others? Then plan backwards, from the goal that is hardest to reach.",
  ],
  techniques: [
    {
      ...names.GET_BEHIND,
      summary: "Plan a crate's route backwards from its goal.",
      text: [
        "A push needs two free squares: one ahead of the crate, and one behind it for the worker. Wherever a route bends, he must be able to walk round to the crate's new back.",
        "Start from the goal. Find a side from which a crate can be pushed onto it, and then work out how to bring the crate to that side.",
      ],
      demonstrations: [
        demonstration(
          "A route with a bend",
          "#######|#     #|#@$   #|#     #|####.##|#######",
          step(
            "This goal can only be entered from above, so the crate must come to the boxed column.",
            "",
            mark(BOXED, "4,2"),
          ),
          step("Push it right until it is above the goal.", "RR", mark(RINGED, "2,2"), mark(BOXED, "4,2")),
          step(
            "Walk round to the shaded square, which is behind the crate for a push down.",
            "ur",
            mark(REACHED, "4,1"),
          ),
          step("Push it down.", "DD", mark(BOXED, "4,4")),
          step("The crate is on its goal.", ""),
        ),
      ],
      practice: practiceOf(names.GET_BEHIND, 1, "Push the crate onto the goal. Work out its last push first."),
    },
    {
      ...names.DEAD_SQUARES,
      summary: "Keep crates out of corners, and off walls that have no goal.",
      text: [
        "A crate in a corner can never move again. A crate against a straight wall can slide along it, but can never leave it, because the worker cannot stand in the wall.",
        "So a corner without a goal is dead, and so is a whole wall without a goal or a gap. A wall with one goal can take only one crate. In a game, Insight crosses the dead squares for you.",
      ],
      demonstrations: [
        demonstration(
          "The mistake",
          WALL_ROOM,
          step("The top wall has no goal. Watch what happens to a crate that touches it.", "U", mark(CROSSED, "2,1")),
          step("It can still slide along the wall.", "luRR", mark(RINGED, "2,1")),
          step("But the worker can never get above it to push it down. The level is lost.", "", mark(STUCK, "4,1")),
        ),
        demonstration(
          "The right way",
          WALL_ROOM,
          step(
            "The small crosses are the dead squares. The right wall is safe, because it has the goal.",
            "",
            mark(DEAD, "1,1 2,1 3,1 4,1 5,1 1,2 1,3 1,4 2,4 3,4 4,4 5,4"),
          ),
          step("Push the crate across the middle of the room.", "luRRR", mark(BOXED, "5,2")),
          step("Then slide it along the wall.", "urD", mark(BOXED, "5,3")),
          step("The crate never touched a dead square.", ""),
        ),
      ],
      practice: practiceOf(
        names.DEAD_SQUARES,
        1,
        "Push the crate onto the goal. The way that looks shortest may be dead.",
      ),
    },
    {
      ...names.FROZEN_CRATES,
      summary: "Never push two crates side by side against a wall.",
      text: [
        "The worker cannot push two crates at once. Two crates side by side along a wall are therefore frozen: neither can leave the wall, and each stops the other from sliding.",
        "Any square of four crates and walls is frozen in the same way. That loses the level, unless all of those crates are on goals. Move the first crate on before you bring up the second.",
      ],
      demonstrations: [
        demonstration(
          "The mistake",
          "########|#.. $  #|#    $ #|#    @ #|########",
          step(
            "Both goals lie along the top wall, so it seems right to push the lower crate up.",
            "U",
            mark(CROSSED, "5,1"),
          ),
          step("Each crate now blocks the other, and the level is lost.", "", mark(STUCK, "4,1 5,1")),
        ),
        demonstration(
          "The right way",
          "########|#.. $  #|#    $ #|#    @ #|########",
          step("Move the ringed crate along the wall first.", "ruulLLL", mark(RINGED, "4,1")),
          step("Now the second crate has the wall to itself.", "ddrrrU", mark(RINGED, "5,2")),
          step("Slide it home.", "ruLLL", mark(BOXED, "2,1")),
          step("They are side by side at last, but on goals that does no harm.", ""),
        ),
      ],
      practice: practiceOf(
        names.FROZEN_CRATES,
        2,
        "Bring both crates to goals, and do not let them freeze each other.",
      ),
    },
    {
      ...names.FAR_GOAL_FIRST,
      summary: "Fill first the goal that other crates would cut off.",
      text: [
        "A crate on a goal is as good as a wall. It can block the route to another goal, or take the square on which the worker must stand.",
        "For each goal, imagine that all the others are filled. If no crate could then be pushed onto it, it cannot be the last. Goals in corners and at the ends of passages usually come first.",
      ],
      demonstrations: [
        demonstration(
          "The mistake",
          DEAD_END,
          step("It is tempting to stop at the first goal that a crate meets.", "uLLL", mark(CROSSED, "2,1")),
          step(
            "But no other crate can get past it to the boxed goal. It has to go one square further.",
            "",
            mark(BOXED, "1,1"),
          ),
        ),
        demonstration(
          "The right way",
          DEAD_END,
          step("Push the first crate to the very end of the passage.", "uLLLL", mark(BOXED, "1,1")),
          step("Bring the second crate into line.", "rrddrU", mark(RINGED, "5,2")),
          step("The near goal is filled last.", "ruLLL", mark(BOXED, "2,1")),
          step("Both goals are filled, from the far end outwards.", ""),
        ),
      ],
      practice: practiceOf(
        names.FAR_GOAL_FIRST,
        2,
        "Bring both crates to goals. Decide first which goal must be filled first.",
      ),
    },
    {
      ...names.TURN_ROUND,
      summary: "Push a crate away from its goal, to where you can get round it.",
      text: [
        "Sometimes the worker is on the wrong side of a crate, and a passage is too narrow for him to get past it.",
        "Push it the wrong way on purpose, until it stands in the open. Walk round it there, and push it back. Stop one square short of the far wall, because he needs that square to stand on.",
      ],
      demonstrations: [
        demonstration(
          "Out of a passage",
          "########|####   #|#.@$   #|####   #|########",
          step(
            "The goal is to the left, but the worker cannot get to the right of the crate.",
            "",
            mark(RINGED, "3,2"),
            mark(BOXED, "1,2"),
          ),
          step(
            "Push it out into the room, but not as far as the wall.",
            "RR",
            mark(BOXED, "5,2"),
            mark(CROSSED, "6,2"),
          ),
          step("Here there is room to walk round it.", "urrd", mark(REACHED, "6,2")),
          step("Push it back through the passage.", "LLLL", mark(BOXED, "1,2")),
          step("The crate went away from its goal in order to reach it.", ""),
        ),
      ],
      practice: practiceOf(
        names.TURN_ROUND,
        1,
        "Push the crate onto the goal. Find where the worker can get round it.",
      ),
    },
    {
      ...names.OPEN_A_WAY,
      summary: "Move a crate so that the worker can reach the floor behind it.",
      text: [
        "Crates divide the floor. If the worker cannot get behind a crate, look for the crate that shuts him out, and for a safe push that lets him past it.",
        "The same holds in reverse. Before a push closes off part of the floor, make sure that he can open it again, or will never need it.",
      ],
      demonstrations: [
        demonstration(
          "A crate in a doorway",
          "########|#  #   #|#@ $  .#|#  # $ #|#### . #|########",
          step(
            "The lower crate needs a push down, but the worker cannot reach the shaded room.",
            "",
            mark(REACHED, "4,1 5,1 6,1 4,2 5,2 6,2 4,3 6,3 4,4 5,4 6,4"),
          ),
          step(
            "The ringed crate blocks the doorway. Pushing it through lets him in.",
            "rRRR",
            mark(RINGED, "3,2"),
            mark(BOXED, "6,2"),
          ),
          step("Now he stands behind the other crate.", "D", mark(RINGED, "5,3")),
          step("The crate in the doorway had to go first.", ""),
        ),
      ],
      practice: practiceOf(
        names.OPEN_A_WAY,
        2,
        "Bring both crates to goals. First open the floor that the worker cannot reach.",
      ),
    },
    {
      ...names.PARK_A_CRATE,
      summary: "Leave a crate on a safe square until another has gone by.",
      text: [
        "In harder levels a crate cannot go home in one trip, because it would block a route that is still needed. It has to wait somewhere, and sometimes it must even leave a goal.",
        "A good place to wait is not dead, is off the other crates' routes, and lets the worker get behind the crate again. Work out how you will fetch it before you park it.",
      ],
      demonstrations: [
        demonstration(
          "Off a goal and back",
          "#########|#     ###|#@$ *  .#|#     ###|#     ###|#########",
          step(
            "The ringed crate is on a goal, but it blocks the way to the boxed one.",
            "",
            mark(RINGED, "4,2"),
            mark(BOXED, "7,2"),
          ),
          step(
            "Park it one square down. The worker can still get below it later.",
            "urrrD",
            mark(RINGED, "4,2"),
            mark(BOXED, "4,3"),
          ),
          step("The other crate can now go by.", "ullldRRRRR", mark(RINGED, "2,2"), mark(BOXED, "7,2")),
          step("Fetch the parked crate.", "lddlU", mark(RINGED, "4,3"), mark(BOXED, "4,2")),
          step("It left its goal for a while, and both are home.", ""),
        ),
      ],
      practice: practiceOf(names.PARK_A_CRATE, 2, "Bring both crates to goals. One of them has to wait for the other."),
    },
  ],
};
