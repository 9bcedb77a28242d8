// Searches for a good level by simulated annealing. It starts from the best of some random rooms, and makes small
// random changes to the walls and goals. It accepts a change that lowers the score a little, but less often as the work
// runs out.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Size } from "../../../core/util/geometry.ts";
import type { Random } from "../../../core/util/random.ts";
import { mutateRoom, type RoomSymmetry, randomRoom } from "./room.ts";
import { type CandidateLevel, type LevelTargets, RoomEvaluator } from "./room-evaluator.ts";

/** Everything that is asked of one level: its size, its symmetry and its targets. */
export interface LevelDesign extends LevelTargets, Size {
  readonly symmetry: RoomSymmetry;
}

/** The share of the work that is spent on finding the room to start from. */
const FIRST_ROOM_SHARE = 0.12;
/** The largest loss of score that is accepted at first. It falls to zero as the work runs out. */
const TOLERANCE = 5;

/** The work per cell to make a random room and to change one, as measured in microseconds. */
const WORK = { room: 8, change: 0.35 };

/** Returns the best level found for a design within the given work, or undefined if no usable room was found. */
export function annealLevel(
  design: LevelDesign,
  work: number,
  random: Random,
  whole: Budget,
): CandidateLevel | undefined {
  const evaluator = new RoomEvaluator(design);
  const budget = whole.part(work);
  const area = design.width * design.height;
  let best: CandidateLevel | undefined;
  while ((!best || budget.work < FIRST_ROOM_SHARE * work) && budget.spend(WORK.room * area)) {
    const room = randomRoom(design, design.crates, design.symmetry, random);
    best = (room && evaluator.evaluate(room, best?.score ?? Number.NEGATIVE_INFINITY, budget)) ?? best;
  }
  for (let current = best; best && current && budget.spend(WORK.change * area); ) {
    const room = mutateRoom(current.room, random);
    const loss = (TOLERANCE * (1 - budget.work / work) * random.below(100)) / 100;
    current = (room && evaluator.evaluate(room, current.score - loss, budget)) ?? current;
    if (current.score > best.score) best = current;
  }
  return best;
}
