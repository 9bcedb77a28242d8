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

/** In the order of what they gained for their work on the solver's answers to XSokoban. */
const TIERS: Sweep[][] = [
  [
    [1, 60, 4_000],
    [1, 2000, 60_000],
    [2, 100, 10_000],
    [2, 400, 40_000],
  ],
  [
    [3, 100, 20_000],
    [4, 40, 10_000],
    [2, 2000, 300_000],
  ],
  [
    [3, 400, 200_000],
    [6, 80, 100_000],
  ],
];

/** With no more crates than this, freeing them all at once often ends in a proof. */
const FEW_CRATES = 8;
const ALL_AT_ONCE = [20_000, 300_000, 3_000_000].map((work): Sweep => [FEW_CRATES, 2000, work]);

/** Brings together the pushes of a crate that a search for pushes alone has left scattered. */
const TIDYING: Sweep = [1, 40, 2_000];

/** Pushes are shortened alone before ties are broken, as a crate that wastes none then needs no search. */
function ladderFor(measure: string, crates: number): { sweep: Sweep; prices: Prices }[] {
  return TIERS.flatMap((tier, index) => {
    const sweeps = crates <= FEW_CRATES ? [ALL_AT_ONCE[index], ...tier] : tier;
    const passes = measure === "moves" ? [MOVES_FIRST] : [PUSHES_ALONE, PUSHES_FIRST];
    return passes.flatMap((prices) => sweeps.map((sweep) => ({ sweep, prices })));
  });
}

function shorten(warehouse: Warehouse, moves: readonly string[], measure: string, budget: Budget): Answer {
  const tape = new Tape(warehouse, moves);
  budget.spend(tape.floor.size / 2 + moves.length / 16);
  tape.cutLoops(budget);
  tape.straightenWalks(budget);
  const shortener = new Shortener(tape);
  const ladder = ladderFor(measure, tape.floor.crates.length);
  // Any gain may open the way to a cheap one, so it leads back to the lowest rung.
  for (let rung = 0; rung < ladder.length && !budget.isSpent; ) {
    const { sweep, prices } = ladder[rung];
    const hasGained = shortener.sweep(sweep, prices, budget);
    if (hasGained && prices === PUSHES_ALONE) shortener.sweep(TIDYING, PUSHES_FIRST, budget);
    if (hasGained) budget.tell(`down to ${countPushes(tape.legs.length)}`);
    rung = hasGained ? 0 : rung + 1;
  }
  const optimal = shortener.proofs.size > 0;
  const figures = [{ key: "pushes", label: "Pushes", value: tape.legs.length }];
  return { status: "solved", moves: tape.moves, optimal, figures };
}

export const optimiser: Optimiser<Warehouse> = { measures: ["pushes", "moves"], shorten };
