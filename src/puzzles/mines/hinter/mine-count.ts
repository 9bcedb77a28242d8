// Finds the simple way to use the mine count: clues that share no cell, so that their needs can be added up. If the sum
// is all the mines that are left, every other cell is safe. If it falls short by as many mines as there are other cells,
// those cells are mines.
import { type ClueBoard, UNKNOWN } from "../probability/clue-board.ts";
import { type CountStep, unknownNeighbours } from "./step.ts";

/** A player would not add up more clues than this. */
const MAX_ADDED_CLUES = 8;
/** The search tries at most this many sets of clues. */
const MAX_TRIED_SETS = 20_000;

/** Returns the step with the fewest clues, if there is one. A step that proves cells safe is preferred. */
export function countByAdding(board: ClueBoard): Omit<CountStep, "unflaggedMines"> | undefined {
  const candidates = board.clues().map((clue) => ({ clue, cells: unknownNeighbours(board, clue) }));
  const unknown = board.cellsInState(UNKNOWN);
  let best: Omit<CountStep, "unflaggedMines"> | undefined;
  let triesLeft = MAX_TRIED_SETS;

  /** `minesElsewhere` is the number of mines that lie outside `covered`, which is the cells of `clues`. */
  function extend(next: number, clues: readonly number[], covered: readonly number[], minesElsewhere: number): void {
    const otherCount = unknown.length - covered.length;
    const isSafe = minesElsewhere === 0;
    if (otherCount > 0 && (isSafe || minesElsewhere === otherCount)) {
      const wasSafe = Boolean(best?.safe.length);
      if (best && (isSafe === wasSafe ? clues.length >= best.clues.length : wasSafe)) return;
      const others = unknown.filter((cell) => !covered.includes(cell));
      best = { kind: "count", clues, safe: isSafe ? others : [], mines: isSafe ? [] : others };
      return;
    }
    for (let place = next; place < candidates.length && clues.length < MAX_ADDED_CLUES && triesLeft > 0; place++) {
      const { clue, cells } = candidates[place];
      if (cells.some((cell) => covered.includes(cell))) continue;
      triesLeft--;
      extend(place + 1, [...clues, clue], [...covered, ...cells], minesElsewhere - board.need[clue]);
    }
  }

  extend(0, [], [], board.minesLeft);
  return best;
}
