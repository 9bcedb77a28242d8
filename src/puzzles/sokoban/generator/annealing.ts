import type { Budget } from "../../../core/budget.ts";
import type { Size } from "../../../core/geometry.ts";
import type { Random } from "../../../core/random.ts";
import { mutateRoom, type RoomSymmetry, randomRoom } from "./room.ts";
import { type CandidateLevel, type LevelTargets, RoomEvaluator } from "./room-evaluator.ts";

export interface LevelDesign extends LevelTargets, Size {
  readonly symmetry: RoomSymmetry;
}

/** The share of the work that goes to finding a room to begin with. */
const FIRST_ROOM_SHARE = 0.12;
/** The most merit that a change may lose at first. It falls to nothing as the work runs out. */
const TOLERANCE = 5;

/** Measured, in microseconds for each cell. */
const WORK = { room: 8, change: 0.35 };

/** Anneals a room towards a design, and returns the best level that it met. */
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
