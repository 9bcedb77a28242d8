import type { Budget } from "../../../core/budget.ts";
import { count, range } from "../../../core/lists.ts";
import { GRADES } from "../../../core/menu.ts";
import type { Figure } from "../../../core/report.ts";
import { Atlas } from "../generator/atlas.ts";
import { THRESHOLDS } from "../generator/grades.ts";
import { MOST_FLOOR } from "../generator/room.ts";
import { Survey } from "../generator/survey.ts";
import type { Warehouse } from "../warehouse.ts";
import { squaresWhere } from "./grounds.ts";

/** What the atlas charts in about a tenth of a second. */
const MOST_POSITIONS = 60_000;
const MOST_CRATES = 8;

/** On the generator's scale. Nothing for a level with too many positions to chart. The walls must be closed. */
export function difficultyOf(warehouse: Warehouse, budget: Budget): Figure | undefined {
  const { width, height, inside, worker } = warehouse;
  const [goals, crates] = [warehouse.goals, warehouse.crates].map((table) =>
    squaresWhere(warehouse, (square) => inside[square] && table[square]),
  );
  if (count(inside, Boolean) > MOST_FLOOR || crates.length > MOST_CRATES || budget.isSpent) return undefined;
  const atlas = new Atlas(MOST_POSITIONS, crates.length);
  const fits = atlas.chart({ width, height, floor: inside, goals, symmetry: "none" });
  budget.spend(atlas.size);
  const [workerSquare, ...crateSquares] = [worker, ...crates].map((cell) => atlas.cells.indexOf(cell));
  const start = range(fits ? atlas.size : 0).find(
    (position) => atlas.reaches(position, workerSquare) && crateSquares.every((one) => atlas.hasCrate(position, one)),
  );
  if (start === undefined || atlas.pushes[start] === 0) return undefined;
  const survey = new Survey(atlas);
  survey.take();
  const points = Math.round(survey.difficulty(start));
  const grade = GRADES.findLast((one) => points >= THRESHOLDS[one].difficulty) ?? "very easy";
  return { key: "difficulty", label: "Difficulty", value: `${points} (${grade})` };
}
