// The content of Flow's Learn page: ten techniques, each with its text, its demonstrations and its practice.
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import type { Technique, TechniqueGuide } from "../../../core/teaching/techniques.ts";
import type { FlowLevel } from "../level.ts";
import type { FlowState } from "../rules.ts";
import { demonstrate, type Example, squareLevel, twoCellsList } from "./demonstration.ts";
import * as names from "./names.ts";
import { type LevelSettings, practiceOf } from "./practice.ts";

interface Lesson {
  readonly summary: string;
  readonly text: readonly string[];
  readonly examples: readonly Example[];
  /** The generator's settings for practice levels. They were chosen so that the technique comes up often. */
  readonly settings: LevelSettings;
  /** Says how to start in a practice position. */
  readonly advice: string;
}

const technique = (name: TechniqueName, lesson: Lesson): Technique<FlowLevel, FlowState> => ({
  ...name,
  summary: lesson.summary,
  text: lesson.text,
  demonstrations: lesson.examples.map((example) => demonstrate(name, example)),
  practice: practiceOf(name, lesson.settings, lesson.advice),
});

const square = (side: number, others: LevelSettings = {}): LevelSettings => ({ width: side, height: side, ...others });

export const guide: TechniqueGuide<FlowLevel, FlowState> = {
  introduction: [
    "You need not guess whole paths. Draw only the steps that are certain, a few cells at a time, and let each path wait until the others show where it must go.",
    "An end is a dot without a path, or the tip of a path that you have begun. Start with the ends in corners and along edges, which have the fewest ways to go. When an end has several ways, try each in your head and look for what goes wrong.",
  ],
  techniques: [
    technique(names.ONLY_WAY, {
      summary: "Extend an end that has just one way to go.",
      text: [
        "Every end must go on. It cannot leave the board, pass a wall, enter a hole, or enter a cell that another path or another pair's dot has. If that leaves one way, draw it.",
        "Each step that you draw closes a way for its neighbours, so look at the ends beside it next. On a board with warps, remember that a warp is a way too.",
      ],
      examples: [
        {
          title: "In a corner",
          level: squareLevel(5, "4,0 4,4|2,1 4,2|4,1 2,2"),
          conclusion: "Stop where the path has a choice again, and look for another end that has none.",
        },
        {
          title: "Through a warp",
          level: squareLevel(5, "0,0 2,0|0,1 2,2|2,1 1,3|3,1 3,4|0,2 4,3", {
            warps: twoCellsList("0,2 4,2|0,0 0,4|4,0 4,4|0,1 4,1"),
          }),
          skipped: 1,
          conclusion: "The two ends of a warp are neighbours like any others.",
        },
      ],
      settings: square(5, { grade: "easy" }),
      advice: "Start with an end that has only one way to go.",
    }),
    technique(names.TWO_SIDES, {
      summary: "Fill a cell that has only two open sides, such as a corner.",
      text: [
        "Every empty cell must be filled, and a path needs one side to come in and another to go out. So a cell with only two open sides uses both. If an end lies at one of them, that path must enter the cell.",
        "The corners of the board are such cells from the start. Walls, holes and the paths that you draw make new ones.",
      ],
      examples: [
        {
          title: "A corner of the board",
          level: squareLevel(5, "3,0 2,3|1,1 2,2|3,1 0,4|1,3 4,3"),
          conclusion: "A dot beside an empty corner always goes into that corner.",
        },
        {
          title: "Beside a wall",
          level: squareLevel(6, "0,0 2,3|5,0 0,4|1,1 3,3|2,1 1,2|5,1 0,5", {
            walls: twoCellsList("3,1 4,1|2,2 3,2|1,2 1,3|2,2 2,3"),
          }),
          conclusion: "Count a cell's open sides wherever walls or paths come close together.",
        },
      ],
      settings: square(6),
      advice: "Start with an empty cell that has only two open sides.",
    }),
    technique(names.BRIDGE_LANES, {
      summary: "Send a path straight over a bridge that it stands beside.",
      text: [
        "A bridge has two lanes, one across and one down, and both must be filled. No path can turn on a bridge, so each lane has just two sides and uses both.",
        "All four cells beside a bridge therefore lead onto it. As soon as an end is in one of them, draw it straight across.",
      ],
      examples: [
        {
          title: "A dot beside a bridge",
          level: squareLevel(6, "3,1 3,5|4,1 3,3|0,2 3,4|2,2 1,4|4,3 5,5", { bridges: [[4, 4]] }),
          conclusion: "Another path must cross this one in the bridge's other lane.",
        },
      ],
      settings: square(7, { bridges: true }),
      advice: "Start with an end that is beside a bridge.",
    }),
    technique(names.FORCED_CHAIN, {
      summary: "Work out steps that you cannot draw yet, and follow what they force.",
      text: [
        "You can know how a cell is filled before you know which path fills it. An empty corner holds a bend, for example, whatever its colour.",
        "Keep such pieces in your head. Each uses up a side of its neighbours, which may then have only two sides left themselves. A piece also cannot join two different pairs. Follow the chain until it decides the step of an end.",
        "A path is drawn from one dot only, but its other dot counts too. If that dot has just one way, keep that step in your head as well.",
      ],
      examples: [
        {
          title: "The far dot of a path",
          level: squareLevel(5, "3,0 0,2|4,0 1,3|0,3 4,3|3,3 4,4"),
          conclusion: "A cell that is needed elsewhere is as closed as one that is already drawn.",
        },
        {
          title: "The chain reaches an end",
          level: squareLevel(5, "1,0 2,4|2,0 2,2|3,0 1,1|4,0 3,4"),
          conclusion: "Keep looking at both dots of a pair, even after you have begun its path.",
        },
      ],
      settings: square(6, { grade: "easy" }),
      advice: "Start from a corner or a dot that has no choice, and follow what it forces.",
    }),
    technique(names.STRANDED_CELL, {
      summary: "Rule out a way that leaves a cell which no path can fill.",
      text: [
        "Try a way in your head, and look at the empty cells that it passes. A cell with only one open side is a dead end: a path could go in, but not come out.",
        "A cell is also stranded if its only two sides lead to different pairs. So is a whole area, unless both ends of some pair can reach it. If every way but one strands a cell, take that one.",
      ],
      examples: [
        {
          title: "One cell",
          level: squareLevel(6, "4,1 5,2|5,1 5,3|2,2 4,3|3,3 1,4"),
          conclusion: "Paths tend to hug the edge and each other, because a gap is hard to fill.",
        },
        {
          title: "Between two pairs",
          level: squareLevel(6, "1,0 4,4|3,1 2,3|4,1 5,2|5,1 5,5"),
          conclusion: "Two open sides are not enough if they lead to different pairs.",
        },
      ],
      settings: square(7, { grade: "medium" }),
      advice: "Start with an end whose other ways would strand a cell.",
    }),
    technique(names.CUT_OFF_PAIR, {
      summary: "Rule out a way that blocks another pair.",
      text: [
        "Paths cannot cross, so each path is a wall for the others. Before you take a way, check that every other end can still move, and can still reach its partner.",
        "Watch the ends that have few ways left, and any step that would touch the edge or another path. Such a step divides the board in two. On a board with bridges or warps, check whether the pair could still use one.",
      ],
      examples: [
        {
          title: "Two ends are parted",
          level: squareLevel(5, "2,2 3,4|4,2 0,3|0,4 4,4"),
          conclusion: "Leave every end a way out.",
        },
        {
          title: "A few steps later",
          level: squareLevel(6, "0,0 2,5|1,0 4,1|2,0 2,4|2,3 4,4|4,3 3,5"),
          conclusion: "If the harm is not plain at once, follow the steps that the way would force.",
        },
      ],
      settings: square(6),
      advice: "Start with an end whose other ways would block a pair.",
    }),
    technique(names.NO_DOUBLING_BACK, {
      summary: "Rule out a way that makes a path turn back beside itself.",
      text: [
        "A path doubles back when it turns the same way in two cells in a row, and so fills all four cells of a 2x2 square. The rules allow that, but no level in the packs needs it, and neither does any generated level. Turning round the end of a wall does not count.",
        "So rule out a way that doubles back. Also rule out a way that leaves a cell which could be filled only by doubling back. A level from elsewhere may need such a turn, and a hint uses this technique only after checking that the level does not.",
      ],
      examples: [
        {
          title: "At once",
          level: squareLevel(6, "5,0 4,4|1,1 2,5|2,1 2,3|5,1 1,5"),
          conclusion: "After a bend, a path never turns the same way in the very next cell.",
        },
        {
          title: "To fill a cell",
          level: squareLevel(6, "5,0 3,2|0,1 2,3|1,1 3,1|0,2 5,5"),
          conclusion: "Do not leave a gap that only a tight turn could fill.",
        },
      ],
      settings: square(7, { grade: "medium" }),
      advice: "Start with an end whose other ways would make a path double back.",
    }),
    technique(names.NESTED_BENDS, {
      summary: "Follow a bend along its diagonal, until it reaches a dot.",
      text: [
        "Look at the cell on the inside of a bend, which touches it at a corner. If that cell joined either arm of the bend, the path would double back. So unless it has a dot, it must use its two other sides, and it bends in the same way.",
        "That new bend has an inside cell too. Bends therefore lie inside each other along a diagonal, and only a dot, a wall, a hole or a bridge ends the row. Every empty corner of the board starts such a row.",
        "To test a way, follow the diagonal of each bend that it makes. If those bends strand a cell or block a pair, the way is wrong.",
      ],
      examples: [
        {
          title: "The bend inside strands a cell",
          level: squareLevel(7, "1,1 6,3|5,1 0,3|6,1 3,3|6,2 1,5"),
          conclusion: "Before you bend, check that the cell inside the bend can bend too, or has a dot.",
        },
        {
          title: "The bends block another path",
          level: squareLevel(8, "6,0 7,7|7,0 3,4|4,1 4,4|5,1 2,5|2,2 5,4"),
          conclusion: "Bends decide many steps on large boards, where the dots are far apart.",
        },
      ],
      settings: square(8, { grade: "hard" }),
      advice: "Start by following the diagonals of the bends.",
    }),
    technique(names.FULL_NUMBERLINK, {
      summary: "Use the techniques for filling cells where the rules do not demand it.",
      text: [
        "Under the Numberlink rule, cells may stay empty. But a path beside an empty area can usually take a detour through it, which would be a second solution. So a level with one solution nearly always uses every cell.",
        "Every level in the Numberlink pack does, and so does every generated one. Fill the corners and avoid stranding cells, just as in Flow. A hint assumes this only after checking that it is true of the level.",
      ],
      examples: [
        {
          title: "A corner is filled",
          level: squareLevel(6, "4,0 1,1|4,1 3,5|1,2 5,4|1,4 5,5", { fill: false }),
          conclusion: "The shortest way between two dots is often not the right one.",
        },
      ],
      settings: square(7, { fill: false }),
      advice: "Assume that every cell is used, and start with one that has few open sides.",
    }),
    technique(names.TRY_EVERY_WAY, {
      summary: "Rule out a way by trying each choice that comes after it.",
      text: [
        "Sometimes a wrong way does no harm at once. Follow what it forces until an end has a choice, and then test each of those choices with the earlier techniques. If they all fail, the first way was wrong.",
        "Choose an end with two ways in a crowded part of the board. You can also draw the trial, and undo it afterwards. Few levels need this, and most of them have warps, which leave fewer edges to start from.",
      ],
      examples: [
        {
          title: "On a board with warps",
          level: squareLevel(8, "2,0 0,5|4,0 6,2|4,1 1,2|0,2 7,7|0,3 3,4|4,3 4,5|6,3 0,4|1,5 5,5", {
            warps: twoCellsList("1,0 1,7|0,0 7,0|0,2 7,2|0,0 0,7|3,0 3,7|6,0 6,7"),
          }),
          conclusion: "After one hard step, look for the easy ones again.",
        },
      ],
      settings: square(9, { warps: true, grade: "hard" }),
      advice: "Start with an end that has two ways, and follow one until every way on fails.",
    }),
  ],
};
