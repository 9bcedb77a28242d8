// Proofs that a position is past winning, for the player. The solver runs the same tests on its own board.
import type { Budget } from "../../../core/budget.ts";
import { Corrals } from "../solver/corrals.ts";
import { Floor } from "../solver/floor.ts";
import { Position } from "../solver/position.ts";
import { isModest } from "../solver/workshop.ts";
import type { Warehouse } from "../warehouse.ts";
import { CorralSearch } from "./corral-search.ts";
import { crowdedCrates } from "./crowding.ts";
import { Freeze } from "./freeze.ts";
import { Matching } from "./matching.ts";

export interface Deadlock {
  /**
   * - `dead-square`: the crate can reach no goal, even alone.
   * - `freeze`: the crates hold one another still, and not all are on goals.
   * - `matching`: the crates cannot each reach a goal of their own; among them may be frozen ones that bar the way.
   * - `corral`: the crates fence off a part of the floor, and no pushes of them can set that right.
   */
  readonly kind: "dead-square" | "freeze" | "matching" | "corral";
  /** The warehouse's squares of the crates at fault. */
  readonly crates: number[];
}

/** A player's position is tested just once, so it gets far longer searches than the solver's do; yet not a frame's delay. */
const CORRAL_EFFORT = 500;
const CORRAL_WORK = 15_000;

/** Leaves out each crate in turn that the fault does not need, for as long as the budget lasts. */
function fewest(crates: readonly number[], isFault: (crates: number[]) => boolean, budget: Budget): number[] {
  let kept = [...crates];
  for (const crate of crates) {
    if (!budget.spend(kept.length / 4)) break;
    const others = kept.filter((other) => other !== crate);
    if (isFault(others)) kept = others;
  }
  return kept;
}

function fencingCrates(position: Position, budget: Budget): number[] | undefined {
  const corrals = new Corrals(position);
  corrals.find();
  if (corrals.count === 0) return undefined;
  const search = new CorralSearch(position.floor, budget.part(CORRAL_WORK));
  if (!search.condemns(position, corrals, CORRAL_EFFORT)) return undefined;
  const isLost = (crates: number[]) => search.isLost(crates, crates.length, position.worker, CORRAL_EFFORT);
  return fewest(search.fence.list(), isLost, budget);
}

function faultOn(floor: Floor, budget: Budget): Deadlock | undefined {
  const stranded = floor.crates.find((crate) => floor.isDead[crate] > 0);
  if (stranded !== undefined) return { kind: "dead-square", crates: [stranded] };

  const position = new Position(floor);
  const freeze = new Freeze(floor);
  const frozen = freeze.among(position.blocked, floor.crates);
  const offGoal = frozen.find((crate) => !floor.isGoal[crate]);
  if (offGoal !== undefined) {
    const isFatal = (crates: number[]) => {
      position.load(crates);
      return freeze.among(position.blocked, crates).some((crate) => !floor.isGoal[crate]);
    };
    return { kind: "freeze", crates: fewest(freeze.among(position.blocked, [offGoal]), isFatal, budget) };
  }

  const fenced = fencingCrates(position, budget);
  // The solver's test is far quicker with many crates, but cannot name those at fault.
  const canMatch = isModest(floor, budget) && new Matching(floor, budget).barredIn(position) !== undefined;
  const crowded = canMatch ? undefined : crowdedCrates(floor, frozen, budget);
  if (!crowded) return fenced && { kind: "corral", crates: fenced };
  const walls = fewest(frozen, (others) => crowdedCrates(floor, others, budget) !== undefined, budget);
  return { kind: "matching", crates: [...(crowdedCrates(floor, walls, budget) ?? crowded), ...walls] };
}

/** Never a false alarm. Nothing means only that no proof was found within the budget. */
export function findDeadlock(warehouse: Warehouse, budget: Budget): Deadlock | undefined {
  const floor = new Floor(warehouse);
  budget.spend(floor.size / 2);
  const fault = faultOn(floor, budget);
  return fault && { kind: fault.kind, crates: fault.crates.map((crate) => floor.cellOf[crate]).sort((a, b) => a - b) };
}

/** The squares within the walls from which a crate can reach no goal. */
export function deadSquares(warehouse: Warehouse): number[] {
  const { cellOf, isDead } = new Floor(warehouse);
  return Array.from(cellOf).filter((_, square) => isDead[square]);
}
