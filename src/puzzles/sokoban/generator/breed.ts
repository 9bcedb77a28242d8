import type { Budget } from "../../../core/budget.ts";
import type { Size } from "../../../core/geometry.ts";
import type { Random } from "../../../core/random.ts";
import { type Aim, type Candidate, Judge } from "./judge.ts";
import { altered, randomRoom, type Symmetry } from "./room.ts";

export interface Design extends Aim, Size {
  readonly symmetry: Symmetry;
}

/** The share of the work that goes to finding a room to begin with. */
const SCOUTING = 0.12;
/** The most merit that a change may lose at first. It falls to nothing as the work runs out. */
const TOLERANCE = 5;

/** Measured, in microseconds for each cell. */
const WORK = { room: 8, change: 0.35 };

/** Anneals a room towards a design, and returns the best level that it met. */
export function breed(design: Design, work: number, random: Random, whole: Budget): Candidate | undefined {
  const judge = new Judge(design);
  const budget = whole.part(work);
  const area = design.width * design.height;
  let best: Candidate | undefined;
  while ((!best || budget.work < SCOUTING * work) && budget.spend(WORK.room * area)) {
    const room = randomRoom(design, design.crates, design.symmetry, random);
    best = (room && judge.assess(room, best?.merit ?? Number.NEGATIVE_INFINITY, budget)) ?? best;
  }
  for (let present = best; best && present && budget.spend(WORK.change * area); ) {
    const room = altered(present.room, random);
    const loss = (TOLERANCE * (1 - budget.work / work) * random.below(100)) / 100;
    present = (room && judge.assess(room, present.merit - loss, budget)) ?? present;
    if (present.merit > best.merit) best = present;
  }
  return best;
}
