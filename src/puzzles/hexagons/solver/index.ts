import type { Budget } from "../../../core/budget.ts";
import type { Answer, Wishes } from "../../../core/skills.ts";
import { improve, Leader, MOST_BYTES, OUT_OF_TIME } from "../../../search/improve.ts";
import { takeShortcuts } from "../../../search/shortcuts.ts";
import { after, type Path } from "../../../search/space.ts";
import { shapeOf } from "../level.ts";
import type { HexagonsState } from "../moves.ts";
import { obstacle } from "../solvability.ts";
import { Board } from "./board.ts";
import { Constructor, firstHaste } from "./construct.ts";
import { Hunt, PROVABLE_CELLS } from "./hunt.ts";
import type { Proof } from "./shortest.ts";

const ENDLESS = Number.POSITIVE_INFINITY;
/** Enough to mend the joints between stages. Longer detours found next to nothing more. */
const DETOUR = 2;
/** Which degree of care does best differs from position to position by several percent, so rounds take turns. */
const CARES = [1.2, 1.5, 1, 1.35, 1.7, 1.1, 1.6, 1.3];

export function solver(state: HexagonsState, whole: Budget, wishes: Wishes): Answer {
  const reason = obstacle(state);
  if (reason) return { status: "unsolvable", moves: [], reason };
  const budget = whole.part(ENDLESS, MOST_BYTES);
  const board = new Board(shapeOf(state));
  const start = board.startOf(state);
  const [builder, hunt] = [new Constructor(board), new Hunt(board, start)];

  let attempts = 0;
  /** Completes the beginning of a solution. */
  function construct(beginning: Path, haste = 1): Path | undefined {
    const care = CARES[attempts++ % CARES.length];
    const stages = builder.stages(after(board, start, beginning), { care, haste }, budget);
    return stages && takeShortcuts(board, start, beginning.concat(...stages), DETOUR, budget);
  }

  budget.tell("bringing the tiles home");
  const first = construct([], firstHaste(board));
  if (!first) return OUT_OF_TIME;
  const constructing = budget.work;
  const leader = new Leader(first);
  const accept = ({ path, least }: Proof) => {
    leader.offer(path);
    leader.prove(least);
  };

  // Where a proof is wanted and within reach, it has most of the time.
  const quick = wishes.quick || (wishes.optimal && board.cells <= PROVABLE_CELLS);
  improve(leader, budget, { quick }, (effort) => {
    hunt.equip(effort, budget);
    accept(hunt.prove(effort, leader.length, budget));
    if (leader.isOptimal) return;
    const reach = hunt.approach(effort, leader.length, budget);
    if (reach?.isHome) leader.offer(takeShortcuts(board, start, reach.path, 0, budget));
    else if (reach || effort >= constructing) leader.offer(construct(reach?.path ?? []));
  });
  // Larger tables come only as the proof turns out to need them.
  for (let effort = budget.work; wishes.optimal && !leader.isOptimal && !budget.isSpent; effort *= 4) {
    hunt.equip(effort, budget);
    accept(hunt.prove(effort, leader.length, budget));
    if (hunt.isBeyondProof) break;
  }
  return leader.answer(String);
}
