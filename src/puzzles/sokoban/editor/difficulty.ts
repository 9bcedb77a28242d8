// Rates the difficulty of a level in the editor, with the same model and scale as the generator. This needs a table of
// every position that can be won, so it works only for small levels.
import type { Budget } from "../../../core/contract/budget.ts";
import { GRADES } from "../../../core/contract/menu.ts";
import type { Figure } from "../../../core/contract/report.ts";
import { count, range } from "../../../core/util/lists.ts";
import { DifficultyModel } from "../generator/difficulty-model.ts";
import { GRADE_THRESHOLDS } from "../generator/grades.ts";
import { RetrogradeTable } from "../generator/retrograde-table.ts";
import { MOST_FLOOR } from "../generator/room.ts";
import type { Warehouse } from "../warehouse.ts";
import { squaresWhere } from "./enclosure.ts";

/** A table of this many positions takes about a tenth of a second to build. */
const MOST_POSITIONS = 60_000;
const MOST_CRATES = 8;

/** Returns the difficulty and its grade, or undefined if the level is too large to rate. The walls must be closed. */
export function ratingOf(warehouse: Warehouse, budget: Budget): { points: number; grade: string } | undefined {
  const { width, height, inside, worker } = warehouse;
  const [goals, crates] = [warehouse.goals, warehouse.crates].map((mask) =>
    squaresWhere(warehouse, (square) => inside[square] && mask[square]),
  );
  if (count(inside, Boolean) > MOST_FLOOR || crates.length > MOST_CRATES || budget.isSpent) return undefined;
  const table = new RetrogradeTable(MOST_POSITIONS, crates.length);
  const fits = table.build({ width, height, floor: inside, goals, symmetry: "none" });
  budget.spend(table.size);
  const [workerSquare, ...crateSquares] = [worker, ...crates].map((cell) => table.cells.indexOf(cell));
  const start = range(fits ? table.size : 0).find(
    (position) => table.reaches(position, workerSquare) && crateSquares.every((one) => table.hasCrate(position, one)),
  );
  if (start === undefined || table.pushes[start] === 0) return undefined;
  const model = new DifficultyModel(table);
  model.compute();
  const points = Math.round(model.difficulty(start));
  const grade = GRADES.findLast((one) => points >= GRADE_THRESHOLDS[one].difficulty) ?? "very easy";
  return { points, grade };
}

export function difficultyOf(warehouse: Warehouse, budget: Budget): Figure | undefined {
  const rating = ratingOf(warehouse, budget);
  return rating && { key: "difficulty", label: "Difficulty", value: `${rating.points} (${rating.grade})` };
}
