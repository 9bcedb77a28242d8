// Generates Mines boards of a given grade, and boards that need no guess. It starts with rejection sampling: it draws
// random layouts, and plays each by deduction until one fits. If a board without guesses takes too long to find that
// way, it also repairs each layout, by moving mines wherever deduction gets stuck (see `repair.ts`).
import type { Budget } from "../../../core/contract/budget.ts";
import { type Grade, grade } from "../../../core/contract/menu.ts";
import type { Generated, LevelGenerator } from "../../../core/contract/skills.ts";
import { cellAt, pointOf } from "../../../core/util/grid.ts";
import { type Random, seededRandom } from "../../../core/util/random.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { layoutRows, neighboursOf } from "../cells.ts";
import { type FirstClick, fieldOf, type Minefield, type MinesLevel, randomMines } from "../level.ts";
import { dealer } from "../menu.ts";
import type { DeductionRule } from "../probability/deducer.ts";
import { firstClick, noGuess } from "../settings.ts";
import { firstCell } from "../solver/moves.ts";
import { DeductionRun, isNoHarderThan } from "./deduction-run.ts";
import { LayoutRepairer } from "./repair.ts";

/** The hardest rule that each grade may need. */
const HARDEST_RULES: Readonly<Record<Grade | "any", DeductionRule>> = {
  easy: "one clue",
  medium: "two clues",
  hard: "the mine count",
  any: "the mine count",
};

/**
 * Rejection sampling is unbiased, so it gets this much work before any repair. That is enough for about 40 expert
 * boards, and one expert board in six needs no guess.
 */
const DRAWING_WORK = 12_000;
// The measured cost, in microseconds, of drawing and setting up a board: a fixed part, and a part for each cell.
const DRAW_WORK = 20;
const CELL_WORK = 0.16;
/** Most repairs take fewer than ten passes. A few go round in circles, and it is better to draw a new layout. */
const MAX_PASSES = 50;
/** The generator's limit of work. It allows a few dozen passes over the largest board. */
const workLimitFor = ({ width, height }: Minefield): number => 2_000_000 + 80 * width * height;

interface BoardRequest {
  readonly field: Minefield;
  readonly first: number;
  readonly firstClick: FirstClick;
  readonly grade: Grade | "any";
  readonly mayNeedGuess: boolean;
}

/**
 * Chooses the first click of a board that needs no guess. Little can be deduced without an opening, so the click gets
 * one if the mines leave room for it.
 */
function startWithoutGuess(field: Minefield): Pick<BoardRequest, "first" | "firstClick"> {
  const middle = cellAt(field, { x: field.width >> 1, y: field.height >> 1 });
  const first = [middle, 0].find((cell) => field.mines + neighboursOf(field, cell).length < field.width * field.height);
  return first === undefined ? { first: 0, firstClick: "safe" } : { first, firstClick: "opening" };
}

/** Makes the level and grades it. `hardest` is the hardest rule that it needs, or undefined if it needs a guess. */
function gradedLevel(
  { field, first }: BoardRequest,
  mined: Uint8Array,
  hardest: DeductionRule | undefined,
): Generated<MinesLevel> {
  const { x, y } = pointOf(field, first);
  return {
    level: { ...field, layout: layoutRows(field, mined), opened: [x, y] },
    grade: hardest === "one clue" ? "easy" : hardest === "two clues" ? "medium" : "hard",
    figures: [{ key: "needs", label: "Needs", value: hardest ?? "a guess" }],
  };
}

/**
 * Changes `mined` until a whole pass from the first click needs no repair. Returns the hardest rule of that pass, or
 * undefined if the repair fails.
 */
function repair(
  { field, first, grade }: BoardRequest,
  mined: Uint8Array,
  random: Random,
  budget: Budget,
): DeductionRule | undefined {
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const run = new DeductionRun(field, mined, first);
    const repairer = new LayoutRepairer(run, random, budget);
    // Counting layouts each time the run gets stuck would be slow. One hard step is enough to make a board hard, so
    // counting is allowed only until there is one.
    const limit = (): DeductionRule =>
      grade === "easy" || (grade === "hard" && isNoHarderThan(run.hardest, "two clues"))
        ? HARDEST_RULES[grade]
        : "two clues";
    let repairs = 0;
    while (!run.advance(limit(), budget)) {
      if (budget.isSpent || ++repairs > mined.length || !repairer.repair()) return undefined;
    }
    if (repairs === 0) return run.hardest;
  }
  return undefined;
}

function findBoard(request: BoardRequest, seed: string, budget: Budget): Generated<MinesLevel> | undefined {
  const { field, first, mayNeedGuess } = request;
  // The suffix is part of the seed. Changing it would change the board that each seed gives.
  const random = seededRandom(`${seed}/mending`);
  for (let draw = 0; budget.spend(DRAW_WORK + field.width * field.height * CELL_WORK); draw++) {
    const mined = randomMines(
      field,
      { seed: draw === 0 ? seed : `${seed}/${draw}`, firstClick: request.firstClick },
      first,
    );
    const run = new DeductionRun(field, mined, first);
    let hardest = run.advance(HARDEST_RULES[request.grade], budget) ? run.hardest : undefined;
    if (!hardest && !mayNeedGuess && budget.work > DRAWING_WORK) hardest = repair(request, mined, random, budget);
    if (budget.isSpent || !(hardest || mayNeedGuess)) continue;
    const made = gradedLevel(request, mined, hardest);
    if (request.grade === "any" || request.grade === made.grade) return made;
    budget.reportProgress(`${plural(draw + 1, "board")} tried`);
  }
  return undefined;
}

/**
 * A generated level always has its layout, and its first click is already made. So every format can store it, and its
 * grade refers to a known start.
 */
export const generator: LevelGenerator<MinesLevel> = (values, seed, budget) => {
  const field = fieldOf(unwrap(dealer.deal(values, seed)));
  const wanted = grade.of(values);
  const mayNeedGuess = !noGuess.of(values) && (wanted === "any" || wanted === "hard");
  const firstClickRule = firstClick.of(values);
  const start = mayNeedGuess
    ? { first: firstCell(field, firstClickRule), firstClick: firstClickRule }
    : startWithoutGuess(field);
  const made = findBoard({ field, ...start, grade: wanted, mayNeedGuess }, seed, budget.part(workLimitFor(field)));
  if (made) return made;
  const board = `${wanted === "any" ? "" : `${wanted} `}${field.width}x${field.height} board`;
  const condition = noGuess.of(values) ? " that needs no guess" : "";
  return throwInputError(`no ${board} with ${plural(field.mines, "mine")}${condition} was found within the budget`);
};
