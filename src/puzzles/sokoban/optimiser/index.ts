import type { Budget } from "../../../core/budget.ts";
import type { Answer, Optimiser } from "../../../core/skills.ts";
import { countPushes, type Warehouse } from "../warehouse.ts";
import { Shortener, type Sweep } from "./shortener.ts";
import { Tape } from "./tape.ts";
import type { Prices } from "./weaver.ts";

/** More than the other measure can change by within a stretch. */
const OVERRIDING = 2 ** 20;
const PUSHES_ALONE: Prices = { push: 1, step: 0 };
const PUSHES_FIRST: Prices = { push: OVERRIDING + 1, step: 1 };
const MOVES_FIRST: Prices = { push: OVERRIDING + 1, step: OVERRIDING };

/** In the order of what they gain for their work. */
export const SWEEPS: Sweep[] = [
  [1, 60, 2_000],
  [1, 2000, 30_000],
  [2, 100, 5_000],
  [4, 40, 5_000],
  [2, 400, 20_000],
  [3, 150, 20_000],
  [6, 60, 50_000],
  [6, 2000, 300_000],
];

/** Brings together the pushes of a crate that a search for pushes alone has left scattered. */
export const TIDYING: Sweep[] = [[1, 40, 1_000]];

/** Goes back to the cheapest sweep whenever one gains, until none does. */
function climb(sweeps: readonly Sweep[], gains: (sweep: Sweep) => boolean, budget: Budget): void {
  for (let rung = 0; rung < sweeps.length && !budget.isSpent; ) rung = gains(sweeps[rung]) ? 0 : rung + 1;
}

function shorten(warehouse: Warehouse, moves: readonly string[], measure: string, budget: Budget): Answer {
  const tape = new Tape(warehouse, moves);
  budget.spend(tape.floor.size / 2 + moves.length / 16);
  tape.cutLoops(budget);
  tape.straightenWalks(budget);
  const shortener = new Shortener(tape);
  const by = (prices: Prices) => (sweep: Sweep) => {
    budget.tell(`down to ${countPushes(tape.legs.length)}`);
    return !shortener.proofs.has(prices) && shortener.sweep(sweep, prices, budget);
  };
  const leading = measure === "moves" ? MOVES_FIRST : PUSHES_ALONE;
  if (leading === PUSHES_ALONE) {
    climb(SWEEPS, (sweep) => by(leading)(sweep) && (by(PUSHES_FIRST)(TIDYING[0]) || true), budget);
  }
  climb(SWEEPS, by(leading === PUSHES_ALONE ? PUSHES_FIRST : leading), budget);
  const figures = [{ key: "pushes", label: "Pushes", value: tape.legs.length }];
  return { status: "solved", moves: tape.moves, optimal: shortener.proofs.has(leading), figures };
}

export const optimiser: Optimiser<Warehouse> = { measures: ["pushes", "moves"], shorten };
