// Makes Sokoban positions in which a technique is the next thing needed. It scatters walls and goals in a small room,
// pulls the crates away from the goals, and keeps the position if its first hint names the technique.
import type { Budget } from "../../../core/contract/budget.ts";
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import type { Practice } from "../../../core/teaching/techniques.ts";
import { adjacentCell, opposite } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { type Random, seededRandom } from "../../../core/util/random.ts";
import { throwInputError } from "../../../core/util/result.ts";
import type { SokobanLevel } from "../level.ts";
import { reachableSquares } from "../quick-analysis.ts";
import { copyWarehouse, isFree, rowsOfWarehouse, type Warehouse, warehouseOf } from "../warehouse.ts";

/** The room inside its outer wall. Its squares are large enough for a finger on a phone. */
const ROOM = { width: 6, height: 5 };
/** About one square in this many is a wall. Fewer walls make most positions trivial, and more cut the room apart. */
const SQUARES_PER_WALL = 4;
const PULLS_PER_CRATE = 6;
/** The rarest technique comes up about once in a hundred tries. */
const MOST_TRIES = 5000;

/** Returns a room with every crate on a goal, unless the walls leave the worker too little floor. */
function solvedRoom(random: Random, crates: number): Warehouse | undefined {
  const border = "#".repeat(ROOM.width + 2);
  const inner = range(ROOM.height).map((y) =>
    range(ROOM.width).map((x) => (x === 2 && y === 2 ? "@" : random.below(SQUARES_PER_WALL) === 0 ? "#" : " ")),
  );
  const room = warehouseOf([border, ...inner.map((row) => `#${row.join("")}#`), border]);
  const floor = random.shuffled(reachableSquares(room));
  if (2 * floor.length < ROOM.width * ROOM.height) return undefined;
  const goals = new Uint8Array(room.goals.length);
  for (const square of floor.slice(0, crates)) goals[square] = 1;
  return { ...room, walls: room.inside.map((isInside) => 1 - isInside), goals, crates: goals, worker: floor[crates] };
}

/** Pulls crates at random. Every pull can be pushed back, so the result can be won. */
function pulledApart(room: Warehouse, pulls: number, random: Random): Warehouse {
  const draft = copyWarehouse(room);
  for (let made = 0; made < pulls; made++) {
    const choices = reachableSquares(draft).flatMap((stance) =>
      range(4).flatMap((direction) => {
        const [crate, back] = [direction, opposite(direction)].map((side) => adjacentCell(draft, stance, side));
        return draft.crates[crate] && isFree(draft, back) ? [{ crate, stance, back }] : [];
      }),
    );
    if (choices.length === 0) break;
    const { crate, stance, back } = random.pick(choices);
    [draft.crates[crate], draft.crates[stance], draft.worker] = [0, 1, back];
  }
  return { ...draft, worker: random.pick(reachableSquares(draft)) };
}

async function makePosition(technique: TechniqueName, crates: number, seed: string, budget: Budget) {
  const { hinter } = await import("../hinter/index.ts");
  const random = seededRandom(`${technique.id} ${seed}`);
  for (let tries = 0; tries < MOST_TRIES && !budget.isSpent; tries++) {
    const room = solvedRoom(random, crates);
    if (!room) continue;
    const rows = rowsOfWarehouse(pulledApart(room, PULLS_PER_CRATE * crates, random));
    const start = warehouseOf(rows);
    if (start.emptyGoals < crates) continue;
    const { explanation, moves } = await hinter(start, budget);
    // A trip of one or two moves leaves nothing to work out.
    if (explanation?.technique === technique && moves.length > 2) return { level: { rows } };
  }
  return throwInputError("no practice position was found");
}

/** Returns the practice of a technique, on levels with that many crates. A practice is done when its level is won. */
export const practiceOf = (
  technique: TechniqueName,
  crates: number,
  text: string,
): Practice<SokobanLevel, Warehouse> => ({
  make: (seed, budget) => makePosition(technique, crates, seed, budget),
  task: () => ({ text, overlay: [] }),
  isDone: ({ emptyGoals }) => emptyGoals === 0,
});
