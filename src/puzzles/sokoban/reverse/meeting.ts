// Finds where a forward game and a reverse game meet, and joins them into a solution. Two positions meet if they have
// the same crates, and the worker can walk from his square in one to his square in the other. The last position of each
// game is compared with every position of the other, so a player need not stop on exactly the right move.
import type { Meeting } from "../../../core/contract/puzzle.ts";
import type { MutableState } from "../../../core/contract/rules.ts";
import { adjacentCell, opposite } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import type { SokobanLevel } from "../level.ts";
import { reachableSquares } from "../quick-analysis.ts";
import { walkTo } from "../routes.ts";
import { rules } from "../rules.ts";
import { copyWarehouse, directionOf, letterOf, step, type Warehouse, warehouseOf } from "../warehouse.ts";
import { makeReverseMove, reverseRules, reverseStart } from "./rules.ts";

/** A position in which a push is made, and the push's direction. */
interface PlannedPush {
  readonly worker: number;
  readonly direction: number;
}

type MakeMove = (draft: MutableState<Warehouse>, move: string) => unknown;

const makeForwardMove: MakeMove = (draft, move) => step(draft, directionOf(move));

/** Returns each number of moves after which a game meets `target`. The moves must be legal. */
function countsThatMeet(start: Warehouse, moves: readonly string[], make: MakeMove, target: Warehouse): number[] {
  const reached = new Set(reachableSquares(target));
  const draft = copyWarehouse(start);
  const isMisplaced = (square: number) => draft.crates[square] > target.crates[square];
  let misplaced = count(draft.crates.keys(), isMisplaced);
  const counts = misplaced === 0 && reached.has(draft.worker) ? [0] : [];
  for (const [index, move] of moves.entries()) {
    // A step changes the crates only on these squares: a pull on the first two, and a push on the last two.
    const direction = Math.max(0, directionOf(move));
    const ahead = adjacentCell(draft, draft.worker, direction);
    const near = [adjacentCell(draft, draft.worker, opposite(direction)), draft.worker, ahead];
    if (ahead >= 0) near.push(adjacentCell(draft, ahead, direction));
    misplaced -= count(near, isMisplaced);
    make(draft, move);
    misplaced += count(near, isMisplaced);
    if (misplaced === 0 && reached.has(draft.worker)) counts.push(index + 1);
  }
  return counts;
}

/** Returns the pushes that undo the pulls of a reverse game, in the order in which they are to be made. */
function pushesThatUndo(start: Warehouse, moves: readonly string[]): PlannedPush[] {
  const draft = copyWarehouse(start);
  const pushes: PlannedPush[] = [];
  for (const move of moves) {
    makeReverseMove(draft, move);
    if (draft.pushes > pushes.length) pushes.push({ worker: draft.worker, direction: opposite(directionOf(move)) });
  }
  return pushes.reverse();
}

/** Joins the pushes by shortest walks. That fails only if the reverse game has jumped between two of its pulls. */
function movesFor(from: Warehouse, pushes: readonly PlannedPush[]): string[] | undefined {
  const draft = copyWarehouse(from);
  const moves: string[] = [];
  for (const { worker, direction } of pushes) {
    const walk = walkTo(draft, worker);
    if (!walk) return undefined;
    draft.worker = worker;
    step(draft, direction);
    moves.push(...walk, letterOf(direction, true));
  }
  return rules.status(draft) === "won" ? moves : undefined;
}

export function findMeeting(
  level: SokobanLevel,
  forward: readonly string[],
  reverse: readonly string[],
): Meeting | undefined {
  const [start, solved] = [warehouseOf(level.rows), reverseStart(level)];
  const [pushed, pulled] = [rules.play(start, forward), reverseRules.play(solved, reverse)];
  if (!pushed.ok || !pulled.ok) return undefined;
  const join = (kept: number, pulls: readonly string[]) => {
    const from = rules.play(start, forward.slice(0, kept));
    const rest = from.ok && movesFor(from.value, pushesThatUndo(solved, pulls));
    return rest && rest.length > 0 ? { kept, rest } : undefined;
  };
  // A level may start solved, so the reverse game's first meeting with it can be one without any pull.
  const firstPull = reverse.findIndex((move) => /^[LURD]$/.test(move));
  const used = countsThatMeet(solved, reverse, makeReverseMove, pushed.value).find(
    (moves) => moves > firstPull && (pushed.value.emptyGoals > 0 || moves === reverse.length),
  );
  const fromPresent = used === undefined ? undefined : join(forward.length, reverse.slice(0, used));
  if (fromPresent) return fromPresent;
  const [kept] = countsThatMeet(start, forward, makeForwardMove, pulled.value);
  return kept === undefined ? undefined : join(kept, reverse);
}
