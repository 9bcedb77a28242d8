// The Sokoban tutorial. Each of its five steps has a small level, a text, and a function that finds the moves to
// suggest next.
import { Budget } from "../../core/contract/budget.ts";
import { ARROW_KEYS, type Guidance, type Lesson } from "../../core/contract/lesson.ts";
import { centreOf, DIRECTIONS, pointOf } from "../../core/util/grid.ts";
import { findShortestWin } from "../../search/shortest-win.ts";
import { deadlockWarning } from "./dead-end-detector.ts";
import type { SokobanUiState } from "./input.ts";
import type { SokobanLevel } from "./level.ts";
import { marksOn, REACHED, ROUTE } from "./marks.ts";
import { walkTo } from "./routes.ts";
import { rules } from "./rules.ts";
import { copyWarehouse, directionOf, isPush, LETTERS, step, type Warehouse, withPushCase } from "./warehouse.ts";

/**
 * Returns the moves up to the last push of the first crate, the squares that this crate visits, and the worker's
 * square.
 */
function firstHaul(warehouse: Warehouse, moves: readonly string[]) {
  const draft = copyWarehouse(warehouse);
  const route: number[] = [];
  let count = moves.length;
  for (const [index, move] of moves.entries()) {
    const [from, direction] = [draft.worker, directionOf(move)];
    step(draft, direction);
    if (!isPush(move)) continue;
    if (route.length === 0) route.push(draft.worker);
    if (route.at(-1) !== draft.worker) break;
    route.push(2 * draft.worker - from);
    count = index + 1;
  }
  return { moves: moves.slice(0, count), route, worker: draft.worker };
}

/** Suggests the next trip towards a win, or explains that the last push has lost the level. */
function toGoals(warehouse: Warehouse): Guidance | undefined {
  if (rules.status(warehouse) === "won") return undefined;
  const way = findShortestWin(rules, warehouse, [...LETTERS]);
  if (way) return { moves: firstHaul(warehouse, withPushCase(warehouse, way) ?? []).moves };
  return {
    fault: "After that push the crates cannot all reach goals, and the worker cannot pull it back.",
    overlay: deadlockWarning(warehouse, new Budget())?.overlay,
  };
}

/** The square to the left of the crate in the tutorial's first level. */
const BEHIND_CRATE = 3 * 7 + 2;

const BY_KEYS = `Walk and push with ${ARROW_KEYS}.`;

export const lesson: Lesson<SokobanLevel, Warehouse, SokobanUiState> = {
  steps: [
    {
      title: "Walk",
      text: "You are the worker in a warehouse. Walk to the square behind the crate.",
      instructions: {
        touch: "Tap the marked square, or swipe to take a step.",
        mouse: "Click the marked square.",
        keys: `Walk with ${ARROW_KEYS}.`,
      },
      successMessage: "The worker goes wherever there is a free way.",
      game: { level: { rows: ["#####", "#  @#", "# #####", "#  $ .#", "#######"] } },
      guidance(warehouse) {
        const moves = walkTo(warehouse, BEHIND_CRATE) ?? [];
        return moves.length === 0 || warehouse.pushes > 0 ? undefined : { moves };
      },
    },
    {
      title: "Push",
      text: "Walking into a crate pushes it. The level is solved when every crate is on a goal.",
      instructions: {
        touch: "Swipe to push it. Or hold the crate, then drag it onto the goal.",
        mouse: "Drag the crate onto the goal.",
        keys: "Push with <ArrowRight>.",
      },
      successMessage: "The crate is on its goal.",
      game: { level: { rows: ["#####", "#   #", "# #####", "# @$ .#", "#######"] } },
      guidance: toGoals,
    },
    {
      title: "No pulling",
      text: "The worker cannot pull. To bring this crate back, he has to go round and push from its other side.",
      instructions: {
        touch: "Hold the crate, then drag it, and he goes round.",
        mouse: "Drag the crate, and he goes round.",
        keys: BY_KEYS,
      },
      successMessage: "Every push needs room behind the crate.",
      game: { level: { rows: ["#######", "#     #", "#.@$  #", "#     #", "#######"] } },
      guidance: toGoals,
    },
    {
      title: "Beware of corners",
      text: "A crate in a corner can never move again. Undo the push that put it there, then bring it to the goal.",
      instructions: {
        touch: "Tap Undo. Then hold the crate, and drag it.",
        mouse: "Click Undo, then drag the crate.",
        keys: `Undo with <u>, then walk and push with ${ARROW_KEYS}.`,
      },
      successMessage: "The crate is on its goal. Any move can be undone, so it costs nothing to try one.",
      game: { level: { rows: ["######", "#. $ #", "# @  #", "#    #", "######"] }, moves: ["u", "R"] },
      guidance(warehouse) {
        const lead = toGoals(warehouse);
        return lead && "fault" in lead ? { undo: true, overlay: lead.overlay } : lead;
      },
    },
    {
      title: "One at a time",
      text: "Two crates in a row are too heavy to push. Move them one by one.",
      instructions: {
        touch: "Hold each crate, and drag it onto a goal.",
        mouse: "Drag each crate onto a goal.",
        keys: BY_KEYS,
      },
      successMessage: "Solved! That is all there is to the rules.",
      game: { level: { rows: ["######", "#    #", "#@$$.#", "# .  #", "######"] } },
      guidance: toGoals,
    },
  ],
  promptFor(warehouse, moves) {
    const { route, worker } = firstHaul(warehouse, moves);
    const description = `Go ${moves.map((move) => DIRECTIONS[directionOf(move)].name).join(", ")}.`;
    if (route.length === 0) {
      const points = [centreOf(warehouse, worker)];
      return { overlay: marksOn(warehouse, [worker], REACHED), description, gesture: { kind: "tap", points } };
    }
    const [crate, ...points] = route.map((square) => pointOf(warehouse, square));
    return {
      overlay: [{ ...crate, kind: ROUTE, points }],
      description,
      gesture: { kind: "drag", points: route.map((square) => centreOf(warehouse, square)) },
    };
  },
};
